"""An allowance of work. It is counted and never timed, so the same question always gets the same answer.

A unit is about a microsecond on the machine of docs/performance.md. Work is charged whether or not a cache
happened to hold its result, or a figure would depend on what the process had done before.
"""

from collections.abc import Callable
from math import inf

from gambeson.rules.house.script import script_of
from gambeson.rules.rule import Rule

SECOND = 1_000_000


class Spent(Exception):
    """The work does not fit its budget."""


class Budget:
    def __init__(self, units: float, within: "Budget | None" = None) -> None:
        self.left, self._within = units, within

    def part(self, units: float) -> "Budget":
        """What the part spends comes out of this too."""
        return Budget(units, self)

    def note(self, units: float) -> None:
        """Charges for work that has been done."""
        self.left -= units
        if self._within:
            self._within.note(units)

    def expect(self, units: float) -> None:
        """Gives up now, if so much more would not fit."""
        if units > self.left:
            raise Spent

    def spend(self, units: float) -> None:
        """Charges for work that is about to be done."""
        self.expect(units)
        self.note(units)


class Meter(Budget):
    """It has no limit. It tells how much its parts have spent, out of the most that they can come to."""

    def __init__(self, on_progress: Callable[[int, int], None] = lambda spent, most: None) -> None:
        super().__init__(inf)
        self._on_progress, self._spent, self._most, self._told = on_progress, 0.0, 0.0, 0.0

    def part(self, units: float) -> Budget:
        self._most = self._spent + units
        return super().part(units)

    def note(self, units: float) -> None:
        self._spent += units
        if self._spent - self._told > SECOND / 20:
            self._told = self._spent
            self._on_progress(int(self._spent), int(max(self._spent, self._most)))


def run_cost(rule: Rule) -> int:
    """Of running a rule once. A `.py` house rule is checked every time, which is slow."""
    return 70 if script_of(rule) else 18
