"""What the effects of a rule's blow come to on the field, and the choices that a blow offers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gambeson.battle import events as ev
from gambeson.battle.action import action_following
from gambeson.battle.choice import Asking, Choice
from gambeson.battle.components import Fate, MarkedArea
from gambeson.battle.step import Step
from gambeson.battle.steps.gear import LoseGear
from gambeson.battle.steps.harm import Settle
from gambeson.battle.steps.pushing import Displace, Push
from gambeson.battle.steps.riders import rider_steps
from gambeson.battle.steps.simple import Gain
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter, View
from gambeson.dice.roll import Role
from gambeson.field.geometry import Facing, towards
from gambeson.field.knockback import Ending
from gambeson.rules.aftermath import Gains, HitHook, meaning_of
from gambeson.rules.outcome import Effect
from gambeson.rules.riders import Rider
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.weapons import GearLoss


def effect_steps(view: View, effect: Effect | Rider, by: Fighter, on: Fighter, m: int = 0) -> list[Step]:
    """Of an effect that `by` brings about. Those that the exchange itself sees to have none."""
    if isinstance(effect, Rider):
        return rider_steps(effect, by, on)
    if effect in (Effect.DRIVE_BACK, Effect.KNOCKBACK):
        return [Push(on, by, towards(by.cell, on.cell))]
    if effect is Effect.PUSH_ASIDE:
        return [PushAnyWay(on, by)]
    if effect is Effect.SIDESTEP:
        return _sidestep(view, by, on)
    if effect is Effect.SPARE:
        return [Spare(on, by)]
    if action := action_following(effect):
        return action.follow_up(view, by, on, m)
    return list(_lasting(effect, by, on))


def _sidestep(view: View, by: Fighter, on: Fighter) -> list[Step]:
    """To the free and harmless side that has fewer enemies beside it. It provokes nothing."""
    marked = {cell for mark in view.ground.all(MarkedArea) for cell in mark.what.cells}
    pushes = (Push(on, by, towards(by.cell, on.cell).turned(quarters)) for quarters in (-1, 1))
    cells = [
        end.cell
        for end in (push.landing(view) for push in pushes)
        if end.ending is Ending.SLIDE and end.cell not in view.traps and end.cell not in marked
    ]
    cell = min(cells, key=lambda each: len(view.enemies_beside(each, on.side)), default=None)
    return [Displace(on, ev.Pushed(on.id, on.cell, cell, willing=True))] if cell else []


def _lasting(effect: Effect, by: Fighter, on: Fighter) -> Iterator[Step]:
    for each in meaning_of(effect):
        fighter, other = (by, on) if each.on is Role.ATTACKER else (on, by)
        if isinstance(each, Gains):
            condition = each.condition
            yield Gain(fighter, type(condition)(condition.count, other.id) if condition.binds else condition)
        else:
            yield LoseGear(fighter, each.how, each.shield)


@dataclass(slots=True)
class Inflict(Step):
    """One effect, unless it is for a target that is gone by then."""

    by: Fighter
    effect: Effect | Rider
    m: int = 0

    def __call__(self, table: Table) -> None:
        steps = self.leads_to(table.view)
        if not (table.now(self.on).gone and any(step.on.id == self.on.id for step in steps)):
            table.next(*steps)

    def leads_to(self, view: View) -> Sequence[Step]:
        return effect_steps(view, self.effect, self.by, self.on, self.m)


@dataclass(slots=True)
class RunHook(Step):
    hook: HitHook
    by: Fighter

    def __call__(self, table: Table) -> None:
        if not table.now(self.on).gone:
            table.run_hook(self.on, self.hook.condition, self.hook.applied)
            table.next(Settle(self.on, self.by))


@dataclass(slots=True)
class Ask(Step):
    choice: Choice

    def __call__(self, table: Table) -> None:
        if self._still_open(table.view):
            table.emit(ev.Asked(self.choice))

    def _still_open(self, view: View) -> bool:
        """What came between may have put one of them out, or over a ledge."""
        choice, level = self.choice, view.board.level
        chooser, other = view.fighters[choice.fighter], view.fighters[choice.other]
        if choice.asking in (Asking.DEFENSE, Asking.OUTCOME) or Effect.SPARE in choice.options:
            return True
        near = choice.situation.intent is Intent.STRIKE or abs(level(chooser.cell) - level(other.cell)) <= 1
        return chooser.upright and not other.gone and near


@dataclass(slots=True)
class PushAnyWay(Step):
    by: Fighter

    def __call__(self, table: Table) -> None:
        by, ways = self.by, self._ways()
        table.next(Ask(by, Choice(Asking.DIRECTION, by.side, by.id, self.on.id, ways, Situation(), ways[0])))

    def leads_to(self, view: View) -> Sequence[Step]:
        return [Push(self.on, self.by, way) for way in self._ways()]

    def _ways(self) -> tuple[Facing, ...]:
        return tuple(towards(self.by.cell, self.on.cell).turned(quarters) for quarters in (0, -1, 1, 2))


@dataclass(slots=True)
class Spare(Step):
    """The loser of a duel yields, disarmed, with a last point."""

    by: Fighter

    def __call__(self, table: Table) -> None:
        loser = table.now(self.on)
        table.set_tracks(loser, ev.Cause.MERCY, loser.combatant.healed(1).state)
        table.emit(ev.Left(loser.id, Fate.YIELDED, self.by.id))
        table.next(LoseGear(loser, GearLoss.DROPPED))
