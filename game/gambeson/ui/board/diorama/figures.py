"""Miniatures among the scenery: hidden by what is nearer, yet showing through it."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import product
from typing import NamedTuple, Self

import numpy as np
import pygame
from pygame.typing import ColorLike

from gambeson.ui.board.diorama.projection import CELL, LEVEL, RISE, Floats, project, ramp
from gambeson.ui.board.diorama.scenery import Scenery
from gambeson.ui.board.miniatures import Sprite
from gambeson.ui.kit.surface_cache import cached_while_alive

_LEEWAY = 0.09  # scenery must be this much higher to hide a pixel, or pebbles would bite into bases
_STAIR_LEEWAY = 0.24
_GHOST = 0.42  # the opacity of a hidden part
_GHOST_LIFT = (46, 58, 78)
_BRUSH_HEIGHT = 0.5
_HEAD = 0.11, 0.2  # half its width, and its least height, in cell widths
_LOST_AT = 2.0  # how far down a chasm a figure can still be seen


class Figure(NamedTuple):
    key: Hashable
    sprite: Sprite  # drawn for the camera's zoom
    x: float
    y: float
    level: float
    outline: ColorLike | None = None
    alpha: int = 255
    flash: float = 0.0  # from 0 to 1: how near to white
    dim: bool = False
    on_top: bool = False  # no other figure hides it


class Look(NamedTuple):
    """All that a figure's pixels depend on."""

    sprite: Sprite
    u: float
    v: float
    level: float
    outline: int | None
    alpha: int
    flash: float
    dim: bool

    @classmethod
    def of(cls, figure: Figure, scenery: Scenery) -> Self:
        outline = None if figure.outline is None else int(pygame.Color(figure.outline))
        u, v = scenery.model.turn.to_view(figure.x, figure.y)
        return cls(figure.sprite, u, v, figure.level, outline, figure.alpha, figure.flash, figure.dim)

    def place(self, cell: int) -> pygame.Rect:
        """The sprite's rectangle on the canvas."""
        px, py = project(self.u, self.v, self.level * LEVEL, cell)
        x, y = self.sprite.anchor
        return self.sprite.image.get_rect(topleft=(round(px - x), round(py - y)))


def body(scenery: Scenery, look: Look) -> tuple[pygame.Surface, pygame.Rect]:
    """A figure's image and its place on the canvas."""
    image = look.sprite.image.copy()
    place = look.place(scenery.cell)
    if look.dim:
        grey = pygame.transform.grayscale(image)
        grey.set_alpha(110)
        image.blit(grey)
        image.fill((170, 170, 180), special_flags=pygame.BLEND_RGB_MULT)
    if look.flash > 0:
        image.fill([round(255 * min(look.flash, 1))] * 3, special_flags=pygame.BLEND_RGB_ADD)

    plot = scenery.model.plots.get((round(look.u), round(look.v)))
    heights = _heights(look.sprite, scenery.cell) + look.level * LEVEL
    leeway = _STAIR_LEEWAY if plot and plot.flight else _LEEWAY
    around = scenery.heights(place)
    hidden = ramp(leeway, leeway + 0.03, around - heights)
    if plot and plot.terrain == "brush":  # its leaves are solid, so that the cover can be seen
        leaves = hidden * (around < plot.level * LEVEL + _BRUSH_HEIGHT)
        _fade(image, 1 - leaves)
        hidden = hidden - leaves
    if plot and plot.terrain == "chasm" and look.level < plot.level:
        _fade(image, (1 - hidden) * ramp(-_LOST_AT, 0, heights - plot.level * LEVEL))
    elif hidden.any():
        ghost = image.copy()
        ghost.fill(_GHOST_LIFT, special_flags=pygame.BLEND_RGB_ADD)
        _fade(ghost, hidden)
        image.blit(ghost)
        _fade(image, 1 - hidden * (1 - _GHOST))

    if look.outline is not None:
        ring = _ring(look.sprite, look.outline, max(round(scenery.cell / 52), 1)).copy()
        ring.blit(image, image.get_rect(center=ring.get_rect().center))
        image, place = ring, ring.get_rect(center=place.center)
    image.set_alpha(look.alpha)
    return image, place


def shadow(scenery: Scenery, look: Look) -> tuple[pygame.Surface, pygame.Rect] | None:
    """A figure's shadow, on the ground under it and cut off where that ground ends."""
    plot = scenery.model.plots.get((round(look.u), round(look.v)))
    if plot is None or plot.terrain == "chasm":
        return None
    ground = min(plot.standing_level, look.level) * LEVEL
    px, py = project(look.u, look.v, ground, scenery.cell)
    image = look.sprite.shadow.copy()
    x, y = look.sprite.shadow_anchor
    place = image.get_rect(topleft=(round(px - x), round(py - y)))
    reach = 0.3 if plot.flight else 0.14
    _fade(image, ramp(reach, reach - 0.05, abs(scenery.heights(place) - ground)))
    image.set_alpha(look.alpha)
    return image, place


@cached_while_alive
def head_of(sprite: Sprite) -> pygame.Rect:
    """The top of whatever stands over the middle of the base."""
    half, tall = (round(share * sprite.zoom * CELL) for share in _HEAD)
    column = pygame.Rect(sprite.anchor[0] - half, 0, 2 * half, sprite.anchor[1]).clip(sprite.image.get_rect())
    top = sprite.image.subsurface(column).get_bounding_rect(128).top
    return column.clip(column.left, top, column.width, max(tall, (sprite.anchor[1] - top) * 0.42))


def _fade(image: pygame.Surface, kept: Floats) -> None:
    alpha = pygame.surfarray.pixels_alpha(image).T
    alpha[:] = alpha * kept


@lru_cache(maxsize=12)  # few, since each entry keeps its sprite in memory
def _heights(sprite: Sprite, cell: int) -> Floats:
    """How high above its base each of a sprite's pixels is. The camera looks 30 degrees down."""
    above = sprite.anchor[1] - 0.5 - np.arange(len(sprite.depth), dtype=np.float32)[:, None]
    solid = abs(sprite.depth) < 50
    return np.asarray(above * (0.75 / (RISE * cell)) - np.where(solid, sprite.depth, -9) / 2, np.float32)


@lru_cache(maxsize=12)
def _ring(sprite: Sprite, colour: int, width: int) -> pygame.Surface:
    """A line around a sprite, on a surface `width` larger on every side."""
    alpha = np.pad(pygame.surfarray.array_alpha(sprite.image), width)
    grown, inner = alpha.copy(), alpha[width:-width, width:-width]
    for left, top in product(range(2 * width + 1), repeat=2):
        if (left - width) ** 2 + (top - width) ** 2 <= width * width + 1:
            window = grown[left : left + inner.shape[0], top : top + inner.shape[1]]
            np.maximum(window, inner, out=window)
    ring = pygame.Surface(alpha.shape, pygame.SRCALPHA)
    ring.fill(pygame.Color(colour))
    pygame.surfarray.pixels_alpha(ring)[:] = np.where(alpha > 250, 0, grown)
    return ring
