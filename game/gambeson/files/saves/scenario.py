"""A scenario as JSON. Its board is a list of the different tiles, and rows of numbers into that."""

from typing import Any

from gambeson.battle.scenario import Placement, Scenario
from gambeson.errors import BadInput
from gambeson.field.board import Board, Tile
from gambeson.files.saves.shapes import Member, many, optional, table, whole
from gambeson.files.saves.tables import Known, Written
from gambeson.files.saves.values import LARGEST_PICTURE, shape_of, spelt_out
from gambeson.files.squads import MOST_FIGHTERS
from gambeson.files.tiled.limits import LONGEST_SIDE
from gambeson.rules.field_settings import FieldSettings


def _write_board(board: Board, tables: Written) -> dict[str, Any]:
    numbers: dict[Tile, int] = {}
    rows: list[list[int | None]] = [[None] * board.width for _ in range(board.height)]
    for (x, y), tile in sorted(board.tiles.items()):
        rows[y][x] = numbers.setdefault(tile, len(numbers))
    return {"tiles": [_with_kept_pictures(tile, tables) for tile in numbers], "rows": rows}


def _with_kept_pictures(tile: Tile, tables: Written) -> Tile:
    kept = (each for each in tile.pictures if each.path in tables.images)
    return tile._replace(
        pictures=tuple(
            each for each in kept if 0 < min(each.rect[2:]) <= max(each.rect[2:]) <= LARGEST_PICTURE
        )
    )


def _read_board(written: dict[str, Any], known: Known) -> Board:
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


def _checked(scenario: Scenario, _: Known) -> Scenario:
    FieldSettings(dict(scenario.settings))
    return scenario


_ROWS = many(many(optional(whole(0)), 1, LONGEST_SIDE), 1, LONGEST_SIDE)
_BOARD = table([Member("tiles", many(shape_of(Tile))), Member("rows", _ROWS)]).then(_read_board, _write_board)
SCENARIO = spelt_out(Scenario, board=_BOARD, placements=many(shape_of(Placement), most=MOST_FIGHTERS)).then(
    _checked
)
