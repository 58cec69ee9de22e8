"""The board's picture from one side at one zoom, assembled in chunks as they come into view."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Iterator
from functools import cached_property, partial
from math import inf
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from gambeson.field.board import Board, Picture
from gambeson.ui.board.artwork import artwork_of
from gambeson.ui.board.diorama import pieces
from gambeson.ui.board.diorama.arrangement import Setting, dress
from gambeson.ui.board.diorama.lighting import BORDER, light, soften_edges
from gambeson.ui.board.diorama.pictures import PicturePieces
from gambeson.ui.board.diorama.pieces import HEIGHT_SHIFT, HEIGHT_STEPS, LOWEST, Packed, Piece
from gambeson.ui.board.diorama.plots import BLOCKS, read_plots
from gambeson.ui.board.diorama.projection import DEEP, FOOT, Floats, Turn, pixel_centres, project, unproject
from gambeson.ui.board.diorama.survey import Survey
from gambeson.ui.kit.spare_time import Chores, work_on
from gambeson.ui.kit.surface_cache import cached_by_size

CHUNK = (256, 128)
SMOOTH_BELOW = 120  # cells narrower than this are assembled at twice the size, for smooth edges
_PIECE_MEMORY = 18  # megabytes, for pieces scaled to the zoom
_ALL_BUT_LOW_BITS = np.int64(0x7EFE_FEFE_FEFE_FEFE)
_LIVELY = ("water", "spill-", "fall-", "brazier", "crystal")

ChunkKey = tuple[int, int]


class Chunk(NamedTuple):
    image: pygame.Surface  # premultiplied
    heights: NDArray[np.int16]  # as they are packed
    opaque: bool


class _Table(NamedTuple):
    """A model's settings, a row each."""

    kinds: list[Piece]
    kind: NDArray[np.intp]  # an index into `kinds`
    spots: Floats  # u, v and height
    sunken: NDArray[np.bool_]


class Model:
    """Everything about a board from one side that is the same at every zoom, once `building` is spent."""

    def __init__(self, board: Board, turn: Turn) -> None:
        self.turn = turn
        self.plots = read_plots(board, turn)
        chasms = {plot.level for plot in self.plots.values() if plot.terrain == "chasm"}
        self.chasm_levels = sorted(chasms, reverse=True)
        self.settings: list[Setting] = []
        self.pieces: list[Piece] = []
        self.lively: list[Setting] = []
        self.survey = Survey(turn.size)
        self.picture_pieces = PicturePieces(artwork_of(board), turn.quarters)
        self.building = self._building()

    @cached_property
    def table(self) -> _Table:
        numbers = {piece: number for number, piece in enumerate(set(self.pieces))}
        return _Table(
            list(numbers),
            np.array([numbers[piece] for piece in self.pieces], np.intp),
            np.array([setting[2:5] for setting in self.settings], np.float32).reshape(-1, 3),
            np.array([each.kind.startswith("deep") or each.height < 0 for each in self.settings], bool),
        )

    def _building(self) -> Chores:
        for spot in self.plots:
            for setting in dress(self.plots, spot, self.turn):
                self.settings.append(setting)
                self.pieces.append(self.picture_pieces.shape(setting))
                if setting.kind.startswith(_LIVELY):
                    self.lively.append(setting)
            yield None
        yield from self.survey.measuring(self.plots, self.settings, self.pieces)


