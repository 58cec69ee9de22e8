"""A series of battles between computer players, in this process or in several."""

import multiprocessing
import random
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from gambeson.ai import make_player, play_out
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.verdict import Verdict
from gambeson.files.recipes import Recipe, rebuilt
from gambeson.rules.rule import Rule

SEED_BITS = 48
LARGEST_BATCH = 4  # battles sent to a process at once: few, so that Ctrl+C and the progress bar are prompt


@dataclass(frozen=True)
class Series:
    """Plain data, so that it can be sent to another process."""

    scenario: Scenario
    recipes: tuple[Recipe, Recipe]  # each side's rule
    levels: tuple[str, str]
    firsts: tuple[Side, ...]  # who moves first, in rotation
    seed: int
    scripts: tuple[Path, ...] = ()  # the .py house rules that the user named

    def rules(self) -> tuple[Rule, Rule]:
        return rebuilt(self.recipes[0], self.scripts), rebuilt(self.recipes[1], self.scripts)

    def fight(self, number: int) -> Verdict:
        """A battle depends only on the series and its own number, never on which process fights it."""
        seeds = random.Random(f"{self.seed}/{number}")
        scenario = replace(self.scenario, first=self.firsts[number % len(self.firsts)])
        battle = Battle(scenario, self.rules(), seeds.getrandbits(SEED_BITS), computer=tuple(Side))
        levels = zip(Side, self.levels, strict=True)
        return play_out(
            battle, {side: make_player(level, seeds.getrandbits(SEED_BITS)) for side, level in levels}
        )

    def verdicts(self, battles: int, jobs: int) -> Iterator[Verdict]:
        jobs = min(jobs, battles)
        if jobs == 1:
            yield from map(self.fight, range(battles))
            return
        # Spawned, not forked: the same on every system, and safe beside SDL's and rich's threads.
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _take_on, (self,))
        try:
            batch = max(1, min(LARGEST_BATCH, battles // (4 * jobs)))
            yield from pool.map(_fight, range(battles), chunksize=batch)
        finally:
            pool.shutdown(cancel_futures=True)


# A worker is sent its series once, so that what it has cached about the board serves every battle.
_assigned: Series


def _take_on(series: Series) -> None:
    global _assigned
    _assigned = series
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer


def _fight(number: int) -> Verdict:
    return _assigned.fight(number)
