"""Seeded play, for a duel with too many states to solve."""

from collections import Counter
from math import inf, sqrt
from statistics import fmean

from gambeson.lab.duels.bout import LONGEST_PLAYED, Bout
from gambeson.lab.duels.budget import Budget
from gambeson.lab.duels.duel_odds import DuelOdds, Sighting
from gambeson.lab.duels.playing import UnrecordedDice, play_within
from gambeson.lab.intervals import Z
from gambeson.rules.tracks import Status

MOST_DUELS = 10_000


def sample(bout: Bout, duels: int = MOST_DUELS, seed: int = 0, budget: Budget | None = None) -> DuelOdds:
    """Duels are begun while the budget lasts. The last may overdraw it, or long ones would be too few.

    One that outlasts `LONGEST_PLAYED`, or alone takes the whole budget, is unfinished.
    """
    dice, budget = UnrecordedDice(f"duel {seed}"), budget or Budget(inf)
    fallen: Counter[tuple[bool, ...]] = Counter()
    lengths: list[int] = []
    sightings: set[Sighting] = set()
    whole = budget.left
    while not fallen or (fallen.total() < duels and budget.left > 0):
        for last in play_within(bout, dice, budget.part(whole), LONGEST_PLAYED):
            sightings.update(last.sightings)
        out = tuple(fighter.status is Status.OUT for fighter in last.after)
        fallen[out] += 1
        if any(out):
            lengths.append(last.round)
    played, ended = fallen.total(), Counter(lengths)
    win_a, win_b, both_fall, unfinished = (
        fallen[out] / played for out in ((False, True), (True, False), (True, True), (False, False))
    )
    rounds = tuple(ended[length] / played for length in range(1, max(lengths, default=0) + 1))
    margin = Z * sqrt(0.25 / played)  # that of an even chance, which is the widest
    mean_rounds = None if unfinished else fmean(lengths)
    return DuelOdds(
        win_a, win_b, both_fall, 0.0, mean_rounds, rounds, played, margin, unfinished, frozenset(sightings)
    )
