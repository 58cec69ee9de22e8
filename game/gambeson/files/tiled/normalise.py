"""Rewrite any map's tile layers as the plainest kind: finite, unpacked, and each where its offset puts it."""

import math
from base64 import b64encode
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from gambeson.errors import BadInput
from gambeson.field.geometry import Cell
from gambeson.files.tiled.elements import add_child, whole
from gambeson.files.tiled.grid import Grid, Point
from gambeson.files.tiled.layer_data import Gids, Patch, painted_patches
from gambeson.files.tiled.limits import LONGEST_SIDE, Budget, Limit, check_size
from gambeson.files.tiled.values import Layer

NO_TILES = "the map has no tiles; paint some ground on a tile layer"


class PlainMap(NamedTuple):
    root: Element
    layers: list[Layer]  # one for each in the root
    size: tuple[int, int]
    origin: Point  # where the board's cell (0, 0) is on Tiled's screen


def grid_of(source: Element) -> Grid:
    orientation = source.get("orientation", "orthogonal").strip().lower()
    if orientation not in ("orthogonal", "isometric"):
        raise BadInput(f"{orientation} maps cannot be played; make the map orthogonal or isometric")
    width, height = whole(source, "tilewidth", lowest=1), whole(source, "tileheight", lowest=1)
    return Grid(width, height, orientation == "isometric")


def normalised(source: Element, grid: Grid, layers: list[tuple[Element, Layer]], budget: Budget) -> PlainMap:
    painted = [(layer, patches) for element, layer in layers if (patches := _patches(element, layer, budget))]
    if not painted:
        raise BadInput(NO_TILES)
    # The cells follow the fullest layer, so that whatever has the same offset as the ground stays in line.
    ground, _ = max(painted, key=lambda each: sum(np.count_nonzero(patch.gids) for patch in each[1]))
    moved, slip = _in_cells(ground.nudge, grid)
    painted = [_shifted(layer, patches, slip, grid) for layer, patches in painted]
    if source.get("infinite") in ("1", "true"):
        corner, (width, height) = _extent([patch for _, patches in painted for patch in patches])
    else:
        corner, (width, height) = _stretched(source, moved)
    check_size(width, height)
    budget.spend(Limit.CELLS, len(painted) * width * height)
    sheets = [_laid_out(patches, corner, width, height) for _, patches in painted]
    used = np.unique(sheets)
    budget.spend(Limit.TILES, int(np.count_nonzero(used)))
    if not used.any():
        raise BadInput(NO_TILES)

    root = Element("map", width=str(width), height=str(height))
    for gids in sheets:
        plain = add_child(root, "layer", name="", width=width, height=height)
        add_child(plain, "data", encoding="base64").text = b64encode(gids.astype("<u4").tobytes()).decode()
    x, y = grid.from_cells(*corner)
    return PlainMap(root, [layer for layer, _ in painted], (width, height), (x + slip[0], y + slip[1]))


def _patches(element: Element, layer: Layer, budget: Budget) -> list[Patch]:
    try:
        return painted_patches(element, budget)
    except BadInput as error:
        raise error.within(f"layer {layer.name!r}") from None


def _in_cells(offset: Point, grid: Grid) -> tuple[Cell, Point]:
    """The nearest whole cells, and the pixels left over. Exactly half a cell moves nothing."""
    across, down = (int(math.copysign(math.ceil(abs(part) - 0.5), part)) for part in grid.to_cells(*offset))
    x, y = grid.from_cells(across, down)
    return (across, down), (offset[0] - x, offset[1] - y)


def _shifted(layer: Layer, patches: list[Patch], slip: Point, grid: Grid) -> tuple[Layer, list[Patch]]:
    (across, down), nudge = _in_cells((layer.nudge[0] - slip[0], layer.nudge[1] - slip[1]), grid)
    return layer._replace(nudge=nudge), [
        Patch(left + across, top + down, gids) for left, top, gids in patches
    ]


def _extent(patches: list[Patch]) -> tuple[Cell, tuple[int, int]]:
    """An infinite map's top left cell and its size."""
    left, top = min(patch.left for patch in patches), min(patch.top for patch in patches)
    right = max(patch.left + patch.gids.shape[1] for patch in patches)
    bottom = max(patch.top + patch.gids.shape[0] for patch in patches)
    return (left, top), (right - left, bottom - top)


def _stretched(source: Element, moved: Cell) -> tuple[Cell, tuple[int, int]]:
    """A finite map grows to hold ground that an offset has moved, or moves with it if it cannot grow."""
    width, height = whole(source, "width", lowest=1), whole(source, "height", lowest=1)
    grown = width + abs(moved[0]), height + abs(moved[1])
    if max(grown) > LONGEST_SIDE:
        return moved, (width, height)
    return (min(0, moved[0]), min(0, moved[1])), grown


def _laid_out(patches: list[Patch], corner: Cell, width: int, height: int) -> Gids:
    """A whole layer. What lies outside the map is cut off."""
    gids = np.zeros((height, width), np.uint32)
    for patch in patches:
        x, y = patch.left - corner[0], patch.top - corner[1]
        inside = patch.gids[max(0, -y) : max(0, height - y), max(0, -x) : max(0, width - x)]
        rows, columns = inside.shape
        gids[max(0, y) :, max(0, x) :][:rows, :columns] = inside
    return gids
