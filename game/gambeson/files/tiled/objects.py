"""Objects, merged with their templates and each reduced to an outline on the map's grid."""

import math
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.files.tiled.elements import (
    Properties,
    add_child,
    add_properties,
    class_of,
    located,
    number,
    properties_of,
    read_root,
    whole,
)
from gambeson.files.tiled.layer_data import TILE_ID
from gambeson.files.tiled.tilesets import Tilesets

Point = tuple[float, float]
ELLIPSE_CORNERS = 32


class Grid(NamedTuple):
    tile_width: int
    tile_height: int
    isometric: bool

    @property
    def cell_size(self) -> Point:
        """A cell in objects' units. Isometric maps measure both axes by the tile's height."""
        return self.tile_height if self.isometric else self.tile_width, self.tile_height

    def from_screen(self, offset: Point) -> Point:
        """A layer's offset, which is in the screen's pixels, in objects' units."""
        if not self.isometric:
            return offset
        across = offset[0] * self.tile_height / self.tile_width
        return offset[1] + across, offset[1] - across


class Objects:
    def __init__(self, path: Path, grid: Grid, tilesets: Tilesets) -> None:
        self._path = path
        self._grid = grid
        self._tilesets = tilesets
        self._templates: dict[Path, Element] = {}

    def write(self, instance: Element, shift: Point, inherited: Properties, layer: Element) -> None:
        template = self._template(instance.get("template"))
        merged = Element("object", template.attrib | instance.attrib)
        merged.extend([*instance, *template])
        plain = add_child(
            layer,
            "object",
            id=whole(merged, "id", 0),
            name=merged.get("name", ""),
            type=class_of(instance) or class_of(template),
            gid=whole(merged, "gid", 0) & TILE_ID,
            x=number(merged, "x", 0) + shift[0],
            y=number(merged, "y", 0) + shift[1],
            rotation=number(merged, "rotation", 0),
        )
        add_properties(plain, inherited | properties_of(template) | properties_of(instance))
        add_child(plain, "polygon", points=" ".join(f"{x},{y}" for x, y in self._outline(merged)))

    def _template(self, source: str | None) -> Element:
        if not source:
            return Element("object")
        path = located(source, self._path)
        if path not in self._templates:
            try:
                self._templates[path] = self._read_template(path)
            except BadInput as error:
                raise error.within(f"template {source!r}") from None
        return self._templates[path]

    def _read_template(self, path: Path) -> Element:
        root = read_root(path, "template")
        template, tileset = root.find("object"), root.find("tileset")
        if template is None:
            raise BadInput("it holds no object")
        if tileset is not None and "gid" in template.attrib:
            tile = (whole(template, "gid") & TILE_ID) - whole(tileset, "firstgid", 1)
            template.set("gid", str(tile + self._tilesets.first_gid_of(tileset, path)))
        return template

    def _outline(self, shape: Element) -> list[Point]:
        """The shape's corners, measured from the point that it turns about."""
        width, height = number(shape, "width", 0), number(shape, "height", 0)
        if tile_id := whole(shape, "gid", 0) & TILE_ID:
            return self._tile_outline(tile_id, width, height)
        for line in shape:
            if line.tag in ("polygon", "polyline"):
                return _points(line)
        if shape.find("ellipse") is None:
            return _box(0, 0, width, height)
        turns = (math.tau * corner / ELLIPSE_CORNERS for corner in range(ELLIPSE_CORNERS))
        return [(width * (1 + math.cos(turn)) / 2, height * (1 + math.sin(turn)) / 2) for turn in turns]

    def _tile_outline(self, tile_id: int, width: float, height: float) -> list[Point]:
        across, down = self._grid.cell_size
        if self._grid.isometric:
            # Snapped to the grid, it stands on its cell's far corner.
            return _box(-across, -down, across, down)
        owner = self._tilesets.owner(tile_id)
        alignment = owner.element.get("objectalignment", "unspecified") if owner else "unspecified"
        alignment = alignment.replace("unspecified", "bottomleft")
        width, height = width or across, height or down
        left = 0 if "left" in alignment else -width if "right" in alignment else -width / 2
        top = 0 if "top" in alignment else -height if "bottom" in alignment else -height / 2
        return _box(left, top, width, height)


def _box(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _points(line: Element) -> list[Point]:
    pairs = (pair.partition(",") for pair in line.get("points", "").split())
    corners = [Element(line.tag, x=x, y=y) for x, _, y in pairs]
    return [(number(corner, "x"), number(corner, "y")) for corner in corners] or [(0, 0)]
