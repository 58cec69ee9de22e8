"""A fighter as the rules see it: no position, only a sheet and what has happened to it."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.sheet import Sheet
from gambeson.rules.tracks import Gauge, Refill, Status

if TYPE_CHECKING:
    from gambeson.rules.rule import Rule


class Attacker(NamedTuple):
    """All that a rule may know of the one who strikes. Keeping it small keeps caches and duels small."""

    sheet: Sheet
    injured: bool
    marks: Counts
    unhurt: bool


class Condition(NamedTuple):
    """What a rule makes of a fighter's state."""

    status: Status
    gauges: tuple[Gauge, ...]
    health: Fraction  # the share of it that is left
    worth: float  # what is left of every track, by weight
    sheet: Sheet  # with the gear that still works
    marks: Counts  # those that follow from the state


class Pool(NamedTuple):
    """A fighter's own dice, as it has divided them."""

    attack: int
    defense: int

    @property
    def size(self) -> int:
        return self.attack + self.defense

    @property
    def even_attack(self) -> int:
        return (self.size + 1) // 2


class Combatant(NamedTuple):
    sheet: Sheet
    rule: "Rule"
    state: Counts
    marks: Counts = NOTHING

    @classmethod
    def fresh(cls, sheet: Sheet, rule: "Rule") -> "Combatant":
        return cls(sheet, rule, rule.start(sheet))

    @property
    def condition(self) -> Condition:
        return self.rule.condition(self.sheet, self.state)

    @property
    def status(self) -> Status:
        return self.condition.status

    @property
    def gauges(self) -> tuple[Gauge, ...]:
        """Its tracks, outermost first."""
        return self.condition.gauges

    @property
    def numbers(self) -> Numbers:
        return self.rule.numbers(self.condition.sheet, state=self.state)

    @property
    def as_attacker(self) -> Attacker:
        condition = self.condition
        marks = Counts(self.marks | condition.marks) if condition.marks else self.marks
        return Attacker(condition.sheet, condition.status is Status.INJURED, marks, condition.health == 1)

    @property
    def pool(self) -> Pool | None:
        return self.rule.pool(self.numbers, self.marks)

    @property
    def dismayed(self) -> bool:
        """Hurt enough to count against morale: in the flesh, or by half where there is only hp."""
        health = [gauge for gauge in self.gauges if gauge.track.health]
        flesh = health[-1]
        if len(health) > 1 or flesh.track.counts_up:
            return flesh.left < flesh.most
        return 2 * flesh.left <= flesh.most or self.status is Status.INJURED

    def refreshed(self) -> "Combatant":
        """As a new round finds it."""
        return self.having(self.rule.refilled(self.sheet, self.state, Refill.ROUND))

    def marked(self, mark: str, count: int) -> "Combatant":
        return self if self.marks[mark] == count else self._replace(marks=self.marks.having(mark, count))

    def having(self, state: Counts) -> "Combatant":
        return Combatant(self.sheet, self.rule, state, self.marks)
