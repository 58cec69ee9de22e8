"""Line of fire and cover. The arithmetic is exact, so both are the same from either end and in any mirror."""

from bisect import bisect_left
from collections.abc import Container
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, distance
from gambeson.field.terrain import WALL_LEVELS

LOOKS_OVER = 2  # levels above an obstacle from which it hides nothing


class Crossing(NamedTuple):
    """A stretch of a line, in parts of `whole`: through one cell, or between two that touch at a corner."""

    cells: tuple[Cell, ...]  # as offsets from the line's start
    enters: int
    leaves: int
    whole: int


@lru_cache(maxsize=2048)
def crossings(dx: int, dy: int) -> tuple[Crossing, ...]:
    """What the line from the middle of one cell to the middle of another passes, without those two."""
    whole = 2 * lcm(dx or 1, dy or 1)
    east = {int(Fraction(2 * i + 1, 2 * abs(dx)) * whole) for i in range(abs(dx))}
    south = {int(Fraction(2 * i + 1, 2 * abs(dy)) * whole) for i in range(abs(dy))}
    step_x, step_y = (1 if dx > 0 else -1), (1 if dy > 0 else -1)
    borders = sorted(east | south)
    found = []
    x = y = 0
    for border, following in zip(borders, [*borders[1:], None], strict=False):
        if border in east and border in south:
            found.append(Crossing(((x + step_x, y), (x, y + step_y)), border, border, whole))
        x += step_x * (border in east)
        y += step_y * (border in south)
        if following is not None:
            found.append(Crossing(((x, y),), border, following, whole))
    return tuple(found)


@lru_cache(maxsize=32768)
def line_of_fire(board: Board, start: Cell, end: Cell) -> bool:
    """Whether a line from one level above `start` to one level above `end` clears walls and ground."""
    x, y = start
    eye, rise = board.level(start) + 1, board.level(end) - board.level(start)
    for cells, enters, leaves, whole in crossings(end[0] - x, end[1] - y):
        lowest = eye * whole + min(rise * enters, rise * leaves)
        if all(_top(board, (x + dx, y + dy)) * whole > lowest for dx, dy in cells):
            return False
    return True


def _top(board: Board, cell: Cell) -> int:
    tile = board.tiles.get(cell)
    if tile is None or tile.chasm:
        return -1
    return tile.level + WALL_LEVELS * (tile.terrain.tall and tile.terrain.blocked)


class Sightline(NamedTuple):
    """What the ground makes of an attack from one cell on another, whoever stands where."""

    clear: bool
    length: int  # for range bands: a cell shorter for each level that the attacker stands above
    downhill: bool
    shelter: int  # from the ground alone
    screens: tuple[tuple[Cell, ...], ...]  # each gives light cover if fighters stand on all of it

    def band(self, bands: tuple[int, ...]) -> int | None:
        """Which of a missile's bands a shot along it falls in. None if it is blocked, or too long."""
        band = bisect_left(bands, self.length)
        return band if self.clear and band < len(bands) else None

    def cover(self, fighters: Container[Cell]) -> int:
        """0 for none, 1 for light and 2 for heavy. `fighters` are the cells that others stand on."""
        if not self.shelter:
            for screen in self.screens:
                if screen[0] in fighters and screen[-1] in fighters:
                    return 1
        return self.shelter


@lru_cache(maxsize=32768)
def line_between(board: Board, attacker: Cell, target: Cell) -> Sightline:
    x, y = target
    shelter, screens = board.tiles[target].terrain.cover, []
    for crossing in _beside(attacker[0] - x, attacker[1] - y):
        cells = [(x + dx, y + dy) for dx, dy in crossing]
        shelter = max(shelter, min(_shelter(board, cell, attacker, target, ()) for cell in cells))
        if all(_shelter(board, cell, attacker, target, cells) for cell in cells):
            screens.append(tuple(cell for cell in cells if board.standable(cell)))
    height = max(0, board.level(attacker) - board.level(target))
    clear, length = line_of_fire(board, attacker, target), distance(attacker, target) - height
    return Sightline(clear, length, height > 0, shelter, tuple(filter(None, screens)))


@lru_cache(maxsize=2048)
def _beside(dx: int, dy: int) -> tuple[tuple[Cell, ...], ...]:
    near = (crossing.cells for crossing in crossings(dx, dy)[:3])
    return tuple(cells for cells in near if all(abs(x) <= 1 and abs(y) <= 1 for x, y in cells))


def _shelter(board: Board, cell: Cell, attacker: Cell, target: Cell, fighters: Container[Cell]) -> int:
    tile = board.tiles.get(cell)
    if tile is None or tile.level < board.level(target) or board.level(attacker) >= tile.level + LOOKS_OVER:
        return 0
    return tile.terrain.cover if tile.terrain.blocked else int(cell in fighters)
