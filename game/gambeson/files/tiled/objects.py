"""Objects, merged with their templates and each reduced to an outline on the map's grid."""

from itertools import starmap
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.files.tiled.documents import located, read_root
from gambeson.files.tiled.elements import (
    Properties,
    class_of,
    is_visible,
    merged,
    name_of,
    number,
    opacity_of,
    weight,
    whole,
)
from gambeson.files.tiled.grid import Grid, Point, placed
from gambeson.files.tiled.layer_data import TILE_ID
from gambeson.files.tiled.limits import Budget, Limit
from gambeson.files.tiled.outlines import box, corners, form_of
from gambeson.files.tiled.properties import PropertyReader, filled
from gambeson.files.tiled.stamps import Flips, Stamps
from gambeson.files.tiled.tilesets import Tilesets
from gambeson.files.tiled.values import Layer, Sprite, TiledShape

FLIP_X, FLIP_Y = 1 << 31, 1 << 30


class Template(NamedTuple):
    element: Element
    properties: Properties
    tile_id: int  # as this map numbers it


class Objects:
    def __init__(
        self,
        path: Path,
        grid: Grid,
        tilesets: Tilesets,
        stamps: Stamps,
        reader: PropertyReader,
        budget: Budget,
    ) -> None:
        self.shapes: list[TiledShape] = []
        self.sprites: list[Sprite] = []
        self._path = path
        self._grid = grid
        self._tilesets = tilesets
        self._stamps = stamps
        self._reader = reader
        self._budget = budget
        self._templates = {"": Template(Element("object"), {}, 0)}

    def add_all(self, holder: Element, layer: Layer, origin: Point) -> None:
        shift = layer.nudge[0] - origin[0], layer.nudge[1] - origin[1]
        on = layer._replace(properties=filled(layer.properties), nudge=(0, 0))
        for instance in holder.findall("object"):
            place = f"object {instance.get('id', '0')[:20]} on layer {layer.name!r}"
            try:
                self._add(instance, TiledShape(place, "", "", layer.properties, (), on), shift)
            except BadInput as error:
                raise error.within(place) from None

    def _add(self, instance: Element, blank: TiledShape, shift: Point) -> None:
        template = self._template(instance.get("template", ""))
        self._budget.spend(Limit.DETAILS, len(template.element) + len(template.element.attrib) // 10)
        element = Element("object", template.element.attrib | instance.attrib)
        element.extend([*instance, *template.element])
        tile_id = whole(instance, "gid", 0, -(2**31)) & TILE_ID or template.tile_id
        tile = self._tilesets.tile(tile_id)
        kind = class_of(instance) or class_of(template.element) or class_of(tile.element)
        # An object has one class, so its own shuts out the defaults of its tile's.
        own = merged(
            tile.own,
            blank.properties,
            template.properties,
            self._reader.own(instance, kind, "object", self._path),
        )
        use = (
            "tile"
            if kind == class_of(tile.element) and not self._reader.members(kind, "object")
            else "object"
        )
        properties = merged(tile.shared, self._reader.over_defaults(kind, use, own))
        self._budget.spend(Limit.DETAILS, weight(properties))
        shape = blank._replace(
            name=name_of(instance) or name_of(template.element),
            kind=kind,
            properties=filled(properties),
            visible=blank.on.visible and is_visible(element),
        )
        x, y = self._grid.to_screen(number(element, "x", 0), number(element, "y", 0))
        pivot = x + shift[0], y + shift[1]
        self.shapes.append(
            self._as_tile(shape, element, pivot, tile_id)
            if tile_id
            else self._as_drawn(shape, element, pivot)
        )

    def _as_drawn(self, shape: TiledShape, element: Element, pivot: Point) -> TiledShape:
        form = form_of(element).tag
        points = corners(element, self._budget)
        if self._grid.isometric and form != "text":  # which stays upright
            points = [self._grid.to_screen(*point) for point in points]
        return shape._replace(outline=self._in_cells(points, element, pivot), line=form == "polyline")

    def _as_tile(self, shape: TiledShape, element: Element, pivot: Point, tile_id: int) -> TiledShape:
        grid, gid = self._grid, whole(element, "gid", 0, -(2**31))
        flips = Flips(bool(gid & FLIP_X), bool(gid & FLIP_Y), False)
        stamp, natural = self._stamps.stamp(tile_id, flips), self._stamps.natural_size(tile_id)
        size = width, height = (
            number(element, "width", 0) or natural[0],
            number(element, "height", 0) or natural[1],
        )
        alignment = self._alignment(tile_id)
        left = 0 if "left" in alignment else -width if "right" in alignment else -width / 2
        top = 0 if "top" in alignment else -height if "bottom" in alignment else -height / 2
        drawn = left + stamp.offset[0] * width / natural[0], top + stamp.offset[1] * height / natural[1]
        if grid.isometric:
            # It stands upright on one cell. Snapped to the grid, its foot is on that cell's nearest corner.
            footprint = placed(
                [grid.from_cells(*each) for each in box(-1, -1, 1, 1)], (left + width / 2, top + height)
            )
        else:
            footprint = box(*drawn, width, height)
        solids = tuple(
            solid._replace(
                outline=self._in_cells(placed(list(solid.outline), drawn), element, pivot), on=shape.on
            )
            for solid in self._stamps.collision_shapes(tile_id, flips, size)
        )
        stamp = stamp._replace(shapes=solids)
        shape = shape._replace(outline=self._in_cells(footprint, element, pivot), stamp=stamp)
        if shape.visible:
            (foot,) = self._in_cells([(drawn[0] + width / 2, drawn[1] + height)], element, pivot)
            opacity = shape.on.opacity * opacity_of(element)
            self.sprites.append(Sprite(shape, stamp, foot, size, number(element, "rotation", 0), opacity))
        return shape

    def _alignment(self, tile_id: int) -> str:
        owner = self._tilesets.owner(tile_id)
        alignment = owner.element.get("objectalignment", "unspecified")[:20] if owner else "unspecified"
        return alignment.replace("unspecified", "bottom" if self._grid.isometric else "bottomleft")

    def _in_cells(self, points: list[Point], element: Element, pivot: Point) -> tuple[Point, ...]:
        """Tiled turns an object on the screen, which on an isometric map is not a turn on the ground."""
        self._budget.spend(Limit.CORNERS, len(points))
        turned = placed(points, pivot, number(element, "rotation", 0))
        return tuple(starmap(self._grid.to_cells, turned))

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
        return Template(element, self._reader.own(element, class_of(element), "object", path), tile_id)
