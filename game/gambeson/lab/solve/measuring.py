"""Taking the figures that a search asks for, from duels or from battles."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial

from gambeson.errors import BadInput
from gambeson.lab.compare.dials import Matchup
from gambeson.lab.compare.measures import Measurement
from gambeson.lab.compare.run import battle_figures, series_of
from gambeson.lab.compare.study import measure
from gambeson.lab.series import Fought, Series
from gambeson.lab.solve.search import FINALISTS, Search, Tried
from gambeson.lab.workers import Workers

WORTH_A_PROCESS = 6  # battles in a batch; fewer take less time than starting one
AIM = -1  # in place of a value's place in the search

# By place: a matchup, and the battles that it should have in all, or 0 for a measure of duels.
Batch = Mapping[int, tuple[Matchup, int]]


class Measurer:
    """Takes one measure. Every value gets the same seeds, and keeps the battles that it has had."""

    def __init__(
        self, key: str, ai: str, seed: int, jobs: int, on_progress: Callable[[int, int], None]
    ) -> None:
        self._key, self._ai, self._seed, self._jobs, self._on_progress = key, ai, seed, jobs, on_progress
        self._fought: dict[int, list[Fought]] = defaultdict(list)
        self._done = self._total = 0  # battles, or exact figures

    def aim_under(self, matchup: Matchup, trials: int) -> Measurement:
        self._total = 5 * max(trials, 3)  # a guess, as the search has yet to begin
        with closing(Workers()) as workers:
            return self._take({AIM: (matchup, trials)}, workers)[AIM].figure

    def carry_out(self, search: Search, matchup_at: Callable[[int], Matchup]) -> dict[int, str]:
        """Gives the reason for each place at which the rule's formulas fail."""
        refusals = {}
        with closing(Workers()) as workers:
            while wanted := search.wanted():
                batch = {}
                for place, trials in wanted.items():
                    try:
                        batch[place] = matchup_at(place), trials
                    except BadInput as error:
                        search.tried[place], refusals[place] = Tried(Measurement(None)), str(error)
                # What is left depends on what is found, so allow for the finalists that are still short.
                had = {place: each.trials for place, each in search.tried.items()}
                due = sum(max(1, trials - had.get(place, 0)) for place, (_, trials) in batch.items())
                later = sum(
                    search.most_trials - each for each in sorted((had | wanted).values())[-FINALISTS:]
                )
                self._total = self._done + due + later
                search.tried |= self._take(batch, workers)
        return refusals

    def _take(self, batch: Batch, workers: Workers) -> dict[int, Tried]:
        places, battles = [], []
        for place, (matchup, trials) in batch.items():
            if numbers := range(len(self._fought[place]), trials):
                series = series_of(matchup, self._ai, self._seed)
                places += [place] * len(numbers)
                battles += [(series, number) for number in numbers]
        jobs = min(self._jobs, len(battles) // WORTH_A_PROCESS)
        results = workers.in_order(partial(_fight, battles), len(battles), jobs)
        for place, fought in zip(places, results, strict=True):
            self._fought[place].append(fought)
            self._tick()
        found = {}
        for place, (matchup, trials) in batch.items():
            if trials:
                found[place] = Tried(battle_figures(self._fought[place])[self._key], trials)
            else:
                found[place] = Tried(measure(matchup, self._key))
                self._tick()
        return found

    def _tick(self) -> None:
        self._done += 1
        self._on_progress(self._done, self._total)


def _fight(battles: Sequence[tuple[Series, int]], piece: int) -> Fought:
    series, number = battles[piece]
    return series.fight(number)
