"""Single cells as people fill them: "13 (hide)", "22 (5d8)", "1/4", "30 ft., fly 60 ft."."""

import re
from datetime import date, timedelta
from fractions import Fraction

from gambeson.dice.notation import Handful, parse_dice
from gambeson.errors import BadInput

DICE = re.compile(r"(?<![a-z])\d*d\d+(?:\s*[+-]\s*\d+(?:d\d+)?)*", re.IGNORECASE)
CELLS_IN = {"cells": 1.0, "feet": 1 / 5, "metres": 1 / 1.5}

_LEADING = re.compile(r"([+-]?) ?(\d{1,9})(?:[.,]0{1,2})?\s*(\*+|[(\[].*|(?![dD]\d)[a-zA-Z]\D*)?")
_DISTANCE = re.compile(r"(\d{1,6}(?:[.,]\d{1,2})?)\s*('|f(?:ee|oo)?t\b|m\b|met|sq|cell|hex)?", re.IGNORECASE)
_UNITS = {"'": "feet", "f": "feet", "m": "metres", "s": "cells", "c": "cells", "h": "cells"}
_MONTHS = {"jan": 1, "feb": 2, "mar": 3, "apr": 4, "jun": 6, "aug": 8}
_EXCEL_EPOCH = date(1899, 12, 30)


def leading_number(cell: str) -> int | None:
    """The whole number in "13", "+4", "13.0" or "13 (hide)"."""
    found = _LEADING.fullmatch(cell)
    return int(found[1] + found[2]) if found else None


def wordy(cell: str) -> bool:
    return leading_number(cell) is None and bool(re.search(r"[^\W\d]", cell))


def number(cell: str) -> int:
    found = leading_number(cell)
    if found is None:
        raise BadInput(f"{cell!r} is not a whole number")
    return found


def bracketed(cell: str) -> int | None:
    """The second number of "7 [12]" or "18 (+4)"."""
    found = re.fullmatch(r"[+-]?\d+ ?[(\[]([+-]?\d{1,9})[)\]]", cell)
    return int(found[1]) if found else None


def hit_points(cell: str) -> int:
    """The printed number, or else the mean of the dice."""
    if leading_number(cell) is None and (dice := DICE.match(cell)):
        printed = re.fullmatch(r" ?\((\d{1,9})\)", cell[dice.end() :])
        return int(printed[1]) if printed else max(1, int(parse_dice(dice[0]).mean))
    return number(cell)


def hit_dice(cell: str) -> tuple[int, int]:
    """How many there are in "3+1", "1/2" or "5d8", and their mean. They are d8s unless it says otherwise."""
    if dice := DICE.match(cell):
        return len(parse_dice(dice[0]).sides), hit_points(cell)
    if found := re.fullmatch(r"(\d{1,3})(?: ?([+-]) ?(\d{1,3}))?\**(?: ?\((\d{1,4}) ?(?:hp)?\))?", cell):
        mean = int(int(found[1]) * 4.5) + (int(found[2] + found[3]) if found[2] else 0)
        return int(found[1]), int(found[4] or max(1, mean))
    return 1, max(1, int(rating(cell) * 4.5))


def damage(cell: str) -> Handful:
    """From "2d6+2", "9 (2d6+2)", a plain number, or a span such as "2-8"."""
    if dice := DICE.search(cell):
        return parse_dice(dice[0])
    cell = re.sub(r"(?<=\d) ?\+ ?[^\W\d]\D*$", "", cell)  # "+ poison" is no part of the number
    if span := re.fullmatch(r"([1-9]\d?) ?- ?(\d{1,3})(?: \D*)?", cell):
        low, high = int(span[1]), int(span[2])
        return parse_dice(f"{low}d{high // low}" if high % low == 0 else f"1d{high - low + 1}+{low - 1}")
    if leading_number(cell) is None:
        raise BadInput(f'{cell!r} is not damage; write it like "2d6+2" or "9 (2d6+2)"')
    return parse_dice(str(number(cell)))


def rating(cell: str) -> Fraction:
    """A challenge rating. A spreadsheet takes 1/4 for a date: the 4th of January or the 1st of April."""
    text = re.sub(r"^cr ?|\s*\(.*", "", cell.casefold())
    if re.fullmatch(r"\d{1,2}([.,]\d{1,17})?|\d/[1-9]", text):
        return Fraction(text.replace(",", ".")).limit_denominator(8)
    if re.fullmatch(r"[3-6]\d{4}", text):  # that date, shown as a number
        text = str(_EXCEL_EPOCH + timedelta(int(text)))
    parts = [
        _MONTHS.get(part[:3], part) for part in re.findall(r"\d+|[a-z]+", re.sub(r"[ t]\d+:.*", "", text))
    ]
    day_and_month = [int(part) for part in parts if str(part).isdecimal() and len(str(part)) <= 2][:2]
    if len(day_and_month) == 2 and min(day_and_month) == 1 and max(day_and_month) in (2, 3, 4, 6, 8):
        return Fraction(1, max(day_and_month))
    raise BadInput(f'{cell!r} is not a rating such as "3" or "1/4"')


def distances(cell: str) -> tuple[list[float], str]:
    """Its numbers, and their unit if it gives one."""
    found = _DISTANCE.findall(cell)
    unit = next((_UNITS[word[0].lower()] for _, word in found if word), "")
    return [float(figure.replace(",", ".")) for figure, _ in found], unit


def in_cells(cell: str, unit: str) -> tuple[int, ...]:
    figures, own_unit = distances(cell)
    if not figures or cell.startswith("-"):
        raise BadInput(f'{cell!r} is not a distance such as "30 ft" or "6 cells"')
    return tuple(round(figure * CELLS_IN[own_unit or unit or "cells"]) for figure in figures)


def speeds(cell: str, unit: str) -> dict[str, int]:
    """In cells, by way of moving. Of "120' (40')" the second is the one for a fight."""
    found: dict[str, int] = {}
    for part in filter(str.strip, re.split(r",(?!\d\b)|[;/]", cell)):
        way = re.search(r"fly|swim|climb|burrow", part.casefold())
        found.setdefault(way[0] if way else "walk", in_cells(part, distances(cell)[1] or unit)[-1])
    return found


def listed(cell: str, separators: str = ",;") -> list[str]:
    """Its parts. A separator within brackets parts nothing."""
    parts = re.findall(rf"(?:\([^)]*\)|[^{separators}])+", cell)
    return [part.strip() for part in parts if part.strip()]
