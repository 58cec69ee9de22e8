"""Objects, merged with their templates and each reduced to an outline on the map's grid."""

import math
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.files.tiled.classes import Classes
from gambeson.files.tiled.documents import located, read_root
from gambeson.files.tiled.elements import (
    Properties,
    add_child,
    add_properties,
    class_of,
    merged,
    name_of,
    number,
    properties_of,
    whole,
)
from gambeson.files.tiled.layer_data import TILE_ID
from gambeson.files.tiled.limits import Budget, Limit
from gambeson.files.tiled.tilesets import Tilesets

Point = tuple[float, float]
ELLIPSE_CORNERS = 32
LONGEST_CORNER = 40  # characters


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


class Template(NamedTuple):
    element: Element
    properties: Properties
    tile_id: int  # as this map numbers it


class Objects:
    def __init__(self, path: Path, grid: Grid, tilesets: Tilesets, classes: Classes, budget: Budget) -> None:
        self._path = path
        self._grid = grid
        self._tilesets = tilesets
        self._classes = classes
        self._budget = budget
        self._templates = {"": Template(Element("object"), {}, 0)}

    def write(self, instance: Element, shift: Point, inherited: Properties, layer: Element) -> None:
        template = self._template(instance.get("template", ""))
        self._budget.spend(Limit.DETAILS, len(template.element) + len(template.element.attrib) // 10)
        shape = Element("object", template.element.attrib | instance.attrib)
        shape.extend([*instance, *template.element])
        tile_id = whole(instance, "gid", 0, -(2**31)) & TILE_ID or template.tile_id
        tile_kind, of_tile = self._tilesets.meaning(tile_id)
        kind = class_of(instance) or class_of(template.element) or tile_kind
        defaults = self._classes.defaults(kind)
        properties = merged(defaults, of_tile, inherited, template.properties, properties_of(instance))
        if not kind and not properties:
            return  # scenery, or another game's collision shape
        plain = add_child(
            layer,
            "object",
            id=whole(instance, "id", 0),
            name=name_of(shape),
            type=kind,
            x=number(shape, "x", 0) + shift[0],
            y=number(shape, "y", 0) + shift[1],
            rotation=number(shape, "rotation", 0),
        )
        add_properties(plain, properties, self._budget)
        add_child(plain, "polygon", points=" ".join(f"{x},{y}" for x, y in self._outline(shape, tile_id)))

    def _template(self, source: str) -> Template:
        if source not in self._templates:
            try:
                self._templates[source] = self._read_template(located(source, self._path))
            except BadInput as error:
                raise error.within(f"template {source!r}") from None
        return self._templates[source]

    def _read_template(self, path: Path) -> Template:
        self._budget.spend(Limit.FILES)
        root = read_root(path, "template", self._budget)
        element, tileset = root.find("object"), root.find("tileset")
        if element is None:
            raise BadInput("it holds no object")
        if element.get("template"):
            raise BadInput(f"it refers to {element.get('template')!r}; templates cannot refer to each other")
        tile_id = whole(element, "gid", 0) & TILE_ID
        if tileset is not None and tile_id:
            tile_id += self._tilesets.first_gid_of(tileset, path) - whole(tileset, "firstgid", 1)
        return Template(element, properties_of(element), tile_id)

    def _outline(self, shape: Element, tile_id: int) -> list[Point]:
        """The shape's corners, measured from the point that it turns about."""
        width, height = number(shape, "width", 0), number(shape, "height", 0)
        if tile_id:
            return self._tile_outline(tile_id, width, height)
        for line in shape:
            if line.tag in ("polygon", "polyline"):
                points = line.get("points", "")
                self._budget.spend(Limit.DETAILS, max(points.count(","), len(points) // LONGEST_CORNER))
                return _points(line)
        if shape.find("ellipse") is None:
            return _box(0, 0, width, height)
        self._budget.spend(Limit.DETAILS, ELLIPSE_CORNERS)
        turns = (math.tau * corner / ELLIPSE_CORNERS for corner in range(ELLIPSE_CORNERS))
        return [(width * (1 + math.cos(turn)) / 2, height * (1 + math.sin(turn)) / 2) for turn in turns]

    def _tile_outline(self, tile_id: int, width: float, height: float) -> list[Point]:
        grid, owner = self._grid, self._tilesets.owner(tile_id)
        alignment = owner.element.get("objectalignment", "unspecified")[:20] if owner else "unspecified"
        alignment = alignment.replace("unspecified", "bottom" if grid.isometric else "bottomleft")
        width, height = width or grid.tile_width, height or grid.tile_height
        left = 0 if "left" in alignment else -width if "right" in alignment else -width / 2
        top = 0 if "top" in alignment else -height if "bottom" in alignment else -height / 2
        if not grid.isometric:
            return _box(left, top, width, height)
        # Snapped to the grid, the middle of its foot is on its cell's far corner.
        x, y = grid.from_screen((left + width / 2, top + height))
        across, down = grid.cell_size
        return _box(x - across, y - down, across, down)


def _box(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _points(line: Element) -> list[Point]:
    pairs = (pair.partition(",") for pair in line.get("points", "").split())
    corners = (Element(line.tag, x=x, y=y) for x, _, y in pairs)
    return [(number(corner, "x"), number(corner, "y")) for corner in corners] or [(0, 0)]
