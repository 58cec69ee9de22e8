"""Marks on cells, laid over whatever of each cell's floor can be seen."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.typing import ColorLike

from gambeson.field.geometry import Cell
from gambeson.ui.board.diorama.projection import LEVEL, RISE, Floats, pixel_centres, project, ramp, unproject
from gambeson.ui.board.diorama.scenery import Scenery

_SIDE = 256  # texels across a pattern
_UNEVEN = 0.075  # how far a floor may stray from its level and still take a mark


class Style(Enum):
    OUTLINE = auto()
    FILL = auto()
    HATCH = auto()
    DOT = auto()
    CURSOR = auto()
    CROSS = auto()
    SIGHT = auto()  # a small ring
    RINGS = auto()


class Highlight(NamedTuple):
    cell: Cell
    colour: ColorLike  # its alpha, if it has one, fades the mark
    style: Style = Style.OUTLINE


def floor_of(scenery: Scenery, cell: Cell) -> tuple[pygame.Rect, float, float]:
    """Where a cell's floor is on the canvas, and its least and greatest heights."""
    spot = scenery.model.turn.view_cell(cell)
    plot = scenery.model.plots[spot]
    low = high = plot.standing_level * LEVEL + plot.raised
    if plot.flight:
        low, high = plot.flight.low * LEVEL, plot.flight.high * LEVEL
    size = scenery.cell
    px, py = project(float(spot[0]), float(spot[1]), high, size)
    area = pygame.Rect(px - size / 2, round(py) - size / 4, size, size / 2 + (high - low) * RISE * size + 1)
    return area, low, high


def mark(scenery: Scenery, cell: Cell, colour: int, style: Style) -> tuple[pygame.Surface, pygame.Rect]:
    """A highlight's image and its place on the canvas."""
    spot, size = scenery.model.turn.view_cell(cell), scenery.cell
    plot = scenery.model.plots[spot]
    area, low, high = floor_of(scenery, cell)
    heights = scenery.heights(area)
    if plot.terrain == "chasm":
        heights = np.maximum(heights, low)  # the mark floats on the chasm's mouth
    floor = (heights > low - _UNEVEN) & (heights < high + _UNEVEN)
    if plot.flight:
        floor[1:] &= abs(np.diff(heights, axis=0)) < 0.5 / (RISE * size)  # treads, and never risers
        u, v = unproject(*pixel_centres(*area), heights, size)
        pixels = _pattern(colour, style, size).take(_texels(u - spot[0], v - spot[1]))
    else:
        pixels = _level_mark(colour, style, size)
    return pygame.image.frombytes((pixels * floor).tobytes(), area.size, "BGRA"), area


@lru_cache(maxsize=48)
def from_above(colour: int, style: Style, side: int) -> pygame.Surface:
    """A highlight's image for a square cell."""
    texels = _pattern(colour, style, _SIDE // 2).tobytes()
    return pygame.transform.smoothscale(pygame.image.frombytes(texels, (_SIDE, _SIDE), "BGRA"), (side, side))


def _texels(u: Floats, v: Floats) -> NDArray[np.int32]:
    """Where points about a cell's centre fall in a pattern."""
    row, column = (((along + 0.5) * _SIDE).clip(0, _SIDE - 1).astype(np.int32) for along in (v, u))
    return row * np.int32(_SIDE) + column


@lru_cache(maxsize=32)
def _level_mark(colour: int, style: Style, cell: int) -> NDArray[np.uint32]:
    u, v = unproject(*pixel_centres(-cell // 2, -cell // 4, cell, cell // 2 + 1), 0.0, cell)
    return _pattern(colour, style, cell).take(_texels(u, v))


@lru_cache(maxsize=16)
def _pattern(colour: int, style: Style, cell: int) -> NDArray[np.uint32]:
    """A mark from above, clear at its border, as BGRA texels."""
    line, wash = _coverage(style, cell)
    red, green, blue, opacity = pygame.Color(colour)
    paleness = line * 0.62
    texels = np.empty((_SIDE, _SIDE, 4), np.uint8)
    for index, channel in enumerate((blue, green, red)):
        texels[..., index] = channel + (255 - channel) * paleness
    texels[..., 3] = (line + (1 - line) * wash) * opacity
    texels[[0, -1]] = texels[:, [0, -1]] = 0
    return texels.view(np.uint32).ravel()


@lru_cache(maxsize=len(Style))
def _coverage(style: Style, cell: int) -> tuple[Floats, Floats]:
    """How much of each texel a style covers with its pale line, and with its wash of colour."""
    u, v = (along / _SIDE - 0.5 for along in pixel_centres(0, 0, _SIDE, _SIDE))
    soft = 1.1 / cell
    outside = np.hypot(np.maximum(abs(u) - 0.35, 0), np.maximum(abs(v) - 0.35, 0)) - 0.095
    if style is Style.DOT:
        outside = np.hypot(u, v) - 0.13
    elif style is Style.SIGHT:
        outside = abs(np.hypot(u, v) - 0.2) - 0.045
    elif style is Style.CROSS:
        outside = np.maximum(np.minimum(abs(u), abs(v)) - 0.065, np.maximum(abs(u), abs(v)) - 0.4)
    inside = ramp(soft, -soft, outside)
    half_width = max(0.017, 1.2 / cell)
    line = ramp(half_width + soft, half_width - soft, abs(outside)) * 0.95
    glow = ramp(-0.095, 0, outside) ** 2
    match style:
        case Style.OUTLINE:
            return line, inside * (0.27 + 0.42 * glow)
        case Style.FILL:
            return line, inside * (0.52 + 0.2 * glow)
        case Style.DOT:
            return line, inside * 0.85
        case Style.SIGHT | Style.CROSS:
            return line * 0.35, inside * 0.95
        case Style.RINGS:
            rings = ramp(0.25 + soft * 6, 0.25 - soft * 6, abs(np.hypot(u, v) * 6 % 1 - 0.5))
            return line, inside * (0.3 + 0.55 * rings)
        case Style.HATCH:
            stripes = ramp(0.24 + soft * 7, 0.24 - soft * 7, abs(u * 5 % 1 - 0.5))
            return line * 0.45, inside * (0.1 + 0.55 * stripes)
        case Style.CURSOR:
            corners = ramp(0.19 - soft, 0.19 + soft, np.minimum(abs(u), abs(v)))
            return ramp(0.032 + soft, 0.032 - soft, abs(outside)) * corners, inside * 0.16
