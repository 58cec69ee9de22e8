"""Exact odds: run a procedure down every path that its dice can take."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import Any, NamedTuple, TypeVar

from gambeson.dice.readings import (
    TOTAL,
    Known,
    Reading,
    Spread,
    Throw,
    face_counts,
    faces_counted,
    sets_of_faces,
    spread,
)
from gambeson.dice.roll import MOST_ROLLS, Asked, Band, Dice, EndlessDice, Role, Roll

MOST_PATHS = 250_000
MOST_DEGREES = dict.fromkeys(Asked, 4) | {Asked.AT_LEAST: 3}

T = TypeVar("T", bound=Hashable)
# Some ways for two rolls to fall, and where one of those is in the values of each.
Pair = tuple[int, int, int]


class Question(NamedTuple):
    """A number that a procedure holds a roll against, on some path."""

    label: str
    by: Role
    throw: Throw
    needed: int
    successes: bool  # counted in successes rather than in the faces' total
    asked: Asked = Asked.AT_LEAST


def chances(procedure: Callable[[Dice], T]) -> dict[T, Fraction]:
    """Everything that a procedure can return, with the exact chance of each."""
    return {result: Fraction(*chance) for result, chance in _Exhaustive().explore(procedure).items()}


def float_chances(procedure: Callable[[Dice], T]) -> tuple[dict[T, float], int]:
    """`chances` as floats, which are quicker to make, and how many runs of the procedure they took."""
    dice = _Exhaustive()
    return {result: ways / out_of for result, (ways, out_of) in dice.explore(procedure).items()}, dice.runs


def questions(procedure: Callable[[Dice], Hashable]) -> list[Question]:
    """What a procedure's rolls can be asked to meet, in the order first asked."""
    dice = _Exhaustive()
    dice.asked = {}
    dice.explore(procedure)
    return list(dice.asked)


def against_fixed_numbers(asked: list[Question]) -> list[Question]:
    """A roll that is held against more numbers than a rule has degrees is held against another roll."""
    numbers = Counter((each.label, each.asked) for each in asked)
    return [each for each in asked if numbers[each.label, each.asked] <= MOST_DEGREES[each.asked]]


Path = tuple[tuple[Throw, tuple[Known, ...]], ...]  # each throw, and what it has to come to


def examples(procedure: Callable[[Dice], T]) -> dict[T, tuple[Fraction, Path]]:
    """`chances`, each with the likeliest path that leads there."""
    dice = _Tracing()
    likeliest: dict[T, tuple[float, Path]] = {}

    def traced(_: Dice) -> T:
        dice.thrown.clear()
        result = procedure(dice)
        chance = dice.ways / dice.out_of
        if result not in likeliest or chance > likeliest[result][0]:
            likeliest[result] = chance, tuple((roll.throw, roll.known) for roll in dice.thrown)
        return result

    found = dice.explore(traced)
    return {result: (Fraction(*chance), likeliest[result][1]) for result, chance in found.items()}


