"""A panel that is as tall as what it holds."""

from collections.abc import Callable

from pygame import FRect, Surface
from pygame.typing import Point

from gambeson.ui.kit.paint import Cached, Painter

# Paints from the top of a place, whose height is 0 until it is known, and returns where it ended.
Contents = Callable[[Painter, FRect], float]


class Fitted:
    def __init__(self, corner: str, patient: bool = True) -> None:
        """`corner` is the one that stays put, by its name on a rectangle.

        A `patient` panel stays as it was for a frame or two, while frames have no time for it.
        """
        self.waiting = False
        self._patient = patient
        self._corner = corner
        self._cached = Cached()
        self._measured: object = None
        self._height = 0.0
        self._measures = 0
        self._painted = 0, FRect()  # after how many measures, and where
        self._last_seen: int | None = None

    def draw(self, painter: Painter, at: Point, width: float, shows: object, contents: Contents) -> FRect:
        """Measures and paints again only when `shows` changes."""
        wanted = shows, width, painter.scale
        if wanted != self._measured and self._may_work(painter):
            self._height = contents(Painter(Surface((0, 0)), painter.scale), FRect(0, 0, width, 0))
            self._measured, self._measures = wanted, self._measures + 1
        place = FRect(0, 0, width, self._height)
        setattr(place, self._corner, at)

        def paint(painter: Painter) -> None:
            painter.panel(place)
            contents(painter, place)

        fresh = (self._measures, place) == self._painted
        self.waiting = wanted != self._measured or not (fresh or self._may_work(painter))
        if not self.waiting:
            self._painted = self._measures, place.copy()
        elif self._last_seen != painter.frame - 1:
            return FRect(at, (0, 0))  # what it showed long ago must not flash up
        self._last_seen = painter.frame
        self._cached.draw(painter, self._painted[1], self._painted[0], paint)
        return self._painted[1].copy()

    def _may_work(self, painter: Painter) -> bool:
        return not self._patient or painter.has_time()
