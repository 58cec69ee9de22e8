"""Repeating pictures of grass, earth and water from above, in the colours they have in full sun."""

from pathlib import Path

import numpy as np
import pygame
from scipy import ndimage

from gambeson.ui.board.diorama.ground import TEXTURE_CELLS
from tools.art.raycast import Array, linear, mix, smoothstep, vec
from tools.art.raycast.lighting import developed

SIDE = 1024
_SUNLIGHT = vec(1.22, 1.14, 1.08)


def _clouds(size: float, seed: int, stretch: float = 1) -> Array:
    """Repeating noise with a deviation of 1, in blobs about `size` cells across.

    `stretch` draws them out along the diagonal that is upright on screen.
    """
    down, right = np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)[None]
    blur = size * SIDE / TEXTURE_CELLS / 4
    weights = np.exp(-((np.pi * blur) ** 2) * (((down + right) * stretch) ** 2 + (down - right) ** 2))
    white = np.random.default_rng(seed).normal(size=(SIDE, SIDE))
    field: Array = np.fft.irfft2(np.fft.rfft2(white) * weights)
    field /= field.std()
    return field - float(field.mean())


def _billows(size: float, seed: int) -> Array:
    octaves = ((1, 0.8), (2.2, 0.5), (5, 0.3))
    billows: Array = np.sum([_clouds(size / finer, seed + int(finer)) * part for finer, part in octaves], 0)
    return billows


def _raked(bumps: Array) -> Array:
    """How the sun picks out bumps."""
    slope: Array = bumps - np.roll(bumps, 2, axis=0)
    return slope / float(slope.std())


def grass() -> Array:
    green = mix(linear("#42623c"), linear("#6d8544"), smoothstep(-1.6, 1.4, _billows(1.7, 10)))
    green = mix(green, linear("#948f50"), smoothstep(0.4, 2.2, _billows(0.9, 20)) * 0.5)
    blades = _clouds(0.022, 30, 4) * 0.1 + _raked(_clouds(0.09, 31, 1.5)) * 0.055 + _clouds(0.2, 32) * 0.05
    return developed(green * (1 + blades)[..., None] * _SUNLIGHT)


def earth() -> Array:
    brown = mix(linear("#7c6548"), linear("#9a815e"), smoothstep(-1.5, 1.5, _billows(0.6, 40)))
    grit = ndimage.gaussian_filter(smoothstep(2.2, 2.8, _clouds(0.055, 50)), 0.5, mode="wrap")
    brown = mix(brown, linear("#aaa08c"), grit * 0.7)
    relief = _raked(_billows(0.16, 51) + grit * 2) * 0.06 + _clouds(0.02, 60) * 0.04
    return developed(brown * (1 + relief).clip(0.4)[..., None] * _SUNLIGHT)


def water() -> Array:
    blue = mix(linear("#1c5873"), linear("#2a7488"), smoothstep(-1.5, 1.5, _billows(1.0, 70)))
    ripples = smoothstep(0.17, 0, abs(_clouds(0.36, 80, 0.75) + _clouds(0.14, 81) * 0.3))
    blue = mix(blue, linear("#9fd8d4"), ripples * smoothstep(-1.5, 1.5, _clouds(0.7, 82)) * 0.4)
    return developed(blue * _SUNLIGHT)


def noise() -> Array:
    """Red frays shores and the edges of paths; blue is the mist in chasms."""
    fray, mist = _billows(0.3, 90) * 0.16 + 0.5, _billows(1.4, 100) * 0.2 + 0.5
    return np.dstack([fray, fray, mist])


def save(texture: Array, path: Path) -> None:
    pixels = (texture.clip(0, 1) * 255).round().astype(np.uint8)
    pygame.image.save(pygame.surfarray.make_surface(pixels.swapaxes(0, 1)), path)


TEXTURES = {"grass": grass, "earth": earth, "water": water, "noise": noise}
