"""The story that ships with the game: its text, its people and its maps."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gambeson.files.reading import read_toml
from gambeson.files.sheets import load_fighter
from gambeson.rules.printed import altered
from gambeson.rules.sheet import Armor, Sheet
from gambeson.shipped import MAPS

FOLDER = MAPS / "campaign"


class Person(NamedTuple):
    """One who sets out with the band, or may join it."""

    name: str
    fighter: str
    sheet: Sheet


class Latecomer(NamedTuple):
    """A foe on a chapter's map who is only there once so many days have been spent."""

    name: str
    day: int


class Chapter(NamedTuple):
    title: str
    place: str
    before: str
    after: str
    map: Path
    latecomers: tuple[Latecomer, ...]
    recruit: Person | None


class Story(NamedTuple):
    title: str
    opening: str
    victory: str
    defeat: str
    too_late: str  # the defeat of a band that has no day left to try again
    days: int
    rule: str  # the id of the one that is offered first
    band: tuple[Person, ...]
    chapters: tuple[Chapter, ...]


@cache
def story() -> Story:
    told = read_toml(FOLDER / "story.toml")
    told["band"] = tuple(map(_person, told["band"]))
    told["chapters"] = tuple(map(_chapter, told["chapters"]))
    return Story(**told)


def _chapter(told: dict[str, Any]) -> Chapter:
    return Chapter(
        told["title"],
        told["place"],
        told["before"],
        told["after"],
        FOLDER / told["map"],
        tuple(Latecomer(name, day) for name, day in told.get("latecomers", {}).items()),
        _person(told["recruit"]) if "recruit" in told else None,
    )


def _person(told: dict[str, Any]) -> Person:
    sheet = load_fighter(told["fighter"])
    armor = Armor(told.get("armor", sheet.armor))
    return Person(
        told["name"],
        told["fighter"],
        altered(sheet, armor=armor, level=told.get("level", sheet.level), about=told["about"]),
    )
