"""How a duel can end, and when."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from gambeson.rules.outcome import Effect, Offer
from gambeson.rules.riders import Does, Rider

_ROUNDING = 1e-12


class Sighting(NamedTuple):
    """An effect that one fighter's blows can cause, or offer."""

    effect: Effect
    by: int  # 0 for a, 1 for b
    offered: bool


def sightings_of(by: int, following: Iterable[Effect | Rider], offer: Offer | None) -> Iterator[Sighting]:
    for each in following:
        if isinstance(each, Effect):
            yield Sighting(each, by, False)
        elif each.does is Does.PUSH:
            yield Sighting(Effect.KNOCKBACK, by, False)
    yield from (Sighting(each, by, True) for each in (offer.options if offer else ()))


class DuelOdds(NamedTuple):
    win_a: float
    win_b: float
    both_fall: float
    endless: float  # proved never to end, which no sample can do
    mean_rounds: float | None  # over the duels that end, with the last round counted whole
    rounds: tuple[float, ...]  # the chance of ending in the first round, the second, and so on
    samples: int = 0  # how many duels were played, if it was too large to solve
    margin: float = 0.0  # half the width of the 95% interval of a sampled chance
    unfinished: float = 0.0  # the share of a sample that was still going when play stopped
    sightings: frozenset[Sighting] = frozenset()

    @property
    def exact(self) -> bool:
        return not self.samples

    @property
    def draw(self) -> float:
        return self.both_fall + self.endless

    def percentile(self, share: float) -> int | None:
        """The round that sees this share of the duels that end over; None if it lies beyond `rounds`."""
        if not any(self.rounds):
            return None
        wanted = share * (1 - self.endless) - _ROUNDING
        return next((index + 1 for index, over in enumerate(accumulate(self.rounds)) if over >= wanted), None)
