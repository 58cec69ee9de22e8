"""The cells that a burst or a line covers. Walls shelter what is behind them."""

from functools import lru_cache

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing, ahead, distance
from gambeson.field.sight import line_of_fire


def in_sight(board: Board, start: Cell, cell: Cell) -> bool:
    return cell in board.tiles and not board.tiles[cell].terrain.tall and line_of_fire(board, start, cell)


@lru_cache(maxsize=2048)
def burst(board: Board, centre: Cell, radius: int) -> tuple[Cell, ...]:
    x, y = centre
    columns = range(max(0, x - radius), min(board.width, x + radius + 1))
    rows = range(max(0, y - radius), min(board.height, y + radius + 1))
    square = ((column, row) for row in rows for column in columns)
    return tuple(
        cell for cell in square if distance(centre, cell) <= radius and in_sight(board, centre, cell)
    )


def ray(board: Board, start: Cell, direction: Facing, length: int) -> tuple[Cell, ...]:
    line = (ahead(start, direction, cells) for cells in range(1, length + 1))
    return tuple(cell for cell in line if in_sight(board, start, cell))
