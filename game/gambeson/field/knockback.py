"""Where a push leads."""

from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing, ahead


class Ending(StrEnum):
    SLIDE = "slide"
    COLLISION = "collision"  # with a wall, the map's edge, higher ground or a fighter
    FALL = "fall"
    CHASM = "chasm"
    HOVER = "hover"  # a flier over a chasm comes straight back


class Landing(NamedTuple):
    ending: Ending
    cell: Cell  # the one pushed towards, which may be off the board
    levels: int = 0  # of a fall


def landing(board: Board, start: Cell, direction: Facing, fighters: Container[Cell], flying: bool) -> Landing:
    cell = ahead(start, direction)
    here, there = board.tiles[start], board.tiles.get(cell)
    if there and there.chasm:
        return Landing(Ending.HOVER if flying else Ending.CHASM, cell)
    if there is None or there.terrain.blocked or there.level > here.level:
        return Landing(Ending.COLLISION, cell)
    drop = here.level - there.level
    if drop > (here.stairs or there.stairs) and not flying:
        return Landing(Ending.FALL, cell, drop)
    return Landing(Ending.COLLISION if cell in fighters else Ending.SLIDE, cell)


def nearest_free(board: Board, to: Cell, fighters: Container[Cell]) -> Cell:
    """Where one who fell onto another ends up: the nearest free cell, by preference no higher."""

    def remoteness(cell: Cell) -> tuple[int, int, Cell]:
        rise = board.level(cell) - board.level(to)
        return (cell[0] - to[0]) ** 2 + (cell[1] - to[1]) ** 2 + 4 * max(0, rise), abs(rise), cell

    return min(
        (cell for cell in board.tiles if board.standable(cell) and cell not in fighters), key=remoteness
    )
