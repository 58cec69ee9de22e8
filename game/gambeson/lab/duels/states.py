"""The states that one duellist can be in, numbered as they are found."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import target_after
from gambeson.rules.outcome import Effect
from gambeson.rules.reuse import Change, changed
from gambeson.rules.tracks import Status

BEYOND = -1  # a state for which there is no room; whatever chance goes there is seen to be missing

Effects = tuple[Effect, ...]
Link = tuple[int, int, float]  # from a state, to a state, with a chance


class States:
    def __init__(self, start: Combatant, most: int) -> None:
        self.fighters: list[Combatant] = []
        self.breathing: list[bool] = []  # whether its latest turn went on catching breath
        self.standing: list[int] = []  # the numbers of those that are not out
        self._most = most
        self._numbers: dict[object, int] = {}
        self._struck: dict[tuple[int, Change, Effects], int] = {}
        self.number(start, breathing=False)

    def __len__(self) -> int:
        return len(self.fighters)

    def number(self, fighter: Combatant, breathing: bool) -> int:
        key = fighter.state, fighter.marks, breathing
        number = self._numbers.get(key)
        if number is None:
            number = self._numbers[key] = self._admit(fighter, breathing)
        return number

    def _admit(self, fighter: Combatant, breathing: bool) -> int:
        if len(self) >= self._most:
            return BEYOND
        if fighter.status is not Status.OUT:
            self.standing.append(len(self))
        self.fighters.append(fighter)
        self.breathing.append(breathing)
        return len(self) - 1

    def struck(self, number: int, change: Change, effects: Effects) -> int:
        key = number, change, effects
        after = self._struck.get(key)
        if after is None:
            fighter = self.fighters[number]
            fighter = target_after(fighter, changed(fighter, change), effects)
            after = self._struck[key] = self.number(fighter, self.breathing[number])
        return after

    def where(self, test: Callable[[Combatant], bool]) -> NDArray[np.float64]:
        """1 for each state that passes a test, and 0 for the rest."""
        return np.array([test(fighter) for fighter in self.fighters], dtype=float)

    def matrix(self, links: Iterable[Link]) -> csr_array:
        table = np.array([link for link in links if link[1] != BEYOND], dtype=float).reshape(-1, 3)
        ends = table[:, 0].astype(np.int32), table[:, 1].astype(np.int32)
        return csr_array((table[:, 2], ends), shape=(len(self), len(self)))

    def keeping(self, numbers: Iterable[int]) -> csr_array:
        """The matrix that leaves these states as they are, and drops the rest."""
        return self.matrix((number, number, 1.0) for number in numbers)

    @property
    def out(self) -> list[int]:
        return sorted(set(range(len(self))) - set(self.standing))
