"""The board: which cells exist, and what is on each."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gambeson.field.geometry import Cell
from gambeson.field.terrain import CHASM, GROUND, STAIRS, Terrain

HIGHEST_LEVEL = 15
FARTHEST_BOX = 4096.0  # cells; no measure of a picture's box is larger
OWN_CELL = (0.0, 0.0, 1.0, 1.0)  # the box of a picture that just covers its cell


class Picture(NamedTuple):
    """A tile's own picture: part of an image file, flipped as Tiled flips it (diagonal first)."""

    path: str
    rect: tuple[int, int, int, int]
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    isometric: bool = False  # already drawn as a diamond
    transparent: str = ""  # a colour key, as "#rrggbb"
    tint: str = ""  # what its colours and opacity are multiplied by, as "#rrggbbaa"
    # Its left, top, width and height in Tiled, in cells from the corner of its own. On an isometric map,
    # that is the corner of the rectangle round the cell's diamond.
    box: tuple[float, float, float, float] = OWN_CELL
    rotation: float = 0.0  # in degrees, clockwise about its middle
    order: int = 0  # where pictures overlap, the higher is on top
    loose: bool = False  # a tile object, which lies on the ground and is no part of it


class Tile(NamedTuple):
    terrain: Terrain = GROUND  # with the map's own `cost`, `blocked` and `cover` applied
    level: int = 0
    floor: str = ""  # for looks alone: what the map has under this terrain, one of FLOORS
    pictures: tuple[Picture, ...] = ()  # bottom first; the map's own art, shown in place of the game's

    @property
    def stairs(self) -> bool:
        return self.terrain.name == STAIRS.name

    @property
    def chasm(self) -> bool:
        return self.terrain.name == CHASM.name and self.terrain.blocked


@dataclass(frozen=True, eq=False)
class Board:
    """Compared by identity, so that it is a cheap key for caches. A cell with no tile is off the board."""

    width: int
    height: int
    tiles: Mapping[Cell, Tile]

    def level(self, cell: Cell) -> int:
        return self.tiles[cell].level

    def standable(self, cell: Cell) -> bool:
        tile = self.tiles.get(cell)
        return tile is not None and not tile.terrain.blocked

    def joined(self, cell: Cell, other: Cell) -> bool:
        """Whether a fighter can step onto a neighbouring cell, and back again."""
        return self.standable(other) and abs(self.level(other) - self.level(cell)) <= 1
