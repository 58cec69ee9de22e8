"""Choosing which of a dial's values to try next, and judging what has been found. It measures nothing."""

from collections.abc import Iterable
from itertools import pairwise
from math import inf
from typing import NamedTuple

from gambeson.lab.compare.measures import Measurement

SAME = 1e-9
FIRST_SCAN, FIRST_SAMPLED_SCAN = 9, 5  # values, spread evenly over the range
WIDE_SCAN = 65  # for a measure that has shown that the first scan cannot be trusted
FEWEST_TRIALS = 8
FINALISTS = 3
BUDGET = 10  # all of a sampled search's trials, in multiples of the most that one value gets


class Tried(NamedTuple):
    figure: Measurement
    trials: int = 0  # none unless more of them would sharpen it

    @property
    def ends(self) -> tuple[float, float]:
        assert self.figure.value is not None
        return self.figure.interval or (self.figure.value, self.figure.value)


class Search:
    """Values go by their place in the range. Ask what is `wanted`, put it in `tried`, and ask again."""

    def __init__(
        self, size: int, aim: float, near: float, most_trials: int = 0, ordered: bool = True, doubt: float = 0
    ) -> None:
        """`near` is how far from the aim still counts, and `doubt` how far off a sampled aim may itself be.

        Values that are not `ordered` are all tried.
        """
        self.size, self.aim, self.near, self.doubt = size, aim, near, doubt
        self.most_trials, self.ordered = most_trials, ordered
        self.tried: dict[int, Tried] = {}

    def wanted(self) -> dict[int, int]:
        """The places to measure next, each with the trials that it should have in all. None at the end."""
        scan = FIRST_SAMPLED_SCAN if self.most_trials else FIRST_SCAN
        new = self._untried(self._spread(scan if self.ordered else self.size))
        if not self.most_trials:
            return dict.fromkeys(new or self._closer() or self._wider(), 0)
        return self._begun(new) or self._affordable(self._sampled_step(), FINALISTS) or self._finished()

    @property
    def spent(self) -> int:
        return sum(each.trials for each in self.tried.values())

    @property
    def measured(self) -> list[int]:
        return sorted(place for place, each in self.tried.items() if each.figure.value is not None)

    @property
    def best(self) -> int | None:
        """The nearest of those that were sampled most, since a few trials can come near by luck."""
        return min(self.measured, key=lambda at: (-self.tried[at].trials, self._miss(at)), default=None)

    @property
    def nearest_first(self) -> list[int]:
        return sorted(self.measured, key=self._miss)

    @property
    def reached(self) -> bool:
        return self.best is not None and self._least_miss(self.best) <= self.near

    @property
    def flat(self) -> bool:
        """Whether every value gave the same. Samples of different sizes must agree to the last digit too."""
        found = [self._off(place) for place in self.measured]
        return len(found) == len(self.tried) > 1 and max(found) - min(found) < SAME

    @property
    def steady(self) -> bool:
        """Whether the measure has a value everywhere, and is not known to both rise and fall."""
        ends = [self.tried[place].ends for place in self.measured]
        steps = [(one, later) for index, one in enumerate(ends) for later in ends[index + 1 :]]
        rises = any(later[0] > one[1] + SAME for one, later in steps)
        falls = any(later[1] < one[0] - SAME for one, later in steps)
        return len(ends) == len(self.tried) and not (rises and falls)

    @property
    def rivals(self) -> list[int]:
        """The other places that may be as near: by their figures, or as untried neighbours of such a one."""
        if (best := self.best) is None:
            return []
        found = set(self._contenders(best))
        gaps = (range(low + 1, high) for low, high in pairwise(sorted(self.tried)) if found & {low, high})
        return sorted(found.union(*gaps) - {best})

    @property
    def leap(self) -> tuple[int, int] | None:
        """The best and its neighbour, in order, if the aim lies between their figures."""
        if (best := self.best) is None or not self.ordered:
            return None
        return next((gap for gap in ((best - 1, best), (best, best + 1)) if self._brackets(*gap)), None)

    def _off(self, place: int) -> float:
        value = self.tried[place].figure.value if place in self.tried else None
        return inf if value is None else value - self.aim

    def _miss(self, place: int) -> float:
        return round(abs(self._off(place)), 9)

    def _least_miss(self, place: int) -> float:
        low, high = self.tried[place].ends
        return max(low - self.aim, self.aim - high, 0)

    def _worst_miss(self, place: int) -> float:
        return max(abs(end - self.aim) for end in self.tried[place].ends)

    def _brackets(self, low: int, high: int) -> bool:
        one, other = sorted((self._off(low), self._off(high)))
        return one < 0 < other < inf

    def _contenders(self, best: int) -> list[int]:
        worst = self._worst_miss(best)
        return [place for place in self.measured if self._least_miss(place) <= worst + 2 * self.doubt + SAME]

    def _spread(self, count: int) -> list[int]:
        count = min(count, self.size)
        return [step * (self.size - 1) // max(1, count - 1) for step in range(count)]

    def _untried(self, places: Iterable[int]) -> list[int]:
        return [place for place in places if place not in self.tried]

    def _closer(self) -> list[int]:
        """The middle of each gap that crosses the aim or, once there is none, lies beside the nearest."""
        gaps = [(low, high) for low, high in pairwise(sorted(self.tried)) if high - low > 1]
        gaps.sort(key=lambda gap: min(map(self._miss, gap)))
        least = min(map(self._miss, self.tried))
        crossing = [gap for gap in gaps if self._brackets(*gap)]
        beside = [gap for gap in gaps if min(map(self._miss, gap)) == least < max(map(self._miss, gap))]
        return [(low + high) // 2 for low, high in (crossing or beside)[:FINALISTS]]

    def _wider(self) -> list[int]:
        if self.most_trials:
            return [] if self.steady else self._untried(self._spread(FIRST_SCAN))
        trusted = self.steady and not self.flat and (self.reached or self.leap)
        return [] if trusted else self._untried(self._spread(WIDE_SCAN))

    def _sampled_step(self) -> dict[int, int]:
        """The nearest few go on to the most trials, and others that may be as near to a quarter of that."""
        if not self.measured:
            return self._begun(self._wider())
        leader, some = self.nearest_first[0], self.most_trials // 4
        ranked = sorted(self._contenders(leader), key=lambda place: (self._miss(place), abs(place - leader)))
        return (
            self._sharper({leader: some})  # first, so that a lucky lead does not draw the search after it
            or self._begun(self._closer() or self._wider())
            or self._sharper(
                dict.fromkeys(ranked, some) | dict.fromkeys(ranked[:FINALISTS], self.most_trials)
            )
        )

    def _begun(self, places: Iterable[int]) -> dict[int, int]:
        return dict.fromkeys(places, min(FEWEST_TRIALS, self.most_trials))

    def _affordable(self, wanted: dict[int, int], reserve: int = 0) -> dict[int, int]:
        more = sum(
            trials - self.tried[at].trials if at in self.tried else trials for at, trials in wanted.items()
        )
        return wanted if self.spent + more <= (BUDGET - reserve) * self.most_trials else {}

    def _finished(self) -> dict[int, int]:
        """What is left of the budget goes to the surest, so that the answer rests on the most trials."""
        surest = min(self.measured, key=self._worst_miss, default=None)
        if surest is None or self.tried[surest].trials == self.most_trials:
            return {}
        none_in_full = all(self.tried[place].trials < self.most_trials for place in self.measured)
        return {surest: self.most_trials} if none_in_full else self._affordable({surest: self.most_trials})

    def _sharper(self, limits: dict[int, int]) -> dict[int, int]:
        """Trials double, so that a value which falls behind has not cost many."""
        had = {place: self.tried[place].trials for place in limits}
        return {place: min(2 * had[place], limits[place]) for place in had if had[place] < limits[place]}
