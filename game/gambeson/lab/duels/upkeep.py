"""What happens to one duellist alone, such as the start of its turn, as a part of the chain."""

from collections.abc import Callable
from functools import partial

from gambeson.dice.exhaustive import float_chances
from gambeson.dice.roll import Dice
from gambeson.lab.duels.budget import run_cost
from gambeson.lab.duels.states import Link, States, Term
from gambeson.lab.duels.turn import Doing, Duellist
from gambeson.rules.combatant import Combatant


class Upkeep:
    def __init__(
        self, states: States, passing: Callable[[Combatant, Doing, Dice], Duellist], among: list[int]
    ) -> None:
        """It can change only the states `among`, a list that grows as they are found."""
        self._states, self._passing, self._among = states, passing, among
        self._links: list[Link] = []
        self._done = 0

    def explore(self) -> None:
        states = self._states
        while self._done < len(self._among):
            number = self._among[self._done]
            self._done += 1
            odds, _ = float_chances(partial(self._passing, states.fighters[number], states.doing[number]))
            states.budget.spend(len(odds) * (30 + run_cost(states.fighters[0].rule)))
            self._links += ((number, states.number(*after), chance) for after, chance in odds.items())

    @property
    def idle(self) -> bool:
        return all(before == after for before, after, _ in self._links)

    @property
    def fells(self) -> bool:
        return not {after for _, after, _ in self._links}.isdisjoint(self._states.out)

    def term(self, other: States, while_other: list[int]) -> Term:
        untouched = sorted(set(self._states.standing) - set(self._among))
        links = [*self._links, *((number, number, 1.0) for number in untouched)]
        return Term(self._states.matrix(links), other.keeping(while_other))
