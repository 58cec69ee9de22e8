"""What a designer drew, as plain values."""

import math
from typing import NamedTuple

from gambeson.field.board import FARTHEST_BOX, Picture
from gambeson.field.geometry import Cell
from gambeson.files.tiled.elements import Properties
from gambeson.files.tiled.grid import Grid, Point
from gambeson.files.tiled.limits import Budget
from gambeson.files.tiled.outlines import cells_along, cells_inside

Tint = tuple[int, int, int]
UNTINTED = 255, 255, 255


class Layer(NamedTuple):
    """A layer with what it inherits from the groups around it."""

    name: str
    kind: str  # its class
    properties: Properties
    groups: tuple[str, ...] = ()  # their names, outermost first
    visible: bool = True
    opacity: float = 1
    tint: Tint = UNTINTED
    order: int = 0  # among all layers, from the bottom
    nudge: Point = (0, 0)  # the pixels of its offset that its cells have not been moved by


class Stamp(NamedTuple):
    """One tile of a tileset, flipped as it was painted."""

    kind: str  # its class
    properties: Properties
    picture: Picture | None
    tileset: str = ""
    number: int = 0  # in its tileset
    size: Point = (0, 0)  # in pixels, as it is drawn
    offset: Point = (0, 0)  # its tileset's drawing offset, in pixels
    shapes: tuple["TiledShape", ...] = ()  # its collision shapes, as if it were painted in cell (0, 0)
    blank: tuple[str, ...] = ()  # its properties that have no value, which some games use as flags


class TiledShape(NamedTuple):
    """An object, or a tile's collision shape."""

    place: str  # how to find it in Tiled
    name: str
    kind: str  # its class
    properties: Properties
    outline: tuple[Point, ...]  # in cells
    on: Layer
    line: bool = False  # a polyline, whose ends are not joined
    visible: bool = True
    stamp: Stamp | None = None  # a tile object's tile, with its collision shapes where they lie on the map

    @property
    def layer(self) -> str:
        return self.on.name

    @property
    def groups(self) -> tuple[str, ...]:
        return self.on.groups

    @property
    def cell(self) -> Cell:
        """The cell under its middle."""
        columns, rows = zip(*self.outline, strict=True)
        return math.floor((min(columns) + max(columns)) / 2), math.floor((min(rows) + max(rows)) / 2)

    def covered(self, width: int, height: int, budget: Budget) -> list[Cell]:
        """The cells whose centres are inside it, or that it runs through if it is a line."""
        return (cells_along if self.line else cells_inside)(self.outline, width, height, budget)


class Sprite(NamedTuple):
    """A tile object, as it is drawn."""

    shape: TiledShape
    stamp: Stamp
    foot: Point  # the middle of its picture's bottom edge, in cells
    size: Point  # in pixels
    rotation: float  # degrees clockwise about its foot
    opacity: float  # with its layer's


class TileLayer(NamedTuple):
    """A `Layer`, and what is painted on it."""

    name: str
    kind: str
    properties: Properties
    groups: tuple[str, ...]
    visible: bool
    opacity: float
    tint: Tint
    order: int
    nudge: Point
    rows: list[list[int]]  # keys of `Painting.stamps`, or 0
    grid: Grid

    def shown(self, picture: Picture | None) -> Picture | None:
        """A tile's picture as this layer draws it."""
        if picture is None or not self.visible:
            return None
        left, top, width, height = picture.box
        across, down = self.grid.tile_width, self.grid.tile_height
        pixels = left * across + self.nudge[0], top * down + self.nudge[1], width * across, height * down
        tint = tint_of(self.tint, self.opacity)
        return picture._replace(tint=tint, box=bounded(pixels, self.grid), order=self.order)


class Painting(NamedTuple):
    width: int
    height: int
    layers: list[TileLayer]  # bottom first
    stamps: dict[int, Stamp]
    grid: Grid


def tint_of(colour: Tint, opacity: float) -> str:
    """As a `Picture` holds it."""
    digits = bytes([*colour, round(255 * opacity)]).hex()
    return "" if digits == "ffffffff" else f"#{digits}"


def bounded(pixels: tuple[float, float, float, float], grid: Grid) -> tuple[float, float, float, float]:
    """A picture's box in cells, within what a save can hold."""
    cell = (grid.tile_width, grid.tile_height) * 2
    left, top, width, height = (
        round(max(-FARTHEST_BOX, min(measure / side, FARTHEST_BOX)), 4)
        for measure, side in zip(pixels, cell, strict=True)
    )
    return left, top, abs(width), abs(height)
