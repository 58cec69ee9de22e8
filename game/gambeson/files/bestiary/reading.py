"""A bestiary's file as a list of entries, each of which can fail alone."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gambeson.errors import BadInput
from gambeson.files.bestiary.columns import Headers, read_columns
from gambeson.files.bestiary.grids import (
    MOST_COLUMNS,
    MOST_MONSTERS,
    MOST_TITLE_ROWS,
    Worksheet,
    plain,
    read_grids,
    too_many,
)
from gambeson.files.bestiary.monster import Monster
from gambeson.files.bestiary.rows import MonsterRow, row_monster
from gambeson.files.bestiary.srd import srd_monster
from gambeson.files.reading import is_file, read_text

TABLES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")


class BestiaryEntry(NamedTuple):
    name: str
    place: str  # such as "row 7"
    monster: Callable[[], Monster]


def is_bestiary(path: Path) -> bool:
    """Whether it means to be one, as opposed to a map that Tiled saved as JSON."""
    if path.suffix.lower() == ".json" and is_file(path):
        with suppress(OSError), path.open("rb") as file:
            start = file.read(4096)
            return start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"[") or b'"hit_points"' in start
    return path.suffix.lower() in TABLES


def read_entries(path: Path, told: Mapping[str, str], warnings: list[str]) -> list[BestiaryEntry]:
    headers = Headers(told)
    if path.suffix.lower() == ".json":
        warnings += [f"--column {header} has no effect on a JSON file" for header in told]
        entries = _json_entries(path)
    else:
        entries = _table_entries(read_grids(path, headers.likeness), headers, warnings)
    if len(entries) > MOST_MONSTERS:
        raise too_many()
    if not entries:
        raise BadInput("there are no monsters in it")
    return entries


def _json_entries(path: Path) -> list[BestiaryEntry]:
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise BadInput(f"line {error.lineno} is not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise BadInput("it is nested too deeply, or has too long a number") from None
    listed = document if isinstance(document, list) else [document]
    return [
        BestiaryEntry(
            str(each.get("name", "")) if isinstance(each, dict) else "",
            f"entry {number}",
            partial(srd_monster, each),
        )
        for number, each in enumerate(listed[: MOST_MONSTERS + 1], 1)
    ]


def _table_entries(grids: list[Worksheet], headers: Headers, warnings: list[str]) -> list[BestiaryEntry]:
    tables = []
    for grid in grids:
        top = max(grid.lines[:MOST_TITLE_ROWS], key=lambda line: headers.likeness(line.cells), default=None)
        if top and headers.likeness(top.cells) >= 2:
            tables.append(grid._replace(lines=grid.lines[grid.lines.index(top) :]))
        elif grid.lines and len(grids) > 1:
            warnings.append(f"worksheet {grid.title!r} is not read, since it has no header row")
    if not tables:
        raise BadInput(
            "no header row was found. A table needs one with columns such as Name, AC, HP and Damage;"
            " --column HEADER=KEY says what other headers mean"
        )
    every_header = [header for table in tables for header in table.lines[0].cells]
    for header in headers.unused(every_header):
        raise BadInput(f"--column {header}: there is no such column, only {', '.join(every_header)}")
    entries: list[BestiaryEntry] = []
    refusals = []
    for table in tables:
        where = f"worksheet {table.title!r}" if len(tables) > 1 else ""
        try:
            entries += _rows(table, where, headers, warnings)
        except BadInput as error:
            refusals.append(error.within(where) if where else error)
    if len(refusals) == len(tables):
        raise refusals[0]
    warnings += [f"not read: {refusal}" for refusal in refusals]
    return entries


def _rows(table: Worksheet, where: str, headers: Headers, warnings: list[str]) -> list[BestiaryEntry]:
    top, *below = table.lines
    if len(top.cells) > MOST_COLUMNS:
        raise BadInput(f"it has more than the limit of {MOST_COLUMNS} columns")
    lines = [line for line in below if line.cells != top.cells]
    plains = [[plain(cell) for cell in line.cells] for line in lines]
    # In a text file, a row that is longer than the header has had its cells shifted by a stray separator.
    width = max(len(line.cells) for line in table.lines) if table.title else len(top.cells)
    fitting = [cells for cells in plains if len(cells) <= width]
    columns = read_columns(headers, top.cells + [""] * (width - len(top.cells)), fitting, warnings)
    for keys, what in (
        (("ac",), "armor class"),
        (("hp", "hd"), "hit points"),
        (("to_hit", "thac0", "weapon"), "to-hit bonus"),
    ):
        if not columns.keys() & keys:
            warnings.append(f"there is no column for {what}, so the game's own formulas stand in")

    if "ac" in columns and "armor" in columns:
        warnings.append(
            f"the armor class decides a monster's armor, so {columns['armor'].header!r} only adds shields"
        )

    def monster(row: MonsterRow, cell_count: int) -> Monster:
        if cell_count > width:
            raise BadInput(
                f"it has {cell_count} cells under {width} headers; quote a cell that holds a separator"
            )
        return row_monster(row)

    entries = []
    for line, cells in zip(lines, plains, strict=True):
        row = MonsterRow(columns, line.cells, cells)
        entries.append(
            BestiaryEntry(row.name, f"{where} row {line.number}".strip(), partial(monster, row, len(cells)))
        )
    return entries
