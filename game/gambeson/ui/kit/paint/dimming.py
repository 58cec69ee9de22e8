"""The picture behind a dialog."""

import pygame
from pygame import Surface, Vector2

from gambeson.ui.kit import palette
from gambeson.ui.kit.paint.painter import Painter


def out_of_focus(picture: Surface, view: tuple[float, float]) -> Surface:
    """`view` is its size in design units, so that the blur looks the same in any window."""
    small = pygame.transform.smoothscale(picture, Vector2(view) // 4)
    small = pygame.transform.gaussian_blur(small, 2)
    Painter(small, 1).box(small.get_rect(), palette.faded(palette.NIGHT, 0.55))
    return pygame.transform.smoothscale(small, picture.size)
