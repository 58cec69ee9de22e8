"""What a designer drew, read by pytmx and copied into plain values."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import pytmx

from gambeson.errors import BadInput
from gambeson.field.board import Picture
from gambeson.field.geometry import Cell
from gambeson.files.tiled.elements import PREFIX, Properties
from gambeson.files.tiled.normalise import normalised
from gambeson.files.tiled.objects import Grid, Point


class Stamp(NamedTuple):
    """One tile of a tileset, as it was painted."""

    kind: str  # its class
    properties: Properties
    picture: Picture | None


class TileLayer(NamedTuple):
    name: str
    visible: bool
    properties: Properties
    cells: dict[Cell, int]  # keys of `Drawing.stamps`


class Shape(NamedTuple):
    """An object."""

    place: str  # how to find it in Tiled
    name: str
    kind: str  # its class
    properties: Properties
    outline: tuple[Point, ...]  # in cells

    @property
    def cell(self) -> Cell:
        """The cell under its middle."""
        columns, rows = zip(*self.outline, strict=True)
        return math.floor((min(columns) + max(columns)) / 2), math.floor((min(rows) + max(rows)) / 2)

    def covers(self, cell: Cell) -> bool:
        """Whether the cell's centre is inside: a ray from there crosses an odd number of edges."""
        x, y = cell[0] + 0.5, cell[1] + 0.5
        edges = zip(self.outline, (*self.outline[1:], self.outline[0]), strict=True)
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges
        )
        return crossings % 2 == 1


class Drawing(NamedTuple):
    width: int
    height: int
    properties: Properties
    layers: list[TileLayer]  # bottom first
    stamps: dict[int, Stamp]
    shapes: list[Shape]


def read_drawing(path: Path, warnings: list[str]) -> Drawing:
    root = normalised(path, warnings)
    tiled = pytmx.TiledMap(invert_y=False)
    tiled.filename = str(path)
    try:
        tiled.parse_xml(root)
    except Exception as error:  # pytmx has no error type of its own
        raise BadInput(f"the map cannot be read: {error}") from None
    grid = Grid(tiled.tilewidth, tiled.tileheight, tiled.orientation == "isometric")
    layers = [_tile_layer(layer) for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer)]
    painted = {gid for layer in layers for gid in layer.cells.values()}
    stamps = {
        gid: _stamp(tiled, gid, flips, grid)
        for variants in tiled.gidmap.values()
        for gid, flips in variants
        if gid in painted
    }
    shapes = [_shape(each, layer.name, grid) for layer in tiled.objectgroups for each in layer]
    return Drawing(tiled.width, tiled.height, _custom(tiled.properties), layers, stamps, shapes)


def _custom(properties: Mapping[str, Any]) -> Properties:
    return {name.removeprefix(PREFIX): text for name, text in properties.items() if name.startswith(PREFIX)}


def _tile_layer(layer: pytmx.TiledTileLayer) -> TileLayer:
    cells = {(x, y): gid for x, y, gid in layer.iter_data() if gid}
    return TileLayer(layer.name, layer.visible, _custom(layer.properties), cells)


def _stamp(tiled: pytmx.TiledMap, gid: int, flips: pytmx.TileFlags, grid: Grid) -> Stamp:
    facts = tiled.get_tile_properties_by_gid(gid) or {}
    picture = None
    if image := tiled.images[gid]:
        path, rect, _ = image
        key = facts.get("trans") or tiled.get_tileset_from_gid(gid).trans or ""
        left, top, width, height = rect or (int(facts[part]) for part in ("x", "y", "width", "height"))
        transparent = f"#{key[-6:].lower()}" if re.fullmatch("#?[0-9a-fA-F]{6}", key) else ""
        flip_x, flip_y, flip_diagonal = map(bool, flips)
        area = left, top, width, height
        picture = Picture(path, area, flip_x, flip_y, flip_diagonal, grid.isometric, transparent)
    return Stamp(facts.get("type", ""), _custom(facts), picture)


def _shape(source: pytmx.TiledObject, layer: str, grid: Grid) -> Shape:
    across, down = grid.cell_size
    # Rounding keeps a turned or shifted object from slipping over the grid line that it was snapped to.
    outline = tuple((round(x / across, 6), round(y / down, 6)) for x, y in source.apply_transformations())
    kind = source.type or source.properties.get("type", "")
    place = f"object {source.id} on layer {layer!r}"
    return Shape(place, source.name, kind, _custom(source.properties), outline)
