"""The board's picture from one side at one zoom, assembled in chunks as they come into view."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Iterator
from math import inf

import numpy as np
import pygame

from gambeson.ui.board.diorama.chunks import Chunk, ChunkMaker, unpacked, within
from gambeson.ui.board.diorama.model import Model
from gambeson.ui.board.diorama.projection import Floats
from gambeson.ui.kit.spare_time import Chores, work_on

CHUNK = (256, 128)

ChunkKey = tuple[int, int]


class Scenery:
    def __init__(self, model: Model, cell: int, window_size: tuple[int, int]) -> None:
        work_on(model.building, inf)
        self.model, self.cell = model, cell
        self._maker = ChunkMaker(model, cell)
        self._chunks: OrderedDict[ChunkKey, Chunk | None] = OrderedDict()
        self._begun: dict[ChunkKey, Generator[object, None, Chunk | None]] = {}
        # Enough for the window and a ring around it, and half as many again.
        self.capacity = (window_size[0] // CHUNK[0] + 4) * (window_size[1] // CHUNK[1] + 4) * 3 // 2

    def __len__(self) -> int:
        return len(self._chunks)

    def paint(
        self,
        surface: pygame.Surface,
        origin: tuple[int, int],
        backdrop: pygame.Surface | None = None,
        stand_in: Callable[[ChunkKey, int], pygame.Surface] | None = None,
    ) -> None:
        """Chunks that are missing are made, unless there is a `stand_in` for them."""
        for key, place in chunks_over(surface.get_clip().move(-origin[0], -origin[1])):
            image, opaque, seen = None, False, place.move(origin)
            if stand_in and key not in self._chunks:
                image = stand_in(key, self.cell)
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
        self._maker.rest()

    def heights(self, area: pygame.Rect) -> Floats:
        """The height of what each pixel of a canvas rectangle shows, or LOWEST."""
        heights = np.zeros((area.height, area.width), np.int16)
        for key, place in chunks_over(area):
            if chunk := self.chunk(key):
                shared = area.clip(place)
                heights[within(shared, area)] = chunk.heights[within(shared, place)]
        return unpacked(heights)

    def chunk(self, key: ChunkKey) -> Chunk | None:
        if key not in self._chunks:
            work_on(self.making(key), inf)
        self._chunks.move_to_end(key)
        return self._chunks[key]

    def making(self, key: ChunkKey) -> Chores:
        """A chunk is too much for one frame, so it is made in steps, and whoever asks next carries on."""
        while key not in self._chunks:
            # No step refers to this object, so dropping it frees its chunks without a collection.
            steps = self._begun.pop(key, None) or self._maker.making(place_of(key))
            try:
                next(steps)
                self._begun[key] = steps
            except StopIteration as done:
                self._chunks[key] = done.value
                if len(self._chunks) > self.capacity:
                    self._chunks.popitem(last=False)
                return
            yield None


def place_of(key: ChunkKey) -> pygame.Rect:
    return pygame.Rect((key[0] * CHUNK[0], key[1] * CHUNK[1]), CHUNK)


def chunks_over(area: pygame.Rect) -> Iterator[tuple[ChunkKey, pygame.Rect]]:
    wide, tall = CHUNK
    for row in range(area.top // tall, (area.bottom - 1) // tall + 1):
        for column in range(area.left // wide, (area.right - 1) // wide + 1):
            yield (column, row), pygame.Rect(column * wide, row * tall, wide, tall)
