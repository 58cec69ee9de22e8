"""The ground under a sprite: how deep it lies, and the shadow that falls on it."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

PIXELS_PER_CELL = 116 / math.sqrt(2)  # along the screen, at zoom 1
NOTHING = np.float32(1000)  # the depth of an empty pixel

_COS, _SIN = math.cos(math.radians(30)), math.sin(math.radians(30))
_CLEARANCE = 0.03
_SHADOW_SLANT = (0.69, -0.2)  # how far right and down a shadow falls for each cell of height
_SHADOW_GRAIN = 3  # pixels at zoom 1; a shadow is soft, so it is worked out coarsely
_SHADOW_COLOUR = (8, 10, 22)


def ground_depth(rows: int, anchor_row: int, zoom: float) -> NDArray[np.float32]:
    """For each row of a sprite, the depth of a point just above the ground. One column wide."""
    above = (anchor_row - np.arange(rows) - 1) / (PIXELS_PER_CELL * zoom)
    return (above * _COS / _SIN - _CLEARANCE).astype(np.float32)[:, None]


def cast_shadow(
    depth: NDArray[np.float32], anchor: tuple[int, int], zoom: float
) -> tuple[pygame.Surface, tuple[int, int]]:
    """Drop each pixel to the ground along the key light. Gives the shadow and its anchor."""
    stride = max(1, int(zoom * 1.5))
    coarse = depth[::stride, ::stride]
    rows, columns = np.nonzero(coarse < NOTHING)
    right = (columns * stride - anchor[0]) / (PIXELS_PER_CELL * zoom)
    down = (rows * stride - anchor[1]) / (PIXELS_PER_CELL * zoom)
    height = np.maximum(-down * _COS - coarse[rows, columns] * _SIN, 0)

    grains_per_cell = PIXELS_PER_CELL / _SHADOW_GRAIN
    x = np.rint((right + height * _SHADOW_SLANT[0]) * grains_per_cell).astype(int)
    y = np.rint((down + height * (_COS + _SHADOW_SLANT[1])) * grains_per_cell).astype(int)
    left, top = int(x.min(initial=0)) - 4, int(y.min(initial=0)) - 4
    darkness = np.zeros((x.max(initial=0) - left + 5, y.max(initial=0) - top + 5), np.float32)
    strength = np.interp(height, (0.05, 0.2, 1.8), (0.62, 0.5, 0.2)).astype(np.float32)
    np.maximum.at(darkness, (x - left, y - top), strength)
    # Only the near side of the figure is known, so thicken its shadow toward the far side.
    for axis, shift in ((0, 1), (0, -1), (1, -1), (1, 1)):
        darkness = np.maximum(darkness, np.roll(darkness, shift, axis) * 0.85)
    for axis in (0, 1):
        darkness = (np.roll(darkness, 1, axis) + darkness + np.roll(darkness, -1, axis)) / 3

    small = pygame.Surface(darkness.shape, pygame.SRCALPHA)
    small.fill(_SHADOW_COLOUR)
    pygame.surfarray.pixels_alpha(small)[:] = darkness * 255
    grain = _SHADOW_GRAIN * zoom
    shadow = pygame.transform.smoothscale(
        small, (math.ceil(small.width * grain), math.ceil(small.height * grain))
    )
    return shadow, (round((0.5 - left) * grain), round((0.5 - top) * grain))
