"""The shape of a road: how many stops each leg has, and which lead to which."""

from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

FEWEST_LEGS, MOST_LEGS = 7, 9


class Waypoint(NamedTuple):
    """Where a stop will be."""

    id: int
    leg: int
    next: tuple[int, ...]


def forks(rng: Random) -> list[Waypoint]:
    """Leg by leg. Every place can be reached and leads on to the last, and no two ways cross."""
    legs = rng.randint(FEWEST_LEGS, MOST_LEGS)
    widths = [2, *(rng.choice((2, 2, 3)) for _ in range(legs - 2)), 1]
    firsts = [0, *accumulate(widths)]
    places = []
    for leg, (here, there) in enumerate(pairwise(widths)):
        ways = _ways(rng, here, there)
        for row in range(here):
            onward = tuple(firsts[leg + 1] + end for start, end in ways if start == row)
            places.append(Waypoint(firsts[leg] + row, leg, onward))
    return [*places, Waypoint(len(places), legs - 1, ())]


def _ways(rng: Random, here: int, there: int) -> list[tuple[int, int]]:
    """Pairs of rows, from the first of both legs to the last of both, moving one end at a time."""
    moves = [(1, 0)] * (here - 1) + [(0, 1)] * (there - 1)
    rng.shuffle(moves)
    return list(accumulate(moves, lambda way, move: (way[0] + move[0], way[1] + move[1]), initial=(0, 0)))
