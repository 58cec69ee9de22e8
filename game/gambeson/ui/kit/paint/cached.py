"""Part of the screen that is painted again only when what it shows changes."""

from collections.abc import Callable

import pygame
from pygame import FRect, Surface
from pygame.typing import RectLike

from gambeson.ui.kit.paint.painter import SHADOW_REACH, Painter


class Cached:
    def __init__(self, margin: float = SHADOW_REACH) -> None:
        self._margin = margin
        self._painted: object = None
        self._image = Surface((0, 0))

    def draw(
        self, painter: Painter, rect: RectLike, shows: object, paint: Callable[[Painter], object]
    ) -> None:
        """Calls `paint`, in the window's coordinates, only if `shows`, the place or the scale differs."""
        area = FRect(rect).inflate(2 * self._margin, 2 * self._margin)
        in_window = Painter(self._image, painter.scale).pixels(area)
        wanted = (shows, in_window, painter.scale)
        if wanted != self._painted:
            self._image = Surface(in_window.size, pygame.SRCALPHA)
            paint(Painter(self._image, painter.scale, in_window.topleft))
            self._painted = wanted
        painter.surface.blit(self._image, painter.pixels(area))
