"""What a rule rolls with.

A rule throws dice and then asks them questions. In play the faces are real and give the answers. For exact
odds only the answers branch, so `roll.meets(12)` costs two paths rather than twenty, and a roll that is never
read costs none.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

from gambeson.dice.notation import Handful
from gambeson.dice.readings import Reading, Throw
from gambeson.errors import BadInput

MOST_ROLLS = 200  # in one attack; no honest rule comes near it

Band = TypeVar("Band", bound=Hashable)


class EndlessDice(BadInput):
    """A procedure keeps rolling, or has more ways to go than can be counted. Only users' numbers do that."""


class Role(StrEnum):
    """One of the two fighters in an attack."""

    ATTACKER = "attacker"
    TARGET = "target"


class Asked(StrEnum):
    """How a roll is held against a number."""

    AT_LEAST = "at_least"
    AT_MOST = "at_most"
    SUCCESSES = "successes"  # each face that shows the number or more is counted
    LOW_FACES = "low_faces"  # or the number or less

    @property
    def counts_faces(self) -> bool:
        return self in (Asked.SUCCESSES, Asked.LOW_FACES)

    def passes(self, shown: int, number: int) -> bool:
        return shown <= number if self in (Asked.AT_MOST, Asked.LOW_FACES) else shown >= number


class Roll(ABC):
    """Dice on the table."""

    __slots__ = ("bounds", "label", "plus", "throw")

    throw: Throw
    label: str
    plus: int
    bounds: tuple[int, int] | None  # whatever the target, the dice need no less and no more than this

    @abstractmethod
    def shows(self, at_least: int) -> bool:
        """Whether the dice alone come to this much."""

    @property
    @abstractmethod
    def natural(self) -> int:
        """What the dice alone come to."""

    @property
    @abstractmethod
    def faces(self) -> tuple[int, ...]:
        """The faces that were kept, highest first. Dice that are thrown together have no other order."""

    @abstractmethod
    def _read_as(self, reading: Reading) -> "Roll": ...

    @abstractmethod
    def _note(self, target: int, needed: int, asked: Asked) -> None: ...

    @property
    def total(self) -> int:
        return self.natural + self.plus

    def meets(self, target: int) -> bool:
        """Whether the total meets or beats a target. The log and the dice tray show what was needed."""
        return self.shows(self._needed(target, Asked.AT_LEAST))

    def at_most(self, target: int) -> bool:
        """Whether the total is no more than a target. Low is good, so advantage is an `edge` of -1."""
        return not self.shows(self._needed(target, Asked.AT_MOST) + 1)

    def successes(self, at_least: int | None = None, *, at_most: int | None = None) -> int:
        """How many faces show this much or more, or else this much or less.

        Each throw of an exploding die counts by itself.
        """
        if at_least is not None and at_most is None:
            number, asked = at_least, Asked.SUCCESSES
        elif at_most is not None and at_least is None:
            number, asked = at_most, Asked.LOW_FACES
        else:
            raise TypeError("successes() takes either at_least or at_most")
        counted = self._read_as(_counting(self.throw.sides, asked, number))
        counted._note(number, number, asked)
        return counted.natural

    def read(self, meaning: Callable[[int], Band]) -> Band:
        """What the total means, such as its tens or its row of a table. Each meaning is one path."""
        return meaning(self.total)

    def _needed(self, target: int, asked: Asked) -> int:
        needed = target - self.plus
        if self.bounds:
            needed = max(self.bounds[0], min(self.bounds[1], needed))
        self._note(target, needed, asked)
        return needed

    def totals_with(self, other: "Roll", meaning: Callable[[int, int], Hashable]) -> tuple[int, int]:
        """This roll's total and another's. Exact odds follow one pair for all that have the same meaning."""
        return self.total, other.total

    def holds_off(self, other: "Roll", mark: int) -> bool:
        """Whether this total meets another roll's. That one may then be held against `mark` only."""
        return self.meets(other.total)

    def scored(self, score: Callable[[int], int]) -> "Roll":
        """The same dice, read as the sum of what each face scores, such as a pool's successes."""
        return self._read_as(Reading(tuple(map(score, _every_face(self.throw.sides)))))

    def highest(self, up_to: int) -> int:
        """The highest face that shows no more than `up_to`, or 0 if none does."""
        return self._read_as(_highest(self.throw.sides, up_to)).natural


def _every_face(sides: tuple[int, ...]) -> range:
    return range(1, max(sides or (1,)) + 1)


@lru_cache(maxsize=256)
def _counting(sides: tuple[int, ...], asked: Asked, number: int) -> Reading:
    return Reading(tuple([int(asked.passes(face, number)) for face in _every_face(sides)]))


@lru_cache(maxsize=256)
def _highest(sides: tuple[int, ...], up_to: int) -> Reading:
    return Reading(tuple([face if face <= up_to else 0 for face in _every_face(sides)]), highest=True)


class Dice(ABC):
    def roll(
        self,
        handful: Handful,
        label: str,
        *,
        plus: int = 0,
        edge: int = 0,
        by: Role = Role.ATTACKER,
        spare_die: bool = False,
        bounds: tuple[int, int] | None = None,
        explodes: bool = False,
    ) -> Roll:
        """Throw some dice.

        An `edge` of 1 throws them twice and keeps the higher total, and -1 the lower; with `spare_die` it
        throws one more die instead, and drops the worst or the best. A die that `explodes` is thrown again
        and added whenever it shows its highest face, up to `exploding.depth` times.
        """
        roll = self._throw(Throw(handful.sides, edge, spare_die, explodes), by)
        roll.label = label
        roll.plus = plus + handful.bonus
        roll.bounds = bounds
        return roll

    def check(
        self, sides: int, *, at_least: int, label: str, plus: int = 0, edge: int = 0, by: Role = Role.ATTACKER
    ) -> bool:
        """Throw one die against a number."""
        return self.roll(Handful((sides,)), label, plus=plus, edge=edge, by=by).meets(at_least)

    @abstractmethod
    def _throw(self, throw: Throw, by: Role) -> Roll: ...
