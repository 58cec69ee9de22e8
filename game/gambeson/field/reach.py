"""Which cells a melee weapon reaches. It is the same both ways."""

from functools import lru_cache

from gambeson.field.board import Board
from gambeson.field.geometry import FACINGS, Cell, ahead, steps_between
from gambeson.field.sight import line_of_fire


def within_reach(board: Board, start: Cell, end: Cell, reach: int) -> bool:
    """In a straight line, and across at most one level. Walls are left to `line_of_fire`."""
    in_line = (start[0] == end[0] or start[1] == end[1]) and steps_between(start, end) <= reach
    return in_line and abs(board.level(start) - board.level(end)) <= 1


@lru_cache(maxsize=16384)
def striking_cells(board: Board, cell: Cell, reach: int = 1) -> tuple[Cell, ...]:
    """Those that a fighter on this cell can strike, and be struck from."""
    near = (ahead(cell, way, cells) for cells in range(1, reach + 1) for way in FACINGS)
    return tuple(
        each
        for each in near
        if board.standable(each)
        and within_reach(board, each, cell, reach)
        and line_of_fire(board, each, cell)
    )
