"""The corners of each of Tiled's shapes, and the cells that they cover."""

import math
from collections.abc import Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element

from gambeson.field.geometry import Cell
from gambeson.files.tiled.elements import number
from gambeson.files.tiled.grid import Point
from gambeson.files.tiled.limits import Budget, Limit

FORMS = ("polygon", "polyline", "ellipse", "capsule", "point", "text")  # with none of these, a rectangle
LONGEST_CORNER = 40  # characters
STRAY = 0.05  # how many pixels the straight pieces of a curve may cut off it
HAIR = 1e-6
MOST_PIECES = 64  # in a quarter of a circle


def form_of(shape: Element) -> Element:
    return next((child for child in shape if child.tag in FORMS), Element("rectangle"))


def corners(shape: Element, budget: Budget) -> list[Point]:
    """In objects' units, from the point that the shape turns about."""
    form = form_of(shape)
    if form.tag in ("polygon", "polyline"):
        points = form.get("points", "")
        budget.spend(Limit.DETAILS, max(points.count(","), len(points) // LONGEST_CORNER))
        pairs = (pair.partition(",") for pair in points.split())
        saved = (Element(form.tag, x=x, y=y) for x, _, y in pairs)
        return [(number(corner, "x"), number(corner, "y")) for corner in saved] or [(0, 0)]
    width, height = number(shape, "width", 0), number(shape, "height", 0)
    if form.tag == "point" or not (width or height):
        return [(0, 0)]
    left, top, width, height = min(0, width), min(0, height), abs(width), abs(height)
    if form.tag not in ("ellipse", "capsule"):
        return box(left, top, width, height)
    radii = (width / 2, height / 2) if form.tag == "ellipse" else (min(width, height) / 2,) * 2
    return _rounded(left, top, width, height, *radii)


def box(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _rounded(left: float, top: float, width: float, height: float, across: float, down: float) -> list[Point]:
    """A box whose corners are quarters of an ellipse with these radii."""
    pieces = min(MOST_PIECES, 1 + int(math.pi / 2 * math.sqrt(max(across, down) / STRAY / 8)))
    centres = box(left + across, top + down, width - 2 * across, height - 2 * down)
    return [
        (x - across * math.cos(turn), y - down * math.sin(turn))
        for quarter, (x, y) in enumerate(centres)
        for turn in ((quarter + piece / pieces) * math.pi / 2 for piece in range(pieces + 1))
    ]


def cells_inside(outline: Sequence[Point], width: int, height: int, budget: Budget) -> list[Cell]:
    """The cells whose centres are inside: between the first and second edges across a row, and so on."""
    crossings: dict[int, list[float]] = {}
    ends = [(x, y, math.ceil(y - 0.5)) for x, y in (*outline, outline[0])]
    for (x1, y1, next_row1), (x2, y2, next_row2) in pairwise(ends):
        if next_row1 == next_row2:  # it crosses no row's middle, like most pieces of a curve
            continue
        rows = _centres_between(min(y1, y2), max(y1, y2), height)
        budget.spend(Limit.COVERED, len(rows))
        for row in rows:
            crossings.setdefault(row, []).append(x1 + (row + 0.5 - y1) * (x2 - x1) / (y2 - y1))
    cells = []
    for row in sorted(crossings):
        edges = sorted(crossings[row])
        for enters, leaves in zip(edges[::2], edges[1::2], strict=True):
            cells += [(column, row) for column in _centres_between(enters, leaves, width)]
    budget.spend(Limit.COVERED, len(cells))
    return cells


def _centres_between(low: float, high: float, count: int) -> range:
    return range(max(0, math.ceil(low - 0.5)), min(count, math.ceil(high - 0.5)))


def cells_along(line: Sequence[Point], width: int, height: int, budget: Budget) -> list[Cell]:
    """The cells that a line runs through. One that lies on a grid line takes those to its east or south."""
    budget.spend(Limit.COVERED, sum(1 + _steps(*piece, width, height) for piece in pairwise(line)))
    cells = set()
    for (x1, y1), (x2, y2) in pairwise(line):
        if (first := (math.floor(y1), math.floor(x1))) == (math.floor(y2), math.floor(x2)):
            cells.add(first)
            continue
        cuts = sorted({0, 1, *_cuts(x1, x2, width), *_cuts(y1, y2, height)})
        for share in ((start + end) / 2 for start, end in pairwise(cuts)):
            cells.add((math.floor(y1 + share * (y2 - y1)), math.floor(x1 + share * (x2 - x1))))
    return [(column, row) for row, column in sorted(cells) if 0 <= column < width and 0 <= row < height]


def _steps(start: Point, end: Point, width: int, height: int) -> int:
    return int(min(width, abs(end[0] - start[0])) + min(height, abs(end[1] - start[1])))


def inner_edge(outline: Sequence[Point]) -> list[Point]:
    """A line round a shape, a hair inside it, so it stays out of the cells that the shape only touches."""
    middle_x, middle_y = (sum(axis) / len(outline) for axis in zip(*outline, strict=True))
    return [(x + (middle_x - x) * HAIR, y + (middle_y - y) * HAIR) for x, y in [*outline, outline[0]]]


def _cuts(start: float, end: float, count: int) -> list[float]:
    """How far along the way from start to end each grid line is."""
    lines = range(max(0, math.floor(min(start, end)) + 1), min(count + 1, math.ceil(max(start, end))))
    return [(line - start) / (end - start) for line in lines]