class _Possible(Roll):
    """A roll whose value is still any of `values[low:high]`. Each answer narrows that."""

    __slots__ = ("below", "by", "dice", "high", "low", "reading", "seen", "siblings", "sifted", "values")

    def __init__(self, dice: "_Exhaustive", throw: Throw, by: Role, reading: Reading) -> None:
        self.dice, self.throw, self.by, self.reading = dice, throw, by, reading
        self.values: tuple[int, ...] = ()  # counted when first asked for, since a pool's total seldom is
        self.below: tuple[int, ...] = ()
        self.low = self.high = 0
        self.siblings: list[_Possible] | None = None  # every reading of these same dice
        self.seen: tuple[int, ...] | None = None  # the faces, once they have been asked for
        self.sifted = False  # `read` has left gaps in `values`, which no `Known` can describe

    def shows(self, at_least: int) -> bool:
        if self.siblings or not self.values:
            self._catch_up()
        cut = bisect_left(self.values, at_least, self.low, self.high)
        if cut in (self.low, self.high):
            return cut == self.low
        if self.dice.choose(2):
            self._narrow(self.low, cut)
            return False
        self._narrow(cut, self.high)
        return True

    @property
    def natural(self) -> int:
        if self.siblings or not self.values:
            self._catch_up()
        if self.high - self.low > 1:
            chosen = self.low + self.dice.choose(self.high - self.low)
            self._narrow(chosen, chosen + 1)
        return self.values[self.low]

    @property
    def faces(self) -> tuple[int, ...]:
        if self.seen is None:
            if sets_of_faces(self.throw) > MOST_PATHS:
                raise _too_many()
            self.seen = faces_counted(self.throw, self._read_as(face_counts(self.throw)).natural)
            for each in self.siblings or ():
                each.seen = self.seen
        return self.seen

    def read(self, meaning: Callable[[int], Band]) -> Band:
        if self.siblings:
            return super().read(meaning)
        if not self.values:
            self._catch_up()
        band = self.dice.choose_among(lambda: self._bands(meaning))
        self.dice.ways *= band.below[-1]
        self.dice.out_of *= self.below[self.high] - self.below[self.low]
        self.values, self.below = band
        self.low, self.high, self.sifted = 0, len(self.values), True
        return meaning(self.values[0] + self.plus)

    def _bands(self, meaning: Callable[[int], Hashable]) -> list[Spread]:
        bands: dict[Hashable, dict[int, int]] = defaultdict(dict)
        for i in range(self.low, self.high):
            bands[meaning(self.values[i] + self.plus)][self.values[i]] = self.below[i + 1] - self.below[i]
        return [Spread(tuple(ways), (0, *accumulate(ways.values()))) for ways in bands.values()]

    def totals_with(self, other: Roll, meaning: Callable[[int, int], Hashable]) -> tuple[int, int]:
        if other is self or not isinstance(other, _Possible) or self.siblings or other.siblings:
            return super().totals_with(other, meaning)
        for roll in (self, other):
            if not roll.values:
                roll._catch_up()
        dice = self.dice
        ways, mine, theirs = dice.choose_among(lambda: self._pairs(other, meaning))
        dice.ways *= ways
        for roll, chosen in ((self, mine), (other, theirs)):
            dice.out_of *= roll.below[roll.high] - roll.below[roll.low]
            roll.low, roll.high = chosen, chosen + 1
        return self.total, other.total

    def holds_off(self, other: Roll, mark: int) -> bool:
        if self.dice.asked is None:  # a list of questions needs every total that this can be held against
            self.totals_with(other, lambda mine, theirs: (mine >= theirs, theirs >= mark))
        return super().holds_off(other, mark)

    def _pairs(self, other: "_Possible", meaning: Callable[[int, int], Hashable]) -> list[Pair]:
        mine, theirs = (
            [
                (i, roll.values[i] + roll.plus, roll.below[i + 1] - roll.below[i])
                for i in range(roll.low, roll.high)
            ]
            for roll in (self, other)
        )
        ways: dict[Hashable, int] = defaultdict(int)
        likeliest: dict[Hashable, Pair] = {}
        for index, total, count in mine:
            for their_index, their_total, their_count in theirs:
                key, both = meaning(total, their_total), count * their_count
                ways[key] += both
                if key not in likeliest or both > likeliest[key][0]:
                    likeliest[key] = both, index, their_index
        return [(ways[key], index, their_index) for key, (_, index, their_index) in likeliest.items()]

    def _narrow(self, low: int, high: int) -> None:
        below, dice = self.below, self.dice
        dice.ways *= below[high] - below[low]
        dice.out_of *= below[self.high] - below[self.low]
        self.low, self.high = low, high

    @property
    def known(self) -> tuple[Known, ...]:
        return tuple(
            [
                Known(
                    each.reading,
                    each.values[each.low],
                    each.values[each.low if each.sifted else each.high - 1],
                )
                for each in self.siblings or (self,)
                if each.values
            ]
        )

    def _catch_up(self) -> None:
        """Take in what has been learned through other readings of these dice."""
        if self.seen is None:
            self.values, self.below = spread(self.throw, self.reading, self.known if self.siblings else ())
        else:
            self.values, self.below = (self.reading.of(self.seen),), (0, 1)
        self.low, self.high = 0, len(self.values)

    def _read_as(self, reading: Reading) -> Roll:
        if self.sifted:
            _ = self.natural  # settles on one value, which the other reading can be told
        other = _Possible(self.dice, self.throw, self.by, reading)
        other.label, other.plus, other.bounds, other.seen = self.label, 0, None, self.seen
        other.siblings = self.siblings = self.siblings or [self]
        self.siblings.append(other)
        return other

    def _note(self, target: int, needed: int, asked: Asked) -> None:
        if self.dice.asked is not None:
            question = Question(self.label, self.by, self.throw, needed, self.reading != TOTAL, asked)
            self.dice.asked[question] = None


