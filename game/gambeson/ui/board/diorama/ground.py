"""The colours of turf, earth and water, which run on from cell to cell."""

from functools import lru_cache

import numpy as np
import pygame

from gambeson.ui.board.diorama.pieces import FOLDER, Bytes, rows_of
from gambeson.ui.board.diorama.projection import Floats, ramp

TEXTURE_CELLS = 8  # each texture repeats after this many cells
_SHALLOWS = np.array([[88], [168], [160]], np.float32)
_FOAM = np.array([[226], [244], [238]], np.float32)


@lru_cache(maxsize=8)
def _texture(name: str, side: int) -> Bytes:
    """Three planes of side * side texels."""
    image = pygame.transform.smoothscale(pygame.image.load(FOLDER / f"{name}.jpg"), (side, side))
    return np.ascontiguousarray(rows_of(image).reshape(-1, 3).T)


class Ground:
    """Colours come as [3, points]."""

    def __init__(self, cell: int) -> None:
        self._side = 512 if cell <= 100 else 1024  # about a texel to a pixel, and a power of two

    def soil(self, u: Floats, v: Floats, dirt: Bytes) -> Floats:
        grass, earth, noise = self._sample(u, v, "grass", "earth", "noise")
        worn = dirt + (noise[0] - 128) * 0.62
        earth *= 0.8 + 0.2 * ramp(115, 190, worn)  # turf overhangs the path a little
        return grass + (earth - grass) * ramp(116, 134, worn)

    def water(self, u: Floats, v: Floats, wet: Bytes) -> Floats:
        colour, noise = self._sample(u, v, "water", "noise")
        depth = wet + (noise[0] - 128) * 0.3
        colour += (_SHALLOWS - colour) * (0.75 * ramp(250, 140, depth))
        return colour + (_FOAM - colour) * (0.65 * ramp(184, 138, depth))

    def mist(self, u: Floats, v: Floats) -> Floats:
        (noise,) = self._sample(u, v, "noise")
        return ramp(110, 255, noise[2])

    def _sample(self, u: Floats, v: Floats, *names: str) -> list[Floats]:
        side = self._side
        row, column = (
            ((along + 64) * (side / TEXTURE_CELLS)).astype(np.int32) & (side - 1) for along in (v, u)
        )
        texels = (row * side + column).astype(np.intp)
        return [_texture(name, side).take(texels, axis=1).astype(np.float32) for name in names]
