"""Sweeps: as they were typed, and as a dial with its values."""

import re
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.lab.compare.dials import ALL, Dial, Matchup, dial_named
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet

LONGEST_SWEEP = 50
LARGEST_GRID = 400


def values_in(text: str) -> Sequence[object]:
    """Of LOW..HIGH, LOW..HIGH:STEP or A,B,C. A range that cannot be read has none."""
    if span := re.fullmatch(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})(?:\s*:\s*([1-9]\d{0,8}))?", text.strip()):
        low, high = sorted((int(span[1]), int(span[2])))
        return range(low, high + 1, int(span[3] or 1))
    return () if ".." in text else list(dict.fromkeys(items(text)))


class TypedSweep(NamedTuple):
    name: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "TypedSweep":
        name, _, given = (part.strip() for part in text.partition("="))
        if name and given.lower() == ALL:
            return cls(name, (ALL,))
        values = values_in(given)
        if not name or not 2 <= len(values) <= LONGEST_SWEEP:
            raise BadInput(
                f"--sweep takes NAME=LOW..HIGH, NAME=LOW..HIGH:STEP, NAME=A,B,C or NAME=all, "
                f"with 2 to {LONGEST_SWEEP} values, not {text!r}"
            )
        return cls(name, tuple(map(str, values)))


class Sweep(NamedTuple):
    dial: Dial
    values: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.dial.name


def typed_sweeps(texts: Sequence[str]) -> list[TypedSweep]:
    """None, one, or the two sides of a grid."""
    if len(texts) > 2:
        raise BadInput(f"--sweep can be given once, or twice for a grid, but not {len(texts)} times")
    return [TypedSweep.parse(text) for text in texts]


def dials_of(asked: Sequence[TypedSweep], rules: Sequence[Rule], sheets: Sequence[Sheet]) -> list[Dial]:
    try:
        dials = [dial_named(each.name, rules, sheets, each.values) for each in asked]
    except BadInput as error:
        raise error.within("--sweep") from None
    if len(set(dials)) < len(dials):
        raise BadInput(f"--sweep gives {dials[0].name} twice; list all its values in one")
    return dials


def sweeps_of(asked: Sequence[TypedSweep], dials: Sequence[Dial], matchups: Sequence[Matchup]) -> list[Sweep]:
    sweeps = [
        Sweep(dial, dial.every_value(matchups)[:LONGEST_SWEEP] if each.values == (ALL,) else each.values)
        for each, dial in zip(asked, dials, strict=True)
    ]
    if (points := prod(len(each.values) for each in sweeps)) > LARGEST_GRID:
        raise BadInput(f"--sweep: a grid has at most {LARGEST_GRID} points, not {points}")
    return sweeps


def items(text: str) -> list[str]:
    """A list's items. A comma inside a formula's brackets divides nothing."""
    found, depth = [""], 0
    for letter in text:
        depth = max(0, depth + (letter in "([") - (letter in ")]"))
        if letter == "," and not depth:
            found.append("")
        else:
            found[-1] += letter
    return [item.strip() for item in found if item.strip()]
