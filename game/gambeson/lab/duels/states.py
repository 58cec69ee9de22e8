"""The states that one duellist can be in, numbered as they are found."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from gambeson.lab.duels.budget import Budget
from gambeson.lab.duels.turn import Doing
from gambeson.rules.aftermath import Lasting, suffering
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Conditions
from gambeson.rules.counts import Counts
from gambeson.rules.reuse import Change, Owed, changed
from gambeson.rules.rule import Rule
from gambeson.rules.threat import Attacker
from gambeson.rules.tracks import Status

BEYOND = -1  # a state for which there is no room; whatever chance goes there is seen to be missing

Link = tuple[int, int, float]  # from a state, to a state, with a chance


class Term(NamedTuple):
    """One part of a step, in which each duellist's state changes without regard to the other's."""

    mover: csr_array
    other: csr_array


def product(left: csr_array, right: csr_array, budget: Budget) -> csr_array:
    """It is paid for first, and dearly enough to bound its memory."""
    budget.spend(100 + int(np.diff(right.indptr)[left.indices].sum()) / 20)
    found = left @ right
    budget.spend(found.nnz / 4)
    return found


# Twins, and most pairs of duellists, pass through the same states.
_taken_from = lru_cache(maxsize=32768)(Owed.taken_from)


class States:
    def __init__(self, start: Combatant, most: int, budget: Budget) -> None:
        self.budget = budget
        self.fighters: list[Combatant] = []
        self.doing: list[Doing] = []
        self.conditions: list[Conditions] = []  # all of each one's
        self.standing: list[int] = []  # the numbers of those that are not out
        self.eventful: list[int] = []  # of those standing, the ones that a passing turn may change
        self._most = most
        # By all of a fighter but its counts, and then by those, since a blow seldom changes anything else.
        self._numbers: dict[object, dict[Counts, int]] = defaultdict(dict)
        self._kin: list[dict[Counts, int]] = []  # each one's entry in that
        self._struck: dict[tuple[int, Lasting, bool], dict[Change, int]] = defaultdict(dict)
        self.number(start, Doing.STRIKING)

    def __len__(self) -> int:
        return len(self.fighters)

    def number(self, fighter: Combatant, doing: Doing) -> int:
        kin = self._numbers[fighter.conditions, fighter.sheet, doing]
        number = kin.get(fighter.state)
        if number is None:
            number = kin[fighter.state] = self._admit(fighter, doing, kin)
        return number

    def _admit(self, fighter: Combatant, doing: Doing, kin: dict[Counts, int]) -> int:
        number = len(self.fighters)
        if number >= self._most:
            return BEYOND
        self.budget.note(40)
        standing = fighter.standing
        conditions = fighter.conditions.joined(standing.conditions)
        if standing.status is not Status.OUT:
            self.standing.append(number)
            if conditions or doing is not Doing.STRIKING:
                self.eventful.append(number)
        self.fighters.append(fighter)
        self.doing.append(doing)
        self._kin.append(kin)
        self.conditions.append(conditions)
        return number

    def struck(self, number: int, changes: Iterable[Change], lasting: Lasting, its_turn: bool) -> list[int]:
        """Where each of these leaves a state."""
        fighter, kin = self.fighters[number], self._kin[number]
        known = self._struck[number, lasting, its_turn and bool(lasting)]
        found, paid = [], len(known)
        for change in changes:
            after = known.get(change)
            if after is None:
                plain = isinstance(change, Owed) and change.loss
                state = _taken_from(change, fighter.state) if plain else changed(fighter, change)
                if lasting or (after := kin.get(state)) is None:
                    after = self.number(
                        suffering(fighter.having(state), lasting, its_turn), self.doing[number]
                    )
                known[change] = after
            found.append(after)
        self.budget.note((len(known) - paid) * (20 if lasting else 6))
        return found

    def attacker(self, number: int, weapon: str, rule: Rule) -> Attacker:
        """As much of a state as the target's rule can tell apart."""
        attacker = self.fighters[number].wielding(weapon).as_attacker
        return attacker._replace(unhurt=False) if attacker.unhurt and not rule.minds_unhurt else attacker

    def where(self, test: Callable[[Combatant], bool]) -> NDArray[np.float64]:
        """1 for each state that passes a test, and 0 for the rest."""
        return np.array([test(fighter) for fighter in self.fighters], dtype=float)

    def matrix(self, links: Iterable[Link]) -> csr_array:
        table = np.fromiter(chain.from_iterable(links), dtype=float).reshape(-1, 3)
        self.budget.note(100 + len(table) / 3)
        befores, afters, chances = table[table[:, 1] != BEYOND].T
        # Putting them in rows here takes a third of the time that scipy does.
        order, size = befores.argsort(kind="stable"), len(self)
        starts = befores[order].searchsorted(np.arange(size + 1)).astype(np.int32)
        matrix = csr_array((chances[order], afters[order].astype(np.int32), starts), shape=(size, size))
        matrix.sum_duplicates()
        return matrix

    def keeping(self, numbers: Iterable[int]) -> csr_array:
        """The matrix that leaves these states as they are, and drops the rest."""
        return self.matrix((number, number, 1.0) for number in numbers)

    @property
    def out(self) -> list[int]:
        return sorted(set(range(len(self))) - set(self.standing))
