"""An allowance of work. It is counted and never timed, so the same question always gets the same answer.

A unit is about a microsecond on the machine of docs/performance.md. Work is charged whether or not a cache
happened to hold its result, or a figure would depend on what the process had done before.
"""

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


def run_cost(rule: Rule) -> int:
    """Of running a rule once. A `.py` house rule is checked every time, which is slow."""
    return 70 if script_of(rule) else 18
