"""A small picture of one side, stretched to stand in for the chunks that a pan has outrun."""

from functools import lru_cache, partial

import pygame

from gambeson.ui.board.diorama.model import Model
from gambeson.ui.board.diorama.scenery import ChunkKey, Scenery, place_of
from gambeson.ui.kit.spare_time import Chores

SKETCH_CELL = 32
_PARTS_KEPT = 32  # each is wanted in every frame until its chunk is made


class Sketch:
    def __init__(self, model: Model, window_size: tuple[int, int]) -> None:
        self._scenery = Scenery(model, SKETCH_CELL, window_size)
        self.rest()

    def making(self, area: pygame.Rect, cell: int) -> Chores:
        """Gets ready to stand in for a rectangle of the canvas at some zoom."""
        return self._scenery.covering(_shrunk(area, cell))

    def rest(self) -> None:
        self._scenery.rest()
        self.part = lru_cache(maxsize=_PARTS_KEPT)(partial(_part, self._scenery))


def _part(scenery: Scenery, key: ChunkKey, cell: int) -> pygame.Surface:
    """A stand-in for a chunk at some zoom, premultiplied."""
    place = place_of(key)
    small, scale = _shrunk(place, cell), cell / SKETCH_CELL
    image = pygame.Surface(small.size, pygame.SRCALPHA)
    scenery.paint(image, (-small.left, -small.top))
    large = pygame.transform.smoothscale_by(image, scale)
    return large.subsurface(place.topleft - pygame.Vector2(small.topleft) * scale, place.size)


def _shrunk(area: pygame.Rect, cell: int) -> pygame.Rect:
    """With a margin for what rounding loses."""
    return pygame.Rect([side * SKETCH_CELL // cell for side in area]).inflate(6, 6)
