"""Finding the faces that make a procedure come out a given way."""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from gambeson.dice.exhaustive import examples
from gambeson.dice.exploding import Run, runs
from gambeson.dice.played import PlayedDice, SeededDice
from gambeson.dice.readings import Known, Reading, Throw
from gambeson.dice.roll import Dice

T = TypeVar("T", bound=Hashable)

PROBES, SAMPLES = 150, 3000


class Loading(NamedTuple):
    chance: Fraction  # of the result, by these faces or any others
    faces: tuple[int, ...]  # in the order that they are thrown
    exact: bool = True  # or else the chance is a share of sampled throws, and 0 if it never came up


class _Remembering(SeededDice):
    def __init__(self) -> None:
        super().__init__("loading")
        self._shown: list[int] = []

    def _draw(self, sides: tuple[int, ...]) -> tuple[int, ...]:
        faces = super()._draw(sides)
        self._shown += faces
        return faces

    def play(
        self, procedure: Callable[[PlayedDice], T], loaded: tuple[int, ...] = ()
    ) -> tuple[T, tuple[int, ...]]:
        self.gather()
        self.loaded, self._shown = loaded, []
        return procedure(self), tuple(self._shown)


def loadings(
    procedure: Callable[[Dice], T], in_play: Callable[[PlayedDice], T] | None = None
) -> dict[T, Loading]:
    """Everything that a procedure can return, however rare, with faces that make it do so.

    `in_play` is the same procedure with whatever is added to it only in play.
    """
    found = {
        result: Loading(chance, tuple(face for roll in rolls for face in _thrown(*roll)))
        for result, (chance, rolls) in examples(procedure).items()
    }
    if in_play is None:
        return found
    dice = _Remembering()
    played = [dice.play(in_play, each.faces) for each in found.values()]
    as_counted = [result for result, _ in played] == list(found)
    if as_counted and all(dice.play(in_play)[0] in found for _ in range(PROBES)):
        return found
    thrown = [dice.play(in_play) for _ in range(SAMPLES)]  # only real throws show all that play adds
    counts = Counter(result for result, _ in thrown)
    return {
        result: Loading(Fraction(counts[result], SAMPLES), faces, exact=False)
        for result, faces in (*played, *thrown)
    }


@lru_cache(maxsize=1024)
def _thrown(throw: Throw, known: tuple[Known, ...]) -> tuple[int, ...]:
    kept = _kept(throw, known)
    faces = sum(kept, ())
    if throw.edge and throw.spare_die and kept:
        spares = list(runs(throw.sides[0], throw.explodes))
        highest = max(throw.sides[0], *map(sum, kept))
        spare = (1,) if throw.edge > 0 else next((run for run in spares if sum(run) >= highest), spares[-1])
        return faces + spare
    return faces * 2 if throw.edge else faces


def _kept(throw: Throw, known: tuple[Known, ...]) -> tuple[Run, ...]:
    """Middling faces where there is a choice, so that only those that matter stand out."""
    ways: dict[tuple[int, ...], tuple[Run, ...]] = {(0,) * len(known): ()}
    for sides in throw.sides:
        further: dict[tuple[int, ...], tuple[Run, ...]] = {}
        order = sorted(runs(sides, throw.explodes), key=lambda run: abs(2 * sum(run) - sides - 1))
        for values, faces in ways.items():
            for run in order:
                read = tuple(
                    _with(fact.reading, value, run) for fact, value in zip(known, values, strict=True)
                )
                further.setdefault(read, (*faces, run))
        ways = further
    return next(
        faces
        for values, faces in ways.items()
        if all(fact.low <= value <= fact.high for fact, value in zip(known, values, strict=True))
    )


def _with(reading: Reading, so_far: int, run: Run) -> int:
    return max(so_far, reading.of(run)) if reading.highest else so_far + reading.of(run)
