"""Rounds and turns, whether whole sides take them or single fighters alternate."""

from functools import partial

from gambeson.battle import events as ev
from gambeson.battle.components import Activated, Effort
from gambeson.battle.scenario import Side
from gambeson.battle.systems.moments import Lull, RoundBegins, RoundEnds, TurnBegins, TurnEnds
from gambeson.battle.table import Table, Task
from gambeson.battle.view import Fighter, View
from gambeson.rules.contests import save

INITIATIVE_SAVE = 10
INITIATIVE = ev.Trial(
    "initiative",
    "{target} is quick off the mark.",
    "{target} is slow off the mark, and loses the first turn.",
    ("Quick", "Too slow"),
)


def begin_round(table: Table) -> None:
    table.emit(ev.RoundBegan(table.world.progress.round + 1))
    table.next(RoundBegins(), partial(_begin_turn, table.world.scenario.first))


def _begin_turn(side: Side, table: Table) -> None:
    first_this_round = side not in table.world.progress.begun
    table.emit(ev.TurnBegan(side))
    table.next(*[TurnBegins(side)] * first_this_round, Lull(), partial(_rouse, side))


def _rouse(side: Side, table: Table) -> None:
    """Gives a side's fighters their move and action, or passes the turn on if none can use them."""
    view = table.view
    opening = view.settings.initiative and view.progress.round == 1 and len(view.progress.begun) == 1
    ready = [
        fighter
        for fighter in _waiting(view, side)
        if not opening or table.passes(fighter, INITIATIVE, save(fighter.combatant, "dex", INITIATIVE_SAVE))
    ]
    for fighter in ready:
        table.world.put(fighter.id, fighter.fresh_effort)
    if not ready and view.occupants:  # an empty sandbox would pass the turn for ever
        table.next(partial(end_turn, side))


def activate(fighter: Fighter, table: Table) -> None:
    """Where fighters alternate, makes this one's the turn that is under way."""
    now = table.world.progress.round
    if fighter.activated != now:
        table.world.put(fighter.id, Activated(now))
        table.set_conditions(fighter, fighter.conditions, fighter.conditions.as_turn_begins())
        for other in table.view.squad(fighter.side):
            if other.id != fighter.id:
                table.world.put(other.id, Effort(other.cell))


def end_turn(side: Side, table: Table) -> None:
    view = table.view
    ready = [fighter for fighter in view.fighters.values() if fighter.effort.ready]
    if view.alternating and ready:
        activate(ready[0], table)  # a side that passes spends a fighter's turn all the same
    for fighter in ready:
        table.world.put(fighter.id, Effort(fighter.cell))
    table.next(*(_after_fighter if view.alternating else _after_side)(table.view, side))


def _after_side(view: View, side: Side) -> list[Task]:
    if side is view.scenario.first:
        return [TurnEnds(side), Lull(), partial(_begin_turn, side.enemy)]
    return [TurnEnds(side), RoundEnds(), begin_round]


def _after_fighter(view: View, side: Side) -> list[Task]:
    for each in (side.enemy, side):
        if _waiting(view, each) or each not in view.progress.begun:
            return [partial(_begin_turn, each)]
    return [*map(TurnEnds, Side), RoundEnds(), begin_round]


def _waiting(view: View, side: Side) -> list[Fighter]:
    """Those who have a turn to come this round."""
    return [each for each in view.squad(side) if each.activated != view.progress.round and each.takes_orders]
