"""Whether a change to some duels changes how they go."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice, zip_longest
from math import isclose

from gambeson.lab.duels.bout import Bout
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.duels.playing import UnrecordedDice, play
from gambeson.lab.duels.solving import solve

TRIAL_BEATS = 60
ROUNDING = 1e-12


def go_alike(
    known: Mapping[Bout, DuelOdds], changed: Mapping[Bout, Bout], solved: Callable[[Bout], DuelOdds] = solve
) -> bool:
    """Most changes show within a few attacks with the same dice. Only those that do not are solved."""
    return all(_play_alike(*pair) for pair in changed.items()) and all(
        _same(known[before], solved(after)) for before, after in changed.items()
    )


def _play_alike(one: Bout, other: Bout) -> bool:
    return all(a == b for a, b in islice(zip(_beats(one), _beats(other), strict=True), TRIAL_BEATS))


def _beats(bout: Bout) -> Iterator[object]:
    dice = UnrecordedDice("likeness")
    while True:
        for beat in play(bout, dice):
            yield beat.round, dice.drawn, [(each.state, each.status) for each in beat.after]


def _same(one: DuelOdds, other: DuelOdds) -> bool:
    figures = ((each.win_a, each.win_b, each.mean_rounds or 0, *each.rounds) for each in (one, other))
    return all(isclose(a, b, abs_tol=ROUNDING) for a, b in zip_longest(*figures, fillvalue=0.0))
