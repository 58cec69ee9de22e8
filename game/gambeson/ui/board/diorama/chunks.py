"""Assembles and lights a rectangle of a board's picture, from the pieces that fall in it."""

from collections.abc import Generator
from functools import partial
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from gambeson.field.board import Picture
from gambeson.ui.board.diorama import pieces
from gambeson.ui.board.diorama.lighting import BORDER, light, soften_edges
from gambeson.ui.board.diorama.model import Model
from gambeson.ui.board.diorama.pieces import HEIGHT_SHIFT, HEIGHT_STEPS, LOWEST, Packed, Piece
from gambeson.ui.board.diorama.plots import BLOCKS
from gambeson.ui.board.diorama.projection import DEEP, FOOT, Floats, pixel_centres, project, unproject
from gambeson.ui.kit.spare_time import Chores
from gambeson.ui.kit.surface_cache import cached_by_size

SMOOTH_BELOW = 120  # cells narrower than this are assembled at twice the size, for smooth edges
_PIECE_MEMORY = 18  # megabytes, for pieces scaled to the zoom
_ALL_BUT_LOW_BITS = np.int64(0x7EFE_FEFE_FEFE_FEFE)


class Chunk(NamedTuple):
    image: pygame.Surface  # premultiplied
    heights: NDArray[np.int16]  # as they are packed
    opaque: bool


class ChunkMaker:
    def __init__(self, model: Model, cell: int) -> None:
        self.model, self.cell = model, cell
        self._fine = 2 if cell < SMOOTH_BELOW else 1
        fine_cell = cell * self._fine
        self.rest()

        kinds, kind, spots, self._sunken = model.table
        u, v, height = spots.T
        left, top, wide, tall = (
            np.array([piece.box(fine_cell) for piece in kinds], int).reshape(-1, 4)[kind].T
        )
        px, py = project(u, v, height, fine_cell)
        self._left, self._top = px.round().astype(int) + left, py.round().astype(int) + top
        self._right, self._bottom = self._left + wide, self._top + tall
        self._lift = ((height - LOWEST) * HEIGHT_STEPS).round().astype(np.int64) << HEIGHT_SHIFT

    def rest(self) -> None:
        """Lets go of what is needed only to make more chunks."""
        self._packed = cached_by_size(_PIECE_MEMORY, _weight)(
            partial(_pack, self.model, self.cell * self._fine)
        )

    def making(self, place: pygame.Rect) -> Generator[object, None, Chunk | None]:
        area = place.inflate(2 * BORDER, 2 * BORDER)
        fine_area = pygame.Rect([measure * self._fine for measure in area])
        if not self._touching(
            fine_area.inflate(self.cell * self._fine * 2, self.cell * self._fine * 2)
        ).any():
            return None  # beyond even the plinth's shadow
        packed = yield from self._assemble(fine_area)
        yield None
        cover = (packed > 0).astype(np.float32)
        nearest = packed
        if self._fine == 2:
            cover = cover[::2] + cover[1::2]
            cover = (cover[:, ::2] + cover[:, 1::2]) / 4
            nearest = np.maximum(packed[::2], packed[1::2])
            nearest = np.maximum(nearest[:, ::2], nearest[:, 1::2])
            packed = _mean(packed[::2], packed[1::2])
            packed = _mean(packed[:, ::2], packed[:, 1::2])
        steps = (nearest >> HEIGHT_SHIFT).astype(np.int16)
        heights = unpacked(steps)
        planes = np.ascontiguousarray(packed[..., None].view(np.uint8).transpose(2, 0, 1)[:6])
        yield None
        picture = yield from light(planes, heights, cover, area.topleft, self.cell, self.model.survey)
        yield None
        if self._fine == 1:
            soften_edges(picture, heights)
        inner = within(place, area)
        image, opaque = pieces.surface_of(picture[inner]), bool(cover.min() == 1)
        if opaque:
            image = image.convert(pygame.Surface((1, 1), depth=32))  # copied twice as fast as it is blended
        return Chunk(image, steps[inner].copy(), opaque)

    def _touching(self, area: pygame.Rect) -> NDArray[np.bool_]:
        across = (self._left < area.right) & (self._right > area.left)
        return np.asarray(across & (self._top < area.bottom) & (self._bottom > area.top))

    def _assemble(self, area: pygame.Rect) -> Generator[object, None, Packed]:
        packed = np.zeros((area.height, area.width), np.int64)
        touching = self._touching(area)
        # What lies under the plinth is seen only through the mouth of a chasm.
        survey = self.model.survey
        if survey.has_chasms:
            pit = survey.pit.take(
                survey.places(*unproject(*pixel_centres(*area), FOOT, self.cell * self._fine))
            )
            packed[:] = round((DEEP - LOWEST) * HEIGHT_STEPS) << HEIGHT_SHIFT
            yield from self._place(packed, area, np.flatnonzero(touching & self._sunken))
            packed *= pit | (packed >= round((FOOT - LOWEST) * HEIGHT_STEPS) << HEIGHT_SHIFT)
        yield from self._place(packed, area, np.flatnonzero(touching & ~self._sunken))
        return packed

    def _place(self, packed: Packed, area: pygame.Rect, chosen: NDArray[np.intp]) -> Chores:
        lefts, tops = (self._left[chosen] - area.left).tolist(), (self._top[chosen] - area.top).tolist()
        for index, left, top in zip(chosen.tolist(), lefts, tops, strict=True):
            kind, *_, pictures = self.model.settings[index]
            pixels = self._packed(
                (kind, pictures) if pictures or kind in BLOCKS else self.model.pieces[index]
            )
            part = pixels[max(-top, 0) : area.height - top, max(-left, 0) : area.width - left]
            left, top = max(left, 0), max(top, 0)
            window = packed[top : top + part.shape[0], left : left + part.shape[1]]
            np.maximum(window, part + self._lift[index], out=window)
            yield None


def _weight(packed: Packed) -> int:
    return packed.nbytes


def _pack(model: Model, cell: int, piece: Piece | tuple[str, tuple[Picture, ...]]) -> Packed:
    """A ready piece, or a kind and the pictures that it wears."""
    return (piece if isinstance(piece, Piece) else model.picture_pieces.painted(*piece)).packed(cell)


def within(part: pygame.Rect, whole: pygame.Rect) -> tuple[slice, slice]:
    part = part.move(-whole.left, -whole.top)
    return slice(part.top, part.bottom), slice(part.left, part.right)


def unpacked(steps: NDArray[np.int16]) -> Floats:
    return steps.astype(np.float32) * (1 / HEIGHT_STEPS) + LOWEST


def _mean(one: Packed, other: Packed) -> Packed:
    """The mean of each byte of two packed pixels, all at once."""
    return (one & other) + (((one ^ other) & _ALL_BUT_LOW_BITS) >> 1)
