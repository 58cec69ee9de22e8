"""Dice as people write them ("2d6", "1d12+1d4", "1d12+1"), and the dice chain."""

import re
from typing import NamedTuple

from gambeson.errors import BadInput

MOST_DICE = 100
MOST_SIDES = 100
HIGHEST = 600  # of all the dice, or of the bonus. Exact odds have to follow every total
LONGEST = 1000  # characters

_PART = re.compile(r"([+-]?)(?:([0-9]{0,6})d([0-9]{1,6})|([0-9]{1,6}))")


class Handful(NamedTuple):
    """Dice thrown together: the sides of each, largest first, and a flat bonus."""

    sides: tuple[int, ...]
    bonus: int = 0

    @property
    def highest(self) -> int:
        return sum(self.sides) + self.bonus

    @property
    def mean(self) -> float:
        return (sum(self.sides) + len(self.sides)) / 2 + self.bonus

    def stepped(self, steps: int) -> "Handful":
        """These dice moved along the dice chain. Dice that are not on it stay as they are."""
        if self not in CHAIN:
            return self
        return CHAIN[max(0, min(len(CHAIN) - 1, CHAIN.index(self) + steps))]

    def __str__(self) -> str:
        dice = "+".join(f"{self.sides.count(sides)}d{sides}" for sides in dict.fromkeys(self.sides))
        if not dice:
            return str(self.bonus)
        return f"{dice}{self.bonus:+}" if self.bonus else dice


def d(sides: int, count: int = 1) -> Handful:
    """`d(6, 3)` is 3d6."""
    return Handful((sides,) * count)


def parse_dice(text: str) -> Handful:
    """Read dice notation, whatever its case and the spaces around its signs."""
    if len(text) > LONGEST:
        raise BadInput(f"dice are written in at most {LONGEST:,} characters, and these take {len(text):,}")
    compact = re.sub(r"\s*([+d-])\s*", r"\1", re.sub("[−–]", "-", text).strip().lower())
    parts = list(_PART.finditer(compact))
    whole = "".join(part[0] for part in parts) == compact and all(part[1] for part in parts[1:])
    if not parts or not whole:
        raise BadInput(f'{text!r} is not dice; write them like "1d8", "2d6" or "1d12+1"')
    sides: list[int] = []
    bonus = 0
    for sign, count, faces, flat in (part.groups() for part in parts):
        if flat:
            bonus += int(sign + flat)
        elif sign == "-":
            raise BadInput(f"{text!r} subtracts dice; only a plain number can be subtracted")
        elif not 1 <= int(faces) <= MOST_SIDES:
            raise BadInput(f"{text!r} has a die of {faces} sides; dice have 1 to {MOST_SIDES}")
        elif not 1 <= int(count or 1) <= MOST_DICE - len(sides):
            raise BadInput(f"{text!r} must roll 1 to {MOST_DICE} dice")
        else:
            sides += [int(faces)] * int(count or 1)
    if sum(sides) > HIGHEST:
        raise BadInput(f"{text!r} can roll {sum(sides):,}; the limit is {HIGHEST}, as on 100d6")
    if abs(bonus) > HIGHEST:
        raise BadInput(f"{text!r} adds {bonus:,}; the limit is {HIGHEST} either way")
    return Handful(tuple(sorted(sides, reverse=True)), bonus)


_LINKS = "1 1d3 1d4 1d6 1d8 1d10 1d12 1d12+1 1d12+1d3 1d12+1d4 1d12+1d6 1d12+1d8 1d12+1d10 2d12"
CHAIN = tuple(parse_dice(link) for link in _LINKS.split())
