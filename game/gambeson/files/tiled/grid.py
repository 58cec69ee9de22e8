"""Tiled's three measures: cells, the screen's pixels, and the units that objects are saved in."""

import math
from typing import NamedTuple

Point = tuple[float, float]

FINE = 1e6  # places along a cell; `round(x, 6)` goes by way of text, and is several times slower


class Grid(NamedTuple):
    """The screen's origin is the top corner of cell (0, 0)."""

    tile_width: int
    tile_height: int
    isometric: bool

    def to_screen(self, x: float, y: float) -> Point:
        """From objects' units. Isometric maps measure both axes by the tile's height."""
        if not self.isometric:
            return x, y
        return (x - y) * self.tile_width / self.tile_height / 2, (x + y) / 2

    def to_cells(self, x: float, y: float) -> Point:
        """From the screen. Rounding keeps a point from slipping over the grid line that it was snapped to."""
        across, down = x / self.tile_width, y / self.tile_height
        if self.isometric:
            across, down = down + across, down - across
        return round(across * FINE) / FINE, round(down * FINE) / FINE

    def from_cells(self, column: float, row: float) -> Point:
        if self.isometric:
            column, row = (column - row) / 2, (column + row) / 2
        return column * self.tile_width, row * self.tile_height

    @property
    def tile_anchor(self) -> Point:
        """Where the bottom left of a tile's picture goes in cell (0, 0)."""
        return -self.tile_width / 2 if self.isometric else 0, self.tile_height


def placed(points: list[Point], origin: Point, degrees: float = 0) -> list[Point]:
    """Points turned clockwise about (0, 0), which is then moved to the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos) for x, y in points]
