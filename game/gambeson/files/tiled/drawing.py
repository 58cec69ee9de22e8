"""What a designer drew, read by pytmx and copied into plain values."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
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
    rows: list[list[int]]  # keys of `Painting.stamps`, or 0


class TiledShape(NamedTuple):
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

    def covered(self, width: int, height: int) -> list[Cell]:
        """The cells whose centres are inside: a ray from there crosses an odd number of edges."""
        x1, y1 = np.array(self.outline).T
        x2, y2 = np.roll(x1, -1), np.roll(y1, -1)
        centres = np.arange(width) + 0.5
        cells = []
        for row in range(max(0, math.floor(y1.min())), min(height, math.ceil(y1.max()))):
            cut = (y1 > row + 0.5) != (y2 > row + 0.5)
            crossings = x1[cut] + (row + 0.5 - y1[cut]) * (x2 - x1)[cut] / (y2 - y1)[cut]
            inside = np.sort(crossings).searchsorted(centres, "right") % 2
            cells += [(column, row) for column in np.flatnonzero(inside).tolist()]
        return cells


class Painting(NamedTuple):
    width: int
    height: int
    layers: list[TileLayer]  # bottom first
    stamps: dict[int, Stamp]


class Drawing:
    """The tiles are slow to read, so they wait until asked for: the objects may have a map refused."""

    def __init__(self, path: Path, warnings: list[str]) -> None:
        self._path = path
        self._root = normalised(path, warnings)
        tiled = self._parsed("properties", "objectgroup")
        self._grid = grid = Grid(tiled.tilewidth, tiled.tileheight, tiled.orientation == "isometric")
        self.properties = _custom(tiled.properties)
        self.shapes = [_shape(each, layer.name, grid) for layer in tiled.objectgroups for each in layer]

    def painting(self) -> Painting:
        tiled = self._parsed("tileset", "layer")
        variants = (variant for variants in tiled.gidmap.values() for variant in variants)
        stamps = {gid: _stamp(tiled, gid, flips, self._grid) for gid, flips in variants}
        return Painting(tiled.width, tiled.height, [_tile_layer(layer) for layer in tiled.layers], stamps)

    def _parsed(self, *tags: str) -> pytmx.TiledMap:
        part = Element("map", self._root.attrib)
        part.extend([child for child in self._root if child.tag in tags])
        tiled = pytmx.TiledMap(invert_y=False)
        tiled.filename = str(self._path)
        try:
            return tiled.parse_xml(part)
        except Exception as error:  # pytmx has no error type of its own
            raise BadInput(f"the map cannot be read: {error}") from None


def _custom(properties: Mapping[str, Any]) -> Properties:
    return {name.removeprefix(PREFIX): text for name, text in properties.items() if name.startswith(PREFIX)}


def _tile_layer(layer: pytmx.TiledTileLayer) -> TileLayer:
    return TileLayer(layer.name, layer.visible, _custom(layer.properties), layer.data)


def _stamp(tiled: pytmx.TiledMap, gid: int, flips: pytmx.TileFlags, grid: Grid) -> Stamp:
    facts = tiled.get_tile_properties_by_gid(gid) or {}
    picture = None
    if image := tiled.images[gid]:
        path = image[0]
        key = facts.get("trans") or ""
        left, top, width, height = (int(facts[part]) for part in ("x", "y", "width", "height"))
        transparent = f"#{key[-6:].lower()}" if re.fullmatch("#?[0-9a-fA-F]{6}", key) else ""
        flip_x, flip_y, flip_diagonal = map(bool, flips)
        area = left, top, width, height
        picture = Picture(path, area, flip_x, flip_y, flip_diagonal, grid.isometric, transparent)
    return Stamp(facts.get("type", ""), _custom(facts), picture)


def _shape(source: pytmx.TiledObject, layer: str, grid: Grid) -> TiledShape:
    across, down = grid.cell_size
    # Rounding keeps a turned or shifted object from slipping over the grid line that it was snapped to.
    outline = tuple((round(x / across, 6), round(y / down, 6)) for x, y in source.apply_transformations())
    place = f"object {source.id} on layer {layer!r}"
    return TiledShape(place, source.name or "", source.type or "", _custom(source.properties), outline)
