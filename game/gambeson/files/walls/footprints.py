"""Which cells a collision shape takes up."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from gambeson.field.geometry import Cell
from gambeson.files.tiled.values import TiledShape
from gambeson.files.walls.words import PASSED_THROUGH, words

GRAIN = 16  # dots along a cell
ENOUGH = 0.25  # of a cell, where its centre is free: a kerb or a neighbour's overhang leaves room to stand
REACH = 8  # cells from the tile's own


def footprint(shapes: Sequence[TiledShape]) -> list[Cell]:
    """The cells that a tile's shapes block, as steps from the one that it is painted on."""
    solid = [
        shape
        for shape in shapes
        if not is_point(shape) and not words(shape.kind or shape.name) & PASSED_THROUGH
    ]
    if not solid:
        return []
    corners = np.clip([corner for shape in solid for corner in shape.outline], -REACH, REACH)
    left, top = map(math.floor, corners.min(axis=0))
    across, down = math.floor(corners[:, 0].max()) + 1 - left, math.floor(corners[:, 1].max()) + 1 - top
    canvas = Image.new("1", (across * GRAIN, down * GRAIN))
    pen = ImageDraw.Draw(canvas)
    for shape in solid:
        dots = ((np.clip(shape.outline, -REACH, REACH) - (left, top)) * GRAIN - 0.5).round().ravel().tolist()
        (pen.line if shape.line else pen.polygon)(dots, fill=1)
    cells = np.asarray(canvas).reshape(down, GRAIN, across, GRAIN)
    middle = slice(GRAIN // 2 - 1, GRAIN // 2 + 1)
    blocked = (cells.mean(axis=(1, 3)) >= ENOUGH) | cells[:, middle, :, middle].any(axis=(1, 3))
    return [(x + left, y + top) for y, x in np.argwhere(blocked).tolist()]


def is_point(shape: TiledShape) -> bool:
    return all(corner == shape.outline[0] for corner in shape.outline)


def along_the_grid(shape: TiledShape) -> bool:
    """A line that only runs between cells. A wall here fills a cell, and neither neighbour is the wall."""
    return shape.line and all(
        any(one == other == round(one) for one, other in zip(start, end, strict=True))
        for start, end in pairwise(shape.outline)
    )
