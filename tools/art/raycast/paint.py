"""Colour and noise, for painting shapes. Colours are linear RGB."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from scipy import ndimage

from tools.art.raycast.vectors import Array, Vector, rotation

GAMMA = 2.2

Colour: TypeAlias = str | Vector
Paint: TypeAlias = Callable[[Array, Array, Array, Array], Array]
"""(the shape's colour, points in its own -1..1 space, the same in the world, normals) -> colours."""

_PERIOD = 32
_LATTICE = np.random.default_rng(1).uniform(-1, 1, (_PERIOD,) * 3).astype(np.float32)
_ASKEW = rotation(20, 30, 40)


def linear(colour: Colour) -> Array:
    """Read "#rrggbb". Numbers are taken to be linear already."""
    if isinstance(colour, str):
        return np.array([(channel / 255) ** GAMMA for channel in bytes.fromhex(colour[1:])])
    return np.asarray(colour, float)


def smoothstep(start: float, end: float, value: Array) -> Array:
    """Ease from 0 at `start` to 1 at `end`, which may be the smaller."""
    share = np.clip((value - start) / (end - start), 0, 1)
    eased: Array = share * share * (3 - 2 * share)
    return eased


def mix(first: Array, second: Array, share: Array | float) -> Array:
    """Blend colours, with one share of `second` for each point."""
    weight = np.asarray(share)[..., None]
    blend: Array = first * (1 - weight) + second * weight
    return blend


def noise(points: Array, frequency: float, seed: float = 0) -> Array:
    """Smooth noise in -1..1."""
    coordinates = (points * frequency + seed * 7.3 + 64).T % _PERIOD
    values: Array = ndimage.map_coordinates(_LATTICE, coordinates, order=1, mode="grid-wrap")
    return values


def fbm(points: Array, frequency: float, seed: float = 0) -> Array:
    """Three octaves of noise."""
    return (
        noise(points, frequency, seed) * 0.8
        + noise(points @ _ASKEW, frequency * 2.1, seed + 1) * 0.5
        + noise(points, frequency * 4.7, seed + 2) * 0.3
    )
