"""The ways to read one number off thrown dice, and how often each number comes up."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from math import comb, prod
from operator import add, call
from typing import NamedTuple

from gambeson.dice.exploding import depth, runs
from gambeson.dice.notation import Handful
from gambeson.errors import BadInput

MOST_STEPS = 3_000_000  # in counting one throw of exploding dice, which is about two seconds

Values = tuple[int, ...]  # one for each of several readings


class Reading(NamedTuple):
    """The sum, or the highest, of what each face scores. With no scores a face counts as itself."""

    scores: tuple[int, ...] = ()
    highest: bool = False

    def of(self, faces: Iterable[int]) -> int:
        scores = [self.scores[face - 1] for face in faces] if self.scores else faces
        return max(scores, default=0) if self.highest else sum(scores)


TOTAL = Reading()


class Throw(NamedTuple):
    """Which dice leave the hand, and which of them count."""

    sides: tuple[int, ...]
    edge: int = 0  # 1 keeps the higher, -1 the lower
    spare_die: bool = False  # the edge adds one die and drops one, rather than throwing all twice
    explodes: bool = False

    def __str__(self) -> str:
        """Such as 2d6, or 1d8!+1d6! if they explode."""
        return re.sub(r"d\d+", lambda die: die[0] + "!" * self.explodes, str(Handful(self.sides)))

    @property
    def most_faces(self) -> int:
        return len(self.sides) + self.explodes * sum(map(depth, self.sides))


def face_counts(throw: Throw) -> Reading:
    """A reading whose digits count how often each face shows, so that one number holds all the faces."""
    base = throw.most_faces + 1
    return Reading(tuple(base**face for face in range(max(throw.sides, default=1))))


def faces_counted(throw: Throw, value: int) -> tuple[int, ...]:
    """The faces that a value of `face_counts` stands for, highest first."""
    faces: list[int] = []
    for face in range(1, max(throw.sides, default=1) + 1):
        value, count = divmod(value, throw.most_faces + 1)
        faces += [face] * count
    return tuple(reversed(faces))


def sets_of_faces(throw: Throw) -> int:
    """At most how many different sets of faces a throw can show."""
    return prod(
        comb(throw.sides.count(sides) + sides - 1, sides - 1)
        * (1 + throw.explodes * throw.sides.count(sides) * depth(sides))
        for sides in set(throw.sides)
    )


class Known(NamedTuple):
    """What earlier questions have shown: a reading lies between these, inclusive."""

    reading: Reading
    low: int
    high: int


class Spread(NamedTuple):
    """A reading's possible values in order. `below[i]` counts the ways to get less than `values[i]`."""

    values: tuple[int, ...]
    below: tuple[int, ...]


@lru_cache(maxsize=4096)
def spread(throw: Throw, reading: Reading, known: tuple[Known, ...] = ()) -> Spread:
    """The ways that a throw gives each value of a reading, among those that fit what is known."""
    wanted = {reading, TOTAL} if throw.edge else {reading}
    readings = tuple(sorted(wanted.union([fact.reading for fact in known])))
    asked = readings.index(reading)
    fitting: Iterable[tuple[Values, int]] = _joint(throw, readings).items()
    for told, low, high in known:
        index = readings.index(told)
        fitting = [each for each in fitting if low <= each[0][index] <= high]
    ways: dict[int, int] = defaultdict(int)
    for values, count in fitting:
        ways[values[asked]] += count
    ordered = tuple(sorted(ways))
    return Spread(ordered, (0, *accumulate(map(ways.__getitem__, ordered))))


@lru_cache(maxsize=512)
def _joint(throw: Throw, readings: tuple[Reading, ...]) -> dict[Values, int]:
    if throw.edge and throw.spare_die and throw.sides:
        return _with_spare_die(throw, readings)
    dice = [_one_die(sides, throw.explodes, readings) for sides in throw.sides]
    ways = dice[0] if dice else {(0,) * len(readings): 1}
    joins = [max if reading.highest else add for reading in readings]
    for die in dice[1:]:
        _check_size(throw, len(ways) * len(die))
        further: dict[Values, int] = defaultdict(int)
        for scores, faces in die.items():
            for values, count in ways.items():
                further[tuple(map(call, joins, values, scores))] += count * faces
        ways = further
    return _thrown_twice(ways, readings.index(TOTAL), throw.edge) if throw.edge else ways


@lru_cache(maxsize=512)
def _one_die(sides: int, explodes: bool, readings: tuple[Reading, ...]) -> dict[Values, int]:
    """Faces that read alike are taken together, so that a pool's die has two or three and not ten."""
    if not explodes:
        return Counter(zip(*(each.scores[:sides] or range(1, sides + 1) for each in readings), strict=True))
    ways: dict[Values, int] = defaultdict(int)
    for run, count in runs(sides, True).items():
        ways[tuple(each.of(run) for each in readings)] += count
    return ways


def _check_size(throw: Throw, steps_for_one_die: int) -> None:
    if throw.explodes and steps_for_one_die * len(throw.sides) > MOST_STEPS:
        raise BadInput(f"{len(throw.sides)} exploding dice can fall in too many ways to count; throw fewer")


def _thrown_twice(ways: dict[Values, int], total: int, edge: int) -> dict[Values, int]:
    by_total: dict[int, int] = defaultdict(int)
    for values, count in ways.items():
        by_total[values[total]] += count
    # A throw is kept over a worse one in either order, and over an equal one only when it came first.
    kept_over = {}
    worse = 0
    for value in sorted(by_total, reverse=edge < 0):
        kept_over[value] = 2 * worse + by_total[value]
        worse += by_total[value]
    return {values: count * kept_over[values[total]] for values, count in ways.items()}


def _with_spare_die(throw: Throw, readings: tuple[Reading, ...]) -> dict[Values, int]:
    """Die by die, holding back the one that would be dropped so far. Of equals that is the first."""
    total = readings.index(TOTAL)
    joins = [max if reading.highest else add for reading in readings]
    first, *rest = (_one_die(sides, throw.explodes, readings) for sides in (*throw.sides, throw.sides[0]))
    ways = {(held, (0,) * len(readings)): count for held, count in first.items()}
    for die in rest:
        _check_size(throw, len(ways) * len(die))
        further: dict[tuple[Values, Values], int] = defaultdict(int)
        for (held, values), count in ways.items():
            for new, faces in die.items():
                drop, keep = (new, held) if (held[total] - new[total]) * throw.edge > 0 else (held, new)
                further[drop, tuple(map(call, joins, values, keep))] += count * faces
        ways = further
    kept: dict[Values, int] = defaultdict(int)
    for (_, values), count in ways.items():
        kept[values] += count
    return kept
