"""The pre-rendered pieces of scenery, and their pixels at any size.

A pixel is packed into one integer with its height in the top bits. Of two things on the same screen pixel
the higher is the nearer, so a depth test and a copy are together a single `np.maximum`.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from gambeson.shipped import ASSETS

FOLDER = ASSETS / "terrain"
BAKED_CELL = 232  # a cell's width in the stored pieces
BAKED_STEPS = 256  # stored heights per cell of height
STAMP_DETAIL = 24  # samples per cell in a stamp
STAMP_REACH = 2  # cells from a stamp's centre to its edge
NOTHING = -32768  # the height where a piece has no pixel

# A packed pixel's bytes: red, green, blue, these three shares, and two of height.
SUN, SOIL, WATER = 3, 4, 5
HEIGHT_STEPS = 2048
HEIGHT_SHIFT = 48
LOWEST = -5.0  # the height that packs to zero, and stands for empty space

Bytes = NDArray[np.uint8]
Packed = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Piece:
    colour: Bytes  # [h, w, 3]; black where the ground's own colour is to show
    shares: Bytes  # [h, w, 3]: how much of the pixel is sunlight, how much soil and how much water
    heights: NDArray[np.int16]
    anchor: NDArray[np.int16]  # the pixel of the cell's centre
    stamps: NDArray[np.int16]  # its heights seen from the sun and from above, if it is big enough to matter

    def box(self, cell: int) -> tuple[int, int, int, int]:
        """Its left, top, width and height about its anchor, where a cell is `cell` pixels wide."""
        scale = cell / BAKED_CELL
        height, width = self.heights.shape
        x, y = self.anchor.tolist()
        return (
            round(-x * scale),
            round(-y * scale),
            max(round(width * scale), 1),
            max(round(height * scale), 1),
        )

    def packed(self, cell: int) -> Packed:
        _, _, width, height = self.box(cell)
        rows = ((np.arange(height) + 0.5) * (self.heights.shape[0] / height)).astype(int)
        columns = ((np.arange(width) + 0.5) * (self.heights.shape[1] / width)).astype(int)
        heights = self.heights[rows][:, columns]
        pixels = np.empty((height, width, 8), np.uint8)
        pixels[..., :3] = resized(self.colour, (width, height))
        pixels[..., 3:6] = resized(self.shares, (width, height))
        pixels.view(np.int16)[..., 3] = np.where(
            heights == NOTHING, NOTHING, heights * (HEIGHT_STEPS // BAKED_STEPS)
        )
        return pixels.view(np.int64)[..., 0]


@cache
def variants(kind: str) -> tuple[Piece, ...]:
    with np.load(FOLDER / f"{kind}.npz") as stored:
        fields = Piece.__dataclass_fields__
        count = len(stored.files) // len(fields)
        return tuple(Piece(*(stored[f"{field}{index}"] for field in fields)) for index in range(count))


def piece(kind: str, variant: int) -> Piece:
    choices = variants(kind)
    return choices[variant % len(choices)]


def resized(image: Bytes, size: tuple[int, int]) -> Bytes:
    """Smoothly scale an array of [rows, columns, 3]."""
    source = pygame.image.frombuffer(np.ascontiguousarray(image).data, image.shape[1::-1], "RGB")
    return rows_of(pygame.transform.smoothscale(source, size))


def rows_of(surface: pygame.Surface) -> Bytes:
    """A surface's colours as [rows, columns, 3]."""
    data = pygame.image.tobytes(surface, "RGB")
    return np.frombuffer(data, np.uint8).reshape(surface.height, surface.width, 3)


def surface_of(pixels: Bytes) -> pygame.Surface:
    """A surface from [rows, columns, RGBA], in the pixel format that blits fastest."""
    ordered = np.ascontiguousarray(pixels[..., (2, 1, 0, 3)])
    return pygame.image.frombytes(ordered.tobytes(), pixels.shape[1::-1], "BGRA")
