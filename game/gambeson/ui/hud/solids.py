"""Dice drawn as the solids they are, lit from the upper left."""

from functools import lru_cache
from itertools import combinations, product
from math import cos, pi, sin, sqrt
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from gambeson.ui.kit.paint import CENTRE, Painter, Typeface
from gambeson.ui.kit.palette import Colour, mixed

Points = NDArray[np.float64]

GOLDEN = (1 + sqrt(5)) / 2
LIGHT = np.array([-0.42, -0.62, 0.66])
ZOOM = 3  # drawn this much larger, then shrunk
SPIN_STEP = 0.55  # radians between the pictures of a tumbling die


class Facet(NamedTuple):
    corners: Points  # in order round the rim
    normal: Points


def _cycled(*point: float) -> set[tuple[float, ...]]:
    """A point with every choice of signs, and its coordinates taken round in turn."""
    signed = product(*((value, -value) for value in point))
    return {each[turn:] + each[:turn] for each in signed for turn in range(3)}


def _trapezohedron() -> set[tuple[float, ...]]:
    rise = (1 - cos(pi / 5)) / (1 + cos(pi / 5))  # which makes each kite flat
    belt = {(cos(step * pi / 5), sin(step * pi / 5), rise * (-1) ** step) for step in range(10)}
    return belt | {(0, 0, 1), (0, 0, -1)}


# Each solid's corners, how far it is tipped from facing us, and how large a number its face takes.
_SOLIDS: dict[int, tuple[set[tuple[float, ...]], float, float]] = {
    4: ({(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)}, 0.5, 0.34),
    6: (_cycled(1, 1, 1), 0.34, 0.42),
    8: (_cycled(1, 0, 0), 0.2, 0.36),
    10: (_trapezohedron(), 0.1, 0.32),
    12: (_cycled(1, 1, 1) | _cycled(0, 1 / GOLDEN, GOLDEN), 0.1, 0.36),
    20: (_cycled(0, 1, GOLDEN), 0.08, 0.32),
}


def _shape_of(sides: int) -> int:
    """A d3 is a cube numbered twice; other odd dice borrow the next solid up too."""
    return 6 if sides < 4 else min((shape for shape in _SOLIDS if shape >= sides), default=10)


def _hull(points: Points) -> list[Facet]:
    found: dict[tuple[int, ...], Facet] = {}
    first, second, third = points[np.array(list(combinations(range(len(points)), 3))).T]
    normals = np.cross(second - first, third - first)
    outwards = np.where((normals * first).sum(axis=1) > 0, 1, -1)
    normals *= (outwards / np.linalg.norm(normals, axis=1))[:, None]
    heights = normals @ points.T - (normals * first).sum(axis=1)[:, None]
    outermost = heights.max(axis=1) < 1e-6
    for normal, height in zip(normals[outermost], heights[outermost], strict=True):
        members = np.flatnonzero(height > -1e-6)
        if tuple(members) not in found:
            spokes = points[members] - points[members].mean(axis=0)
            angles = np.arctan2(spokes @ np.cross(normal, spokes[0]), spokes @ spokes[0])
            found[tuple(members)] = Facet(points[members][np.argsort(angles)], normal)
    return list(found.values())


@lru_cache
def _solid(shape: int) -> list[Facet]:
    return _hull(np.array(sorted(_SOLIDS[shape][0]), np.float64))


@lru_cache
def facets(shape: int, spin: int = 0) -> list[Facet]:
    """Those that face us, the numbered one first. x runs right, y down and z towards us, all within 1."""
    hull, tip = _solid(shape), _SOLIDS[shape][1] + spin * SPIN_STEP
    rim, forward = hull[0]
    spokes = rim - rim.mean(axis=0)
    up = spokes[0] + spokes[1] if shape == 6 else spokes[np.argmax(np.linalg.norm(spokes, axis=1).round(6))]
    down = -up / np.linalg.norm(up)
    pitch = np.array([[1, 0, 0], [0, cos(tip), sin(tip)], [0, -sin(tip), cos(tip)]])
    yaw = np.array([[cos(tip), 0, -sin(tip)], [0, 1, 0], [sin(tip), 0, cos(tip)]])
    turn = pitch @ yaw @ np.array([np.cross(down, forward), down, forward])
    outline = np.concatenate([facet.corners for facet in hull]) @ turn.T
    middle, reach = (outline.max(axis=0) + outline.min(axis=0)) / 2, np.ptp(outline[:, :2], axis=0).max() / 2
    reach *= 1.12 if shape == 6 else 1  # a cube fills its square, and would look the largest
    turned = [Facet((facet.corners @ turn.T - middle) / reach, turn @ facet.normal) for facet in hull]
    return [facet for facet in turned if facet.normal[2] > 0.01]


@lru_cache(maxsize=256)
def _blank(shape: int, size: int, colour: Colour, spin: int = 0) -> Surface:
    large = Surface((size * ZOOM, size * ZOOM), pygame.SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    rims = [((facet.corners[:, :2] * 0.97 + 1) * size * ZOOM / 2).tolist() for facet in facets(shape, spin)]
    shades = [_shade(colour, float(facet.normal @ LIGHT)) for facet in facets(shape, spin)]
    for rim, shade in zip(rims, shades, strict=True):
        pygame.draw.polygon(large, shade, rim)
    for rim, shade in reversed(list(zip(rims, shades, strict=True))):
        pygame.draw.lines(large, mixed(shade, "#ffffff", 0.26), True, rim, max(size * ZOOM // 56, 2))
    return pygame.transform.smoothscale(large, (size, size))


def tumbling(sides: int, size: int, colour: Colour, spin: int) -> Surface:
    """A die that is `spin` steps from lying still, and turning too fast to be read."""
    return _blank(_shape_of(sides), size, colour, spin)


def _shade(colour: Colour, light: float) -> Colour:
    if light > 0.7:
        return mixed(colour, "#fff6e6", (light - 0.7) * 0.9)
    return mixed(colour, "#0b0d18", min((0.7 - light) * 0.62, 0.7))


@lru_cache(maxsize=256)
def die(sides: int, face: int, size: int, colour: Colour, dimmed: bool = False) -> Surface:
    """A die showing a face, `size` pixels square."""
    shape = _shape_of(sides)
    image = _blank(shape, size, mixed(colour, "#39424c", 0.8) if dimmed else colour).copy()
    middle = (facets(shape)[0].corners[:, :2].mean(axis=0) * 0.97 + 1) * size / 2
    # A small die's number spills over its face, to stay legible.
    height = max(size * _SOLIDS[shape][2], min(size * 0.52, 14)) * (0.75 if face > 99 else 1)
    painter = Painter(image, 1)
    for drop, ink in (
        (max(size / 50, 1), mixed(colour, "#000000", 0.75)),
        (0, "#a5adb8" if dimmed else "#ffffff"),
    ):
        painter.text(str(face), (middle[0], middle[1] + drop), height, ink, Typeface.BOLD, CENTRE)
    if dimmed:
        image.set_alpha(190)
    return image
