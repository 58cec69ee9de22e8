"""Each of the player's settings, as people type it. Pydantic would delay the window, so it is kept out."""

import math
import re
from collections.abc import Callable, Iterable
from typing import Any

from gambeson.errors import BadInput

INSTANT = math.inf
LONGEST_SIDE = 16384


def plain(word: object) -> str:
    """Without its case or separators, so that "Full screen" is "full_screen"."""
    return re.sub(r"[\s_-]+", "", str(word)).casefold()


def spelt_as(word: str, known: Iterable[str]) -> str | None:
    return next((name for name in known if plain(name) == plain(word)), None)


def _between(least: float, most: float, besides: str = "") -> Callable[[Any], float]:
    def read(value: Any) -> float:
        typed = re.fullmatch(r"(\d*[.,]?\d+) ?([%x×]?)", str(value).strip().lower())
        number = float(typed[1].replace(",", ".")) / (100 if typed[2] == "%" else 1) if typed else math.nan
        if not least <= number <= most:
            raise BadInput(f"must be a number from {least} to {most}{besides}")
        return number

    return read


def _speed(value: Any) -> float:
    return INSTANT if plain(value) == "instant" else _between(0.25, 16, ', or "instant"')(value)


def _switch(value: Any) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise BadInput("must be true or false")
    return word in ("true", "yes", "on", "1")


def _size(value: Any) -> tuple[int, int]:
    typed = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    sides = re.fullmatch(r"\s*(\d{1,5})\s*[,xX×]\s*(\d{1,5})\s*", typed)
    if not (sides and all(0 < int(side) <= LONGEST_SIDE for side in sides.groups())):
        raise BadInput("must be a width and a height in pixels, such as [1600, 900]")
    return int(sides[1]), int(sides[2])


def _version(value: Any) -> int:
    if not (typed := re.fullmatch(r"([1-9]\d{0,8})(\.0)?", str(value).strip())):
        raise BadInput("must be a whole number, such as 1")
    return int(typed[1])


def key_list(value: Any) -> tuple[str, ...]:
    names = [value] if isinstance(value, str) else value
    if not (isinstance(names, list) and names and all(isinstance(name, str) for name in names)):
        raise BadInput('must be a list of keys, such as ["ctrl+z"]')
    return tuple(names)


READERS: dict[str, Callable[[Any], Any]] = {
    "version": _version,
    "volume": _between(0, 1),
    "ambience": _between(0, 1),
    "speed": _speed,
    "reduced_motion": _switch,
    "ui_scale": _between(0.5, 2),
    "full_screen": _switch,
    "window_size": _size,
    "tutorial_seen": _switch,
}
