"""A scenario as JSON. Its board is a list of the different tiles, and rows of numbers into that."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from gambeson.battle.scenario import Placement, Scenario
from gambeson.errors import BadInput
from gambeson.field.board import Board, Tile
from gambeson.files.house_rules import id_of
from gambeson.files.saves.codec import Codec, converted, many, table, whole
from gambeson.files.saves.derived import by_fields, form_of
from gambeson.files.saves.tables import KnownTables, Written
from gambeson.files.squads import MOST_FIGHTERS
from gambeson.files.tiled.limits import LONGEST_SIDE
from gambeson.rules.field_settings import FieldSettings


def _write_board(board: Board, _: Written) -> dict[str, Any]:
    numbers: dict[Tile, int] = {}
    rows: list[list[int | None]] = [[None] * board.width for _ in range(board.height)]
    for (x, y), tile in sorted(board.tiles.items()):
        rows[y][x] = numbers.setdefault(tile, len(numbers))
    return {"tiles": tuple(numbers), "rows": tuple(map(tuple, rows))}


def _read_board(written: dict[str, Any], known: KnownTables) -> Board:
    tiles, rows = written["tiles"], written["rows"]
    if len(set(map(len, rows))) > 1:
        raise BadInput("its rows differ in length")
    numbers = {(x, y): each for y, row in enumerate(rows) for x, each in enumerate(row) if each is not None}
    if not numbers:
        raise BadInput("it has no cells")
    if (highest := max(numbers.values())) >= len(tiles):
        raise BadInput(f"there is no tiles[{highest}]")
    known.tiles = {cell: tiles[number] for cell, number in numbers.items()}
    return Board(len(rows[0]), len(rows), known.tiles)


def _checked(scenario: Scenario, _: KnownTables) -> Scenario:
    FieldSettings(dict(scenario.settings))
    return scenario


def _without_paths(scenario: Scenario, _: Written) -> Scenario:
    """A rule beside the map goes by its id. Warnings are about the map's files, and quote their paths."""
    # A Windows path takes either slash, and an older save may come from any system.
    rule, rule_b = (
        id_of(PureWindowsPath(each)) if PureWindowsPath(each).suffix else each
        for each in (scenario.rule, scenario.rule_b)
    )
    return replace(scenario, rule=rule, rule_b=rule_b, warnings=())


_ROWS = many(many(whole(0) | None, 1, LONGEST_SIDE), 1, LONGEST_SIDE)
_BOARD = converted(table({"tiles": many(form_of(Tile)), "rows": _ROWS}), _read_board, _write_board)
_FIELDS = by_fields(Scenario, board=_BOARD, placements=many(form_of(Placement), most=MOST_FIGHTERS))
SCENARIO = Codec(converted(_FIELDS, _checked, _without_paths))
