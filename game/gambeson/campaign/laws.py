"""The laws of armor that a land can have: rules of the book, chosen to reward different gear."""

from collections.abc import Collection
from enum import StrEnum
from functools import cache
from random import Random
from typing import NamedTuple

from gambeson.files.reading import read_toml
from gambeson.rules.catalog import find_rule
from gambeson.rules.rule import Rule
from gambeson.shipped import MAPS


class Plate(StrEnum):
    """What heavy armor is under a law, once its weight and its price are counted."""

    FORTUNE = "fortune"
    FAIR = "fair"
    TRAP = "trap"


class Law(NamedTuple):
    id: str
    name: str
    rule: Rule
    line: str  # what to wear and wield under it
    favors: str = ""  # the same in two or three words
    plate: Plate | None = None  # None for a rule that is no land's law


@cache
def laws() -> dict[str, Law]:
    return {
        law_id: Law(
            law_id,
            told["name"],
            find_rule(told["rule"], told.get("settings")),
            told["line"],
            told["favors"],
            Plate(told["plate"]),
        )
        for law_id, told in read_toml(MAPS / "campaign" / "laws.toml").items()
    }


def law_of(rule: Rule) -> Law:
    """Any other rule, such as one chosen for the whole road, goes by its own name and tip."""
    known = (law for law in laws().values() if law.rule is rule)
    return next(known, Law(rule.id, rule.name, rule, rule.tip or rule.motto or rule.summary))


def draw_law(random: Random, neighbours: Collection[Law] = (), used: Collection[Law] = ()) -> Law:
    """No neighbour's own. If it can, it treats plate unlike theirs, and is new to the road."""

    def sameness(law: Law) -> tuple[bool, int, int]:
        alike = sum(law.plate is each.plate for each in neighbours)
        return law in neighbours, alike, sum(law == each for each in used)

    least = min(map(sameness, laws().values()))
    return random.choice([law for law in laws().values() if sameness(law) == least])
