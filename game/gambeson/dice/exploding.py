"""Exploding dice: a highest face is thrown again and added.

Play stops at the same depth as exact odds, so that the two cannot disagree.
"""

from functools import cache
from itertools import count

RAREST = 10**8  # a die is stopped less often than once in this many, so 100 dice less than once in a million

Run = tuple[int, ...]  # the faces that one die shows, one after another


@cache
def depth(sides: int) -> int:
    """How many times a die may be thrown again. The last throw stands, whatever it shows."""
    return next(again for again in count() if sides ** (again + 1) > RAREST) if sides > 1 else 0


@cache
def runs(sides: int, explodes: bool) -> dict[Run, int]:
    """All that one die can show, lowest first, with the ways to show it."""
    deepest = depth(sides) if explodes else 0
    return {
        (*[sides] * again, face): sides ** (deepest - again)
        for again in range(deepest + 1)
        for face in range(1, sides + (again == deepest))
    }
