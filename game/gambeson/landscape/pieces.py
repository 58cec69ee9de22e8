"""The set pieces that maps are put together from, as drawn in assets/set_pieces."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from gambeson.field.geometry import Cell
from gambeson.shipped import ASSETS

BLANK, HEART, DOOR = "?", "@", "+"
TALL = "#IT"


class PlanCell(NamedTuple):
    cell: Cell
    sign: str
    level: int


class SetPiece(NamedTuple):
    marks: tuple[PlanCell, ...]
    width: int
    height: int
    floor: str = ""  # under what is built; by default the country's turf
    name: str = ""
    words: str = ""
    advice: str = ""

    @property
    def tall(self) -> bool:
        return any(mark.sign in TALL for mark in self.marks)

    def flipped(self) -> "SetPiece":
        marks = (mark._replace(cell=(self.width - 1 - mark.cell[0], mark.cell[1])) for mark in self.marks)
        return self._replace(marks=tuple(marks))

    def transposed(self) -> "SetPiece":
        marks = (mark._replace(cell=(mark.cell[1], mark.cell[0])) for mark in self.marks)
        return self._replace(marks=tuple(marks), width=self.height, height=self.width)


class Barrier(NamedTuple):
    words: str
    advice: str
    north: int  # the level of the land on that hand
    south: int
    straight: bool
    one_sided: bool
    ways: tuple[SetPiece, ...]
    byways: tuple[SetPiece, ...]
    stretches: tuple[SetPiece, ...]


@cache
def pieces(kind: str, country: str) -> tuple[SetPiece, ...]:
    """The `seats`, `centres` or `nooks` of a country."""
    return tuple(map(_piece, _tables(kind, country)))


@cache
def barriers(country: str) -> tuple[Barrier, ...]:
    return tuple(map(_barrier, _tables("barriers", country)))


def _tables(kind: str, country: str) -> list[dict[str, Any]]:
    tables = tomllib.loads((ASSETS / "set_pieces" / f"{kind}.toml").read_text(encoding="utf-8"))
    return [table for table in tables.values() if country in table["countries"]]


def _piece(table: dict[str, Any]) -> SetPiece:
    rows = [line.split() for line in table["plan"].splitlines()]
    marks = tuple(
        PlanCell((x, y), token[0], int(token[1:] or 0))
        for y, row in enumerate(rows)
        for x, token in enumerate(row)
        if token != BLANK
    )
    texts = {key: table.get(key, "") for key in ("floor", "name", "words", "advice")}
    return SetPiece(marks, len(rows[0]), len(rows), **texts)


def _barrier(table: dict[str, Any]) -> Barrier:
    shared = {"floor": table.get("floor", "")}
    return Barrier(
        table["words"],
        table["advice"],
        table["north"],
        table["south"],
        table.get("straight", False),
        table.get("one_sided", False),
        tuple(_piece(shared | each) for each in table["ways"]),
        tuple(_piece(shared | each) for each in table["byways"]),
        tuple(_piece(shared | {"plan": plan}) for plan in table["stretches"]),
    )
