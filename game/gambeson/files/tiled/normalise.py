"""Rewrite any map as the plainest kind: finite, CSV, no groups or templates, its tilesets inside it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.field.geometry import Cell
from gambeson.files.tiled.elements import (
    Properties,
    add_child,
    add_properties,
    number,
    properties_of,
    read_root,
    whole,
)
from gambeson.files.tiled.layer_data import check_size, painted_cells
from gambeson.files.tiled.objects import Grid, Objects, Point
from gambeson.files.tiled.tilesets import Tilesets

DEEPEST_GROUP = 32


class Layer(NamedTuple):
    """A layer with what it inherits from the groups around it."""

    element: Element
    properties: Properties
    visible: bool = True
    offset: Point = (0, 0)

    @property
    def name(self) -> str:
        return self.element.get("name", "")


def normalised(path: Path, warnings: list[str]) -> Element:
    source = read_root(path, "map")
    grid = _grid(source)
    infinite = source.get("infinite") == "1"
    layers = list(_leaves(Layer(source, {})))
    painted = [(layer, _cells(layer, infinite)) for layer in layers if layer.element.tag == "layer"]
    (left, top), (width, height) = _bounds(source, [cells for _, cells in painted], infinite)

    root = Element("map", orientation="isometric" if grid.isometric else "orthogonal")
    root.attrib.update(width=str(width), height=str(height))
    root.attrib.update(tilewidth=str(grid.tile_width), tileheight=str(grid.tile_height))
    add_properties(root, properties_of(source))
    for layer, cells in painted:
        plain = add_child(root, "layer", name=layer.name, width=width, height=height, visible=layer.visible)
        add_properties(plain, layer.properties)
        gids = (cells.get((left + x, top + y), 0) for y in range(height) for x in range(width))
        add_child(plain, "data", encoding="csv").text = ",".join(map(str, gids))

    tilesets = Tilesets(source, path, warnings)
    objects = Objects(path, grid, tilesets)
    for layer in layers:
        if layer.element.tag == "objectgroup":
            x, y = grid.from_screen(layer.offset)
            shift = x - left * grid.cell_size[0], y - top * grid.cell_size[1]
            _write_objects(layer, objects, shift, root)
    tilesets.write(root)
    return root


def _grid(source: Element) -> Grid:
    orientation = source.get("orientation", "orthogonal")
    if orientation not in ("orthogonal", "isometric"):
        raise BadInput(f"{orientation} maps cannot be played; make the map orthogonal or isometric")
    width, height = whole(source, "tilewidth", lowest=1), whole(source, "tileheight", lowest=1)
    return Grid(width, height, orientation == "isometric")


def _leaves(group: Layer, depth: int = 0) -> Iterator[Layer]:
    """The layers inside a group, bottom first."""
    if depth > DEEPEST_GROUP:
        raise BadInput(f"its groups nest deeper than the limit of {DEEPEST_GROUP}")
    for element in group.element:
        if element.tag not in ("group", "layer", "objectgroup"):
            continue
        layer = Layer(
            element,
            group.properties | properties_of(element),
            group.visible and element.get("visible") != "0",
            (
                group.offset[0] + number(element, "offsetx", 0),
                group.offset[1] + number(element, "offsety", 0),
            ),
        )
        yield from _leaves(layer, depth + 1) if element.tag == "group" else [layer]


def _cells(layer: Layer, infinite: bool) -> dict[Cell, int]:
    try:
        return painted_cells(layer.element, infinite)
    except BadInput as error:
        raise error.within(f"layer {layer.name!r}") from None


def _bounds(source: Element, layers: list[dict[Cell, int]], infinite: bool) -> tuple[Cell, tuple[int, int]]:
    """The map's top left cell and its size. An infinite map is as large as its tiles."""
    if not any(layers):
        raise BadInput("the map has no tiles; paint some ground on a tile layer")
    if infinite:
        columns = {x for cells in layers for x, _ in cells}
        rows = {y for cells in layers for _, y in cells}
        corner = min(columns), min(rows)
        size = max(columns) - corner[0] + 1, max(rows) - corner[1] + 1
    else:
        corner, size = (0, 0), (whole(source, "width", lowest=1), whole(source, "height", lowest=1))
    check_size(*size)
    return corner, size


def _write_objects(layer: Layer, objects: Objects, shift: Point, root: Element) -> None:
    plain = add_child(root, "objectgroup", name=layer.name)
    for instance in layer.element.findall("object"):
        try:
            objects.write(instance, shift, layer.properties, plain)
        except BadInput as error:
            raise error.within(f"object {instance.get('id', '')} on layer {layer.name!r}") from None
