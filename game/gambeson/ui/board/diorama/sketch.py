"""A small picture of one side, stretched to stand in for the chunks that a pan has outrun."""

import pygame

from gambeson.ui.board.diorama.scenery import Model, Scenery
from gambeson.ui.kit.spare_time import Chores

SKETCH_CELL = 32


class Sketch:
    def __init__(self, model: Model, window_size: tuple[int, int]) -> None:
        self._scenery = Scenery(model, SKETCH_CELL, window_size)

    def making(self, area: pygame.Rect, cell: int) -> Chores:
        """Gets ready to stand in for a rectangle of the canvas at some zoom."""
        return self._scenery.covering(_shrunk(area, cell))

    def rest(self) -> None:
        self._scenery.rest()

    def part(self, place: pygame.Rect, cell: int) -> pygame.Surface:
        """A rectangle of the canvas at some zoom, premultiplied."""
        small, scale = _shrunk(place, cell), cell / SKETCH_CELL
        image = pygame.Surface(small.size, pygame.SRCALPHA)
        self._scenery.paint(image, (-small.left, -small.top))
        large = pygame.transform.smoothscale_by(image, scale)
        return large.subsurface(place.topleft - pygame.Vector2(small.topleft) * scale, place.size)


def _shrunk(area: pygame.Rect, cell: int) -> pygame.Rect:
    """With a margin for what rounding loses."""
    return pygame.Rect([side * SKETCH_CELL // cell for side in area]).inflate(6, 6)
