"""Seeded play, for a duel with too many states to solve."""

from collections import Counter, deque
from math import inf, sqrt
from statistics import fmean

from gambeson.dice.played import SeededDice
from gambeson.lab.duels.bout import LONGEST_PLAYED, Bout
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.duels.playing import play
from gambeson.lab.intervals import Z
from gambeson.rules.house.script import script_of
from gambeson.rules.tracks import Status

MOST_DUELS = 10_000
MOST_DICE = 600_000  # long duels make do with fewer
MOST_SCRIPT_BLOWS = 8_000  # under a `.py` house rule, whose every blow is checked and so is slow


def sample(bout: Bout, duels: int = MOST_DUELS, seed: int = 0) -> DuelOdds:
    """A duel that outlasts `LONGEST_PLAYED` is unfinished, and leaves the mean length unknown."""
    dice, spent = SeededDice(f"duel {seed}"), 0
    fallen: Counter[tuple[bool, ...]] = Counter()
    lengths: list[int] = []
    scripted = script_of(bout.a.rule) or script_of(bout.b.rule)
    most_rounds = MOST_SCRIPT_BLOWS / (bout.a.sheet.attacks + bout.b.sheet.attacks) if scripted else inf
    while fallen.total() < duels and dice.drawn + spent < MOST_DICE and spent < most_rounds:
        (last,) = deque(play(bout, dice, LONGEST_PLAYED), maxlen=1)
        out = tuple(fighter.status is Status.OUT for fighter in last.after)
        fallen[out] += 1
        spent += last.round  # a rule may roll nothing
        if any(out):
            lengths.append(last.round)
    played, ended = fallen.total(), Counter(lengths)
    win_a, win_b, both_fall, unfinished = (
        fallen[out] / played for out in ((False, True), (True, False), (True, True), (False, False))
    )
    rounds = tuple(ended[length] / played for length in range(1, max(lengths, default=0) + 1))
    margin = Z * sqrt(0.25 / played)  # that of an even chance, which is the widest
    mean_rounds = None if unfinished else fmean(lengths)
    return DuelOdds(win_a, win_b, both_fall, 0.0, mean_rounds, rounds, played, margin, unfinished)
