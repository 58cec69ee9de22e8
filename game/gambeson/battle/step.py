"""Steps, of which every action is made. The same steps are carried out, forecast, and valued by the AI."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from gambeson.battle.table import Table
from gambeson.battle.view import Fighter, View
from gambeson.rules.combatant import Combatant
from gambeson.rules.tracks import Status

Fates = dict[Combatant | None, Fraction]  # what may become of one fighter; None for being put out


@dataclass(slots=True)
class Step:
    """It holds fighters as they stood when it was planned, so a plan can suppose them anywhere."""

    on: Fighter  # whom it happens to

    def __call__(self, table: Table) -> None:
        """Carries it out on the fighters as they now are."""
        raise NotImplementedError

    def leads_to(self, view: View) -> Sequence["Step"]:
        """The further steps that may come of it."""
        return ()

    def fates(self, view: View, fighter: Fighter) -> Fates:
        """Exactly what it may leave of the tracks of a fighter, who may be any."""
        return {fighter.combatant: Fraction(1)}

    def supposed(self, fighter: Fighter) -> Fighter:
        """The one that it happens to, afterwards, as far as that is certain."""
        return fighter


def fates_of(view: View, steps: Iterable[Step], fighter: Fighter) -> Fates:
    fates: Fates = {fighter.combatant: Fraction(1)}
    for step in steps:
        fates = mixed(
            (step.fates(view, fighter.being(state)) if state else {None: Fraction(1)}, chance)
            for state, chance in fates.items()
        )
    return fates


def mixed(parts: Iterable[tuple[Fates, Fraction]]) -> Fates:
    whole: Fates = defaultdict(Fraction)
    for fates, chance in parts:
        for state, share in fates.items() if chance else ():
            whole[state if state and state.status is not Status.OUT else None] += chance * share
    return dict(whole)


def all_steps(view: View, steps: Iterable[Step]) -> Iterator[Step]:
    """These, and every step that may come of them."""
    for step in steps:
        yield step
        yield from all_steps(view, step.leads_to(view))


def supposing(fighter: Fighter, steps: Iterable[Step]) -> Fighter:
    for step in steps:
        if step.on.id == fighter.id:
            fighter = step.supposed(fighter)
    return fighter
