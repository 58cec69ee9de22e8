"""Rewrite any map as the plainest kind: finite, unpacked, no groups or templates, its tiles inside it."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from gambeson.errors import BadInput
from gambeson.field.geometry import Cell
from gambeson.files.tiled.classes import Classes
from gambeson.files.tiled.documents import read_root
from gambeson.files.tiled.elements import (
    Properties,
    add_child,
    add_properties,
    merged,
    name_of,
    number,
    weight,
    whole,
)
from gambeson.files.tiled.layer_data import TILE_ID, Gids, Patch, painted_patches
from gambeson.files.tiled.limits import DEEPEST_GROUP, Budget, Limit, check_size
from gambeson.files.tiled.objects import Grid, Objects, Point
from gambeson.files.tiled.tilesets import Tilesets

NO_TILES = "the map has no tiles; paint some ground on a tile layer"


class TiledLayer(NamedTuple):
    """A layer with what it inherits from the groups around it."""

    element: Element
    properties: Properties
    visible: bool = True
    offset: Point = (0, 0)

    @property
    def name(self) -> str:
        return name_of(self.element)


def normalised(path: Path, warnings: list[str]) -> Element:
    budget = Budget()
    source = read_root(path, "map", budget)
    grid = _grid(source)
    infinite = source.get("infinite") in ("1", "true")
    classes = Classes(path, warnings)
    layers = list(_leaves(TiledLayer(source, {}), classes, budget))
    painted = [(layer, patches) for layer in layers if (patches := _patches(layer, budget))]
    (left, top), (width, height) = _bounds(source, [each for _, all_ in painted for each in all_], infinite)
    budget.spend(Limit.CELLS, len(painted) * width * height)
    sheets = [_laid_out(patches, (left, top), width, height) for _, patches in painted]
    used = np.unique(sheets)
    budget.spend(Limit.TILES, int(np.count_nonzero(used)))
    if not used.any():
        raise BadInput(NO_TILES)

    root = Element("map", orientation="isometric" if grid.isometric else "orthogonal")
    root.attrib.update(width=str(width), height=str(height))
    root.attrib.update(tilewidth=str(grid.tile_width), tileheight=str(grid.tile_height))
    add_properties(root, classes.properties_of(source), budget)
    tilesets = Tilesets(source, path, classes, budget, warnings)
    objects = Objects(path, grid, tilesets, classes, budget)
    for layer in layers:
        if layer.element.tag == "objectgroup":
            x, y = grid.from_screen(layer.offset)
            shift = x - left * grid.cell_size[0], y - top * grid.cell_size[1]
            _write_objects(layer, objects, shift, root)
    tilesets.write(np.unique(used[used > 0] & TILE_ID).tolist(), root)
    for (layer, _), gids in zip(painted, sheets, strict=True):
        plain = add_child(root, "layer", name=layer.name, width=width, height=height, visible=layer.visible)
        add_properties(plain, layer.properties, budget)
        add_child(plain, "data", encoding="base64").text = b64encode(gids.astype("<u4").tobytes()).decode()
    return root


def _grid(source: Element) -> Grid:
    orientation = source.get("orientation", "orthogonal").strip().lower()
    if orientation not in ("orthogonal", "isometric"):
        raise BadInput(f"{orientation} maps cannot be played; make the map orthogonal or isometric")
    width, height = whole(source, "tilewidth", lowest=1), whole(source, "tileheight", lowest=1)
    return Grid(width, height, orientation == "isometric")


def _leaves(group: TiledLayer, classes: Classes, budget: Budget, depth: int = 0) -> Iterator[TiledLayer]:
    """The layers inside a group, bottom first."""
    if depth > DEEPEST_GROUP:
        raise BadInput(f"its groups nest deeper than the limit of {DEEPEST_GROUP}")
    for element in group.element:
        if element.tag not in ("group", "layer", "objectgroup"):
            continue
        layer = TiledLayer(
            element,
            merged(group.properties, classes.properties_of(element)),
            group.visible and element.get("visible") not in ("0", "false") and element.get("opacity") != "0",
            (
                group.offset[0] + number(element, "offsetx", 0),
                group.offset[1] + number(element, "offsety", 0),
            ),
        )
        budget.spend(Limit.LAYERS)
        budget.spend(Limit.DETAILS, weight(layer.properties))
        budget.spend(Limit.OBJECTS, len(element.findall("object")))
        yield from _leaves(layer, classes, budget, depth + 1) if element.tag == "group" else [layer]


def _patches(layer: TiledLayer, budget: Budget) -> list[Patch]:
    try:
        return painted_patches(layer.element, budget)
    except BadInput as error:
        raise error.within(f"layer {layer.name!r}") from None


def _bounds(source: Element, patches: list[Patch], infinite: bool) -> tuple[Cell, tuple[int, int]]:
    """The map's top left cell and its size. An infinite map is as large as its tiles."""
    if not infinite:
        corner, size = (0, 0), (whole(source, "width", lowest=1), whole(source, "height", lowest=1))
    elif patches:
        corner = min(patch.left for patch in patches), min(patch.top for patch in patches)
        right = max(patch.left + patch.gids.shape[1] for patch in patches)
        bottom = max(patch.top + patch.gids.shape[0] for patch in patches)
        size = right - corner[0], bottom - corner[1]
    else:
        raise BadInput(NO_TILES)
    check_size(*size)
    return corner, size


def _laid_out(patches: list[Patch], corner: Cell, width: int, height: int) -> Gids:
    """A whole layer. What lies outside the map is cut off."""
    gids = np.zeros((height, width), np.uint32)
    for patch in patches:
        x, y = patch.left - corner[0], patch.top - corner[1]
        inside = patch.gids[max(0, -y) : max(0, height - y), max(0, -x) : max(0, width - x)]
        rows, columns = inside.shape
        gids[max(0, y) :, max(0, x) :][:rows, :columns] = inside
    return gids


def _write_objects(layer: TiledLayer, objects: Objects, shift: Point, root: Element) -> None:
    plain = add_child(root, "objectgroup", name=layer.name)
    for instance in layer.element.findall("object"):
        try:
            objects.write(instance, shift, layer.properties, plain)
        except BadInput as error:
            raise error.within(f"object {instance.get('id', 0)} on layer {layer.name!r}") from None
