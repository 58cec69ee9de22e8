"""Harm that is not an attack, healing, saves, and who is put out by harm of any kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from gambeson.battle import events as ev
from gambeson.battle.components import Fate
from gambeson.battle.step import Fates, Step, fates_of, mixed
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter, View
from gambeson.dice.exhaustive import chances
from gambeson.dice.roll import Dice
from gambeson.rules.aftermath import suffering
from gambeson.rules.combatant import Combatant
from gambeson.rules.conditions.dying import Dying
from gambeson.rules.contests import chance_of, save
from gambeson.rules.counts import Counts
from gambeson.rules.exchange import harm_odds, suffer
from gambeson.rules.riders import Rider
from gambeson.rules.threat import Harm
from gambeson.rules.tracks import Status


@dataclass(slots=True)
class Settle(Step):
    """See whether a fighter is still in the fight."""

    by: Fighter | None = None
    fatal: bool = False

    def __call__(self, table: Table) -> None:
        fighter = table.now(self.on)
        if not fighter.gone and fighter.combatant.status is Status.OUT:
            put_out(table, fighter, self.by, dead=self.fatal or fighter.combatant.rule.kills)


def put_out(
    table: Table, fighter: Fighter, by: Fighter | None, dead: bool = False, vanished: bool = False
) -> None:
    table.emit(ev.Left(fighter.id, Fate.OUT, by and by.id, vanished))
    if dead:
        table.emit(ev.Died(fighter.id))
    else:
        table.inflict(fighter, Dying())


@dataclass(slots=True)
class Hurt(Step):
    harm: Harm
    by: Fighter | None = None

    def __call__(self, table: Table) -> None:
        fighter, by = table.now(self.on), self.by and self.by.id
        if not fighter.gone:
            outcome = suffer(self.harm, fighter.combatant, table.dice)
            table.emit(
                ev.Harmed(fighter.id, self.harm, by, fighter.combatant.state, outcome, table.dice.gather())
            )
            table.next(Settle(fighter, self.by), *(partial(self._ride, each) for each in outcome.riders))

    def _ride(self, rider: Rider, table: Table) -> None:
        from gambeson.battle.steps.riders import rider_steps  # which is built on these steps

        table.next(*rider_steps(rider, self.by or self.on, self.on))

    def fates(self, view: View, fighter: Fighter) -> Fates:
        if fighter.id != self.on.id:
            return Step.fates(self, view, fighter)
        odds = harm_odds(self.harm, fighter.combatant).items()
        return mixed(
            ({suffering(fighter.combatant.having(each.state), each.riders, False): Fraction(1)}, chance)
            for each, chance in odds
        )


@dataclass(slots=True)
class Recover(Step):
    """Regain health."""

    cause: ev.Cause
    state_after: Callable[[Combatant, Dice], Counts]

    def __call__(self, table: Table) -> None:
        after = self.state_after(table.now(self.on).combatant, table.dice)
        table.set_tracks(self.on, self.cause, after, table.dice.gather())

    def fates(self, view: View, fighter: Fighter) -> Fates:
        if fighter.id != self.on.id:
            return Step.fates(self, view, fighter)
        odds = chances(partial(self.state_after, fighter.combatant))
        return {fighter.combatant.having(state): chance for state, chance in odds.items()}


@dataclass(slots=True)
class SaveOr(Step):
    """A save, and what comes of failing or passing it."""

    trial: ev.Trial
    ability: str
    against: int
    failed: Sequence[Step]
    passed: Sequence[Step] = ()

    def __call__(self, table: Table) -> None:
        fighter = table.now(self.on)
        passed = table.passes(fighter, self.trial, save(fighter.combatant, self.ability, self.against))
        table.next(*(self.passed if passed else self.failed))

    def chance(self, fighter: Fighter) -> Fraction:
        """Of passing. `fighter` counts only if it is the one who saves."""
        saver = fighter if fighter.id == self.on.id else self.on
        return chance_of(save(saver.combatant, self.ability, self.against))

    def leads_to(self, view: View) -> Sequence[Step]:
        return *self.failed, *self.passed

    def fates(self, view: View, fighter: Fighter) -> Fates:
        passes = self.chance(fighter)
        ways = (self.passed, passes), (self.failed, 1 - passes)
        return mixed((fates_of(view, steps, fighter), chance) for steps, chance in ways)