class _Exhaustive(Dice):
    """Replays a procedure, turning at each fork like an odometer until every path has been walked."""

    def __init__(self) -> None:
        self.asked: dict[Question, None] | None = None
        self.ways = self.out_of = 1  # the chance of the present path
        self.runs = 0
        self._turns: list[int] = []
        self._forks: list[int] = []
        self._branches: dict[int, list[Any]] = {}  # by the depth of their fork
        self._depth = self._rolls = 0

    def choose(self, branches: int) -> int:
        depth = self._depth
        self._depth += 1
        if depth == len(self._turns):
            self._turns.append(0)
            self._forks.append(branches)
        return self._turns[depth]

    def choose_among(self, branches: Callable[[], list[T]]) -> T:
        """They are worked out on first coming to the fork."""
        depth = self._depth
        if depth == len(self._turns):
            self._branches[depth] = branches()
            if len(self._branches[depth]) > MOST_PATHS:
                raise _too_many()
        among: list[T] = self._branches[depth]
        return among[self.choose(len(among))]

    def _throw(self, throw: Throw, by: Role) -> Roll:
        self._rolls += 1
        if self._rolls > MOST_ROLLS:
            raise EndlessDice(f"it can roll more than {MOST_ROLLS} times in one attack")
        return _Possible(self, throw, by, TOTAL)

    def explore(self, procedure: Callable[[Dice], T]) -> dict[T, tuple[int, int]]:
        """Each result's chance, as so many ways out of so many."""
        found: dict[T, tuple[int, int]] = {}
        turns, forks = self._turns, self._forks
        while self.runs < MOST_PATHS:
            self.runs += 1
            self._depth = self._rolls = 0
            self.ways = self.out_of = 1
            result = procedure(self)
            chance = self.ways, self.out_of
            if (earlier := found.setdefault(result, chance)) is not chance:
                found[result] = _sum(*earlier, *chance)
            while turns and turns[-1] + 1 == forks[-1]:
                turns.pop()
                forks.pop()
            if not turns:
                return found
            turns[-1] += 1
        raise _too_many()


class _Tracing(_Exhaustive):
    def __init__(self) -> None:
        super().__init__()
        self.thrown: list[_Possible] = []

    def _throw(self, throw: Throw, by: Role) -> Roll:
        roll = super()._throw(throw, by)
        assert isinstance(roll, _Possible)
        self.thrown.append(roll)
        return roll


def _too_many() -> EndlessDice:
    return EndlessDice(f"its dice can fall in more than {MOST_PATHS:,} ways that matter, too many to count")


def _sum(ways: int, out_of: int, more_ways: int, more_out_of: int) -> tuple[int, int]:
    """Add two chances, several times faster than Fraction does."""
    if out_of == more_out_of:
        return ways + more_ways, out_of
    common = lcm(out_of, more_out_of)
    return ways * (common // out_of) + more_ways * (common // more_out_of), common
