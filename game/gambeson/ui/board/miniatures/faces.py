"""What tells one fighter from another of its kind. It all follows from the name, so nothing is saved."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import Protocol, TypeVar

from gambeson.rules.sheet import Sheet

T = TypeVar("T")


class Hairdo(StrEnum):
    BRAIDS = "braids"
    MANE = "mane"
    PLAIT = "plait"
    BEARD = "beard"


class FaceMark(StrEnum):
    EYEPATCH = "eyepatch"
    WARPAINT = "warpaint"
    SCAR = "scar"


# Neighbours in each list are far apart, since numbered fighters take them in turn.
SKINS = ("#f6cbac", "#a06a46", "#e2a87e", "#74492f", "#c48c5e")
HAIRS = ("#2a2630", "#e6c068", "#5c3a22", "#b8401e", "#d9cdb4", "#8a5426")
CLOTHS = ("#4f7a3c", "#7c2c3c", "#d8ccae", "#3c3a42", "#8a6a44", "#6e4478", "#8d9488")  # none like a side's


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def sheet(self) -> Sheet: ...


def in_person(who: Named) -> Sheet:
    """The sheet to draw a fighter from. Several may share one, but each has a name of its own."""
    return _renamed(who.sheet, who.name or who.sheet.name)


@lru_cache(maxsize=256)
def _renamed(sheet: Sheet, name: str) -> Sheet:
    return replace(sheet, name=name)


def _split(name: str) -> tuple[str, int]:
    numbered = re.fullmatch(r"(.*) (\d{1,4})", name)
    return (numbered[1], int(numbered[2])) if numbered else (name, 0)


def allot(name: str, what: str, choices: Sequence[T]) -> T:
    """Goblin 1, Goblin 2 and so on take the choices in turn, and so differ in everything."""
    stem, number = _split(name)
    # Not hash(): a fighter keeps its face from one run to the next.
    lot = zlib.crc32(f"{stem} {what}".encode(errors="replace"))
    return choices[(lot + number) % len(choices)]


def hairdo_of(name: str) -> Hairdo | None:
    """Only numbered fighters grow beards: a name of one's own may be a woman's."""
    styles = [each for each in Hairdo if each is not Hairdo.BEARD or _split(name)[1]]
    return allot(name, "hairdo", [None, *styles])


def mark_of(name: str) -> FaceMark | None:
    return allot(name, "mark", (None, FaceMark.WARPAINT, FaceMark.SCAR, None, FaceMark.EYEPATCH, None))