class Scenery:
    def __init__(self, model: Model, cell: int, window_size: tuple[int, int]) -> None:
        work_on(model.building, inf)
        self.model, self.cell = model, cell
        self._fine = 2 if cell < SMOOTH_BELOW else 1
        self._chunks: OrderedDict[ChunkKey, Chunk | None] = OrderedDict()
        self._begun: dict[ChunkKey, Chores] = {}
        # Enough for the window and a ring around it, and half as many again.
        self.capacity = (window_size[0] // CHUNK[0] + 4) * (window_size[1] // CHUNK[1] + 4) * 3 // 2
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

    def __len__(self) -> int:
        return len(self._chunks)

    def paint(
        self,
        surface: pygame.Surface,
        origin: tuple[int, int],
        backdrop: pygame.Surface | None = None,
        stand_in: Callable[[pygame.Rect, int], pygame.Surface] | None = None,
    ) -> None:
        """Chunks that are missing are made, unless there is a `stand_in` for them."""
        for key, place in chunks_over(surface.get_clip().move(-origin[0], -origin[1])):
            image, opaque, seen = None, False, place.move(origin)
            if stand_in and key not in self._chunks:
                image = stand_in(place, self.cell)
            elif chunk := self.chunk(key):
                image, _, opaque = chunk
            if backdrop and not opaque:
                surface.blit(backdrop, seen, seen)
            if image:
                surface.blit(image, seen, special_flags=0 if opaque else pygame.BLEND_PREMULTIPLIED)

    def covers(self, area: pygame.Rect) -> bool:
        """Whether every chunk of a canvas rectangle has been made."""
        return all(key in self._chunks for key, _ in chunks_over(area))

    def missing(self, area: pygame.Rect) -> list[ChunkKey]:
        """The chunks of a canvas rectangle that are yet to be made, from its middle outwards."""
        middle = pygame.Vector2(area.center)
        remoteness = {
            key: max(
                abs(place.centerx - middle.x) - area.width / 2,
                abs(place.centery - middle.y) - area.height / 2,
            )
            for key, place in chunks_over(area)
            if key not in self._chunks
        }
        return sorted(remoteness, key=remoteness.__getitem__)

    def covering(self, area: pygame.Rect) -> Chores:
        for key in self.missing(area):
            yield from self.making(key)

    def has_room_for(self, area: pygame.Rect) -> bool:
        return len({key for key, _ in chunks_over(area)} | self._chunks.keys()) <= self.capacity

    def rest(self) -> None:
        """Lets go of what is needed only to make more chunks."""
        self._packed = cached_by_size(_PIECE_MEMORY, _weight)(
            partial(_pack, self.model, self.cell * self._fine)
        )

    def heights(self, area: pygame.Rect) -> Floats:
        """The height of what each pixel of a canvas rectangle shows, or LOWEST."""
        heights = np.zeros((area.height, area.width), np.int16)
        for key, place in chunks_over(area):
            if chunk := self.chunk(key):
                shared = area.clip(place)
                heights[_within(shared, area)] = chunk.heights[_within(shared, place)]
        return _unpacked(heights)

    def chunk(self, key: ChunkKey) -> Chunk | None:
        if key not in self._chunks:
            work_on(self.making(key), inf)
        self._chunks.move_to_end(key)
        return self._chunks[key]

    def making(self, key: ChunkKey) -> Chores:
        """A chunk is too much for one frame, so it is made in steps, and whoever asks next carries on."""
        if key not in self._chunks:
            place = pygame.Rect((key[0] * CHUNK[0], key[1] * CHUNK[1]), CHUNK)
            for _ in self._begun.setdefault(key, self._keeping(key, place)):
                yield None  # not `yield from`, which would close it if this work were dropped

    def _keeping(self, key: ChunkKey, place: pygame.Rect) -> Chores:
        try:
            self._chunks[key] = yield from self._make(place)
        finally:
            del self._begun[key]
        if len(self._chunks) > self.capacity:
            self._chunks.popitem(last=False)

    def _make(self, place: pygame.Rect) -> Generator[object, None, Chunk | None]:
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
        heights = _unpacked(steps)
        planes = np.ascontiguousarray(packed[..., None].view(np.uint8).transpose(2, 0, 1)[:6])
        yield None
        picture = yield from light(planes, heights, cover, area.topleft, self.cell, self.model.survey)
        yield None
        if self._fine == 1:
            soften_edges(picture, heights)
        inner = _within(place, area)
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


def chunks_over(area: pygame.Rect) -> Iterator[tuple[ChunkKey, pygame.Rect]]:
    wide, tall = CHUNK
    for row in range(area.top // tall, (area.bottom - 1) // tall + 1):
        for column in range(area.left // wide, (area.right - 1) // wide + 1):
            yield (column, row), pygame.Rect(column * wide, row * tall, wide, tall)


def _within(part: pygame.Rect, whole: pygame.Rect) -> tuple[slice, slice]:
    part = part.move(-whole.left, -whole.top)
    return slice(part.top, part.bottom), slice(part.left, part.right)


def _unpacked(steps: NDArray[np.int16]) -> Floats:
    return steps.astype(np.float32) * (1 / HEIGHT_STEPS) + LOWEST


def _mean(one: Packed, other: Packed) -> Packed:
    """The mean of each byte of two packed pixels, all at once."""
    return (one & other) + (((one ^ other) & _ALL_BUT_LOW_BITS) >> 1)
