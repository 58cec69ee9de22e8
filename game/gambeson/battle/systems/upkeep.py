"""What time does: tracks that refill, conditions that act or run out, and whether the dying live."""

from collections.abc import Iterator
from functools import partial

from gambeson.battle import events as ev
from gambeson.battle.components import Tracks
from gambeson.battle.steps.harm import Settle
from gambeson.battle.systems.moments import BattleEnds, Moment, RoundBegins, System, TurnBegins, TurnEnds
from gambeson.battle.table import Table, Task
from gambeson.battle.verdict import Verdict
from gambeson.battle.view import Fighter
from gambeson.battle.world import World
from gambeson.rules.condition import Condition
from gambeson.rules.conditions.dying import Dying
from gambeson.rules.contests import save
from gambeson.rules.tracks import Refill

DEATH_SAVE = 10
DEATH = ev.Trial("death", "{target} will recover.", "{target} is past saving.", ("Will recover", ""))


class UpkeepSystem(System):
    def work(self, moment: Moment, world: World) -> Iterator[Task]:
        match moment:
            case RoundBegins():
                yield from (partial(_refill, each) for each in world.having(Tracks) if not each.gone)
            case TurnBegins(side):
                for fighter in world.having_conditions(side):
                    if not world.view.alternating:  # where that waits until the fighter is activated
                        yield partial(_begin_turn, fighter)
                    yield from _hooks(fighter, "at_turn_start")
            case TurnEnds(side):
                for fighter in world.having_conditions(side):
                    yield from _hooks(fighter, "at_turn_end")
                    yield partial(_end_turn, fighter)
            case BattleEnds(verdict):
                yield from (partial(_settle_fate, each, verdict) for each in world.having(Dying))


def _refill(fighter: Fighter, table: Table) -> None:
    sheet, _, state, _ = fighter.combatant
    memories = table.world.get(fighter.id, Tracks).memories
    if memories:  # a round passes under the rules it is not fighting by, too
        memories = tuple(
            each._replace(state=each.rule.refilled(sheet, each.state, Refill.ROUND)) for each in memories
        )
        table.world.put(fighter.id, Tracks(state, memories))
    table.set_tracks(fighter, ev.Cause.NEW_ROUND, fighter.combatant.refreshed().state)


def _hooks(fighter: Fighter, hook: str) -> Iterator[Task]:
    for condition in fighter.combatant.all_conditions:
        if condition.defines(hook):
            yield partial(_run_hook, fighter, condition, hook)
            yield Settle(fighter)


def _run_hook(fighter: Fighter, condition: Condition, hook: str, table: Table) -> None:
    if not table.now(fighter).gone:
        table.run_hook(fighter, condition, partial(getattr(condition, hook), dice=table.dice))


def _begin_turn(fighter: Fighter, table: Table) -> None:
    held = table.now(fighter).conditions
    table.set_conditions(fighter, held, held.as_turn_begins())


def _end_turn(fighter: Fighter, table: Table) -> None:
    if fighter.conditions.count_of(Dying) == 1:
        _live_or_die(fighter, table)
    held = table.now(fighter).conditions
    table.set_conditions(fighter, held, held.as_turn_ends())


def _settle_fate(fighter: Fighter, verdict: Verdict, table: Table) -> None:
    """The victors tend their own. Everyone else who is dying makes the save now."""
    if fighter.side is not verdict.winner or not fighter.on_board:
        _live_or_die(fighter, table)
    table.set_condition(fighter, Dying(0))


def _live_or_die(fighter: Fighter, table: Table) -> None:
    if not table.passes(fighter, DEATH, save(fighter.combatant, "con", DEATH_SAVE)):
        table.emit(ev.Died(fighter.id))
