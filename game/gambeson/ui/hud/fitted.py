"""A panel that is as tall as what it holds."""

from collections.abc import Callable

from pygame import FRect, Surface
from pygame.typing import Point

from gambeson.ui.paint import Cached, Painter

# Paints from the top of a place, whose height is 0 until it is known, and returns where it ended.
Contents = Callable[[Painter, FRect], float]


class Fitted:
    def __init__(self, corner: str) -> None:
        """`corner` is the one that stays put, by its name on a rectangle."""
        self._corner = corner
        self._cached = Cached()
        self._measured: object = None
        self._height = 0.0

    def draw(self, painter: Painter, at: Point, width: float, shows: object, contents: Contents) -> FRect:
        """Measures and paints again only when `shows` changes."""
        if (shows, width, painter.scale) != self._measured:
            self._height = contents(Painter(Surface((0, 0)), painter.scale), FRect(0, 0, width, 0))
            self._measured = shows, width, painter.scale
        place = FRect(0, 0, width, self._height)
        setattr(place, self._corner, at)

        def paint(painter: Painter) -> None:
            painter.panel(place)
            contents(painter, place)

        self._cached.draw(painter, place, shows, paint)
        return place
