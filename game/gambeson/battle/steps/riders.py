"""What a house rule's riders and its own actions do to a fighter."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from gambeson.battle import events as ev
from gambeson.battle.step import Fates, Step, mixed
from gambeson.battle.steps.harm import Settle
from gambeson.battle.steps.pushing import Push
from gambeson.battle.steps.simple import Gain, Lift
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter, View
from gambeson.dice.exhaustive import chances
from gambeson.dice.roll import Dice, Role
from gambeson.field.geometry import towards
from gambeson.rules.aftermath import ridden
from gambeson.rules.combatant import Combatant
from gambeson.rules.own_actions import Action
from gambeson.rules.riders import Does, Rider


def rider_steps(rider: Rider, by: Fighter, on: Fighter) -> list[Step]:
    fighter, other = (by, on) if rider.on is Role.ATTACKER else (on, by)
    if rider.does is Does.PUSH:
        return [Push(on, by, towards(by.cell, on.cell), rider.amount)]
    if rider.does not in (Does.GIVE, Does.LIFT):
        return [Adjust(fighter, other, rider)]
    kind = fighter.combatant.rule.own_parts.condition(rider.name)
    if kind is None:
        return []
    return [Gain(fighter, kind(rider.amount)) if rider.does is Does.GIVE else Lift(fighter, kind)]


@dataclass(slots=True)
class Transform(Step):
    """A change to one fighter's tracks and conditions, as a house rule works it out."""

    by: Fighter

    def after(self, fighter: Combatant, dice: Dice) -> Combatant:
        raise NotImplementedError

    def odds(self, fighter: Combatant) -> dict[Combatant, Fraction]:
        return chances(partial(self.after, fighter))

    def __call__(self, table: Table) -> None:
        fighter = table.now(self.on)
        if fighter.gone:
            return
        before, after = fighter.combatant, self.after(fighter.combatant, table.dice)
        rolls = table.dice.gather()
        if rolls or after.state != before.state:
            table.emit(ev.TracksChanged(fighter.id, ev.Cause.HOUSE_RULE, before.state, after.state, rolls))
        for step in condition_changes(fighter, after):
            step(table)
        table.next(Settle(fighter, None if self.by.id == fighter.id else self.by))

    def fates(self, view: View, fighter: Fighter) -> Fates:
        if fighter.id != self.on.id:
            return Step.fates(self, view, fighter)
        return mixed(({after: Fraction(1)}, chance) for after, chance in self.odds(fighter.combatant).items())


@dataclass(slots=True)
class Adjust(Transform):
    rider: Rider

    def after(self, fighter: Combatant, dice: Dice) -> Combatant:
        return ridden(fighter, self.rider)


@dataclass(slots=True)
class Perform(Transform):
    action: Action
    user: Combatant  # once it has paid

    def after(self, fighter: Combatant, dice: Dice) -> Combatant:
        after = self.action.perform(fighter if self.by.id == self.on.id else self.user, fighter, dice)
        assert isinstance(after, Combatant)
        return after

    @property
    def tells_on_health(self) -> bool:
        before = self.on.combatant
        return any(each.standing.health != before.standing.health for each in self.odds(before))

    @property
    def certain(self) -> list[Step]:
        """The changes of condition that come of it however the dice fall."""
        first, *others = (condition_changes(self.on, each) for each in self.odds(self.on.combatant))
        return [step for step in first if all(step in other for other in others)]


def condition_changes(fighter: Fighter, after: Combatant) -> list[Step]:
    """The steps that take a fighter's conditions to those of `after`."""
    held = fighter.combatant.conditions
    steps: list[Step] = [Lift(fighter, type(each)) for each in held if not after.conditions.get(type(each))]
    for each in after.conditions:
        if each not in held:
            steps.append(Gain(fighter, each.counting(each.count - each.stacks * held.count_of(type(each)))))
    return steps
