"""The isometric projection, and the measures that the scenery is built to.

Three spaces are in use. The board's (x, y) is the map's own. The view's (u, v) is the board after the
camera's quarter turns: u runs to the screen's lower right and v to its lower left. Canvas pixels are
the projected view before panning, with the centre of view cell (0, 0) at the origin. Heights are in cells.
"""

from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]  # single precision, for speed
Number = TypeVar("Number", float, Floats)

CELL = 116  # a cell's width in pixels at zoom 1
RISE = 0.6124  # how far up the screen one cell of height reaches, in cell widths
LEVEL = 0.38  # the height of one level
FOOT = -0.45  # the top of the plinth
DEEP = -3.2  # where a chasm's walls are lost in the dark
WATERLINE = -0.14  # the surface of water, from its tile's level
SUN_SLANT = (-0.2, 0.775)  # how far towards the sun a ray moves, in u and v, as it climbs one cell


class Turn(NamedTuple):
    """A board of some size, seen after some quarter turns clockwise."""

    width: int
    height: int
    quarters: int

    @property
    def size(self) -> tuple[int, int]:
        return (self.height, self.width) if self.quarters % 2 else (self.width, self.height)

    def to_view(self, x: float, y: float) -> tuple[float, float]:
        far_x, far_y = self.width - 1 - x, self.height - 1 - y
        return ((x, y), (far_y, x), (far_x, far_y), (y, far_x))[self.quarters]

    def to_board(self, u: float, v: float) -> tuple[float, float]:
        return Turn(*self.size, -self.quarters % 4).to_view(u, v)

    def view_cell(self, cell: tuple[int, int]) -> tuple[int, int]:
        u, v = self.to_view(*cell)
        return int(u), int(v)


def project(u: Number, v: Number, height: Number, cell: int) -> tuple[Number, Number]:
    """The canvas pixel of a point, where a cell is `cell` pixels wide."""
    return (u - v) * (cell / 2), (u + v) * (cell / 4) - height * (cell * RISE)


def unproject(px: Number, py: Number, height: Number | float, cell: int) -> tuple[Number, Number]:
    """The point at this height that a canvas pixel shows."""
    across = px * (1 / cell)
    along = py * (2 / cell) + height * (2 * RISE)
    return along + across, along - across


def pixel_centres(left: int, top: int, width: int, height: int) -> tuple[Floats, Floats]:
    """A row of x and a column of y, which broadcast to the rectangle."""
    across = np.arange(left, left + width, dtype=np.float32) + np.float32(0.5)
    down = np.arange(top, top + height, dtype=np.float32) + np.float32(0.5)
    return across[None, :], down[:, None]


def ramp(start: float, end: float, values: Floats) -> Floats:
    """0 at `start`, 1 at `end`, and level beyond both."""
    return ((values - start) * (1 / (end - start))).clip(0, 1)
