"""Turf that wears a tile's own picture."""

from dataclasses import replace

import numpy as np
import pygame

from gambeson.field.board import Picture
from gambeson.ui.board.diorama.pieces import BAKED_CELL, BAKED_STEPS, Piece, piece, rows_of
from gambeson.ui.board.diorama.projection import pixel_centres, unproject
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size

_SIDE = 192  # pictures are laid one over another at this size
_LARGEST = 512  # a tile larger than this is shrunk before any work is done on it
_BARE_EARTH = "#6b5a44"


class PictureTurf:
    """Makes each stack of pictures into a piece, reading each image file once."""

    def __init__(self, quarters: int) -> None:
        self._quarters = quarters
        self._sheet = cached_by_size(400, bytes_of)(_load)  # room for as many pixels as a map may use
        self._square = cached_by_size(64, bytes_of)(self._from_above)
        self._turf = turf = piece("turf", 0)
        left, top, width, height = turf.box(BAKED_CELL)
        heights = turf.heights.astype(np.float32) / BAKED_STEPS
        u, v = unproject(*pixel_centres(left, top, width, height), heights, BAKED_CELL)
        rows, columns = (((along + 0.5) * _SIDE).clip(0, _SIDE - 1).astype(int) for along in (v, u))
        self._texels = rows * _SIDE + columns
        self._shares = turf.shares * np.array([1, 0, 0], np.uint8)

    def piece(self, pictures: tuple[Picture, ...]) -> Piece:
        square = pygame.Surface((_SIDE, _SIDE), depth=32)
        square.fill(_BARE_EARTH)
        for picture in pictures:
            square.blit(self._square(picture))
        seen = rows_of(pygame.transform.rotate(square, -90 * self._quarters))
        lit = seen.reshape(-1, 3).take(self._texels, axis=0) * self._turf.shares[..., 1:2].astype(np.uint16)
        return replace(self._turf, colour=(lit // 216).clip(0, 255).astype(np.uint8), shares=self._shares)

    def _from_above(self, picture: Picture) -> pygame.Surface:
        """The picture as seen from above, north at the top."""
        sheet = self._sheet(picture.path)
        sheet.set_colorkey(picture.transparent or None)
        cut = sheet.subsurface(sheet.get_rect().clip(picture.rect) or (0, 0, 0, 0))
        if max(cut.size) > _LARGEST:
            cut = pygame.transform.scale(cut, [max(1, side * _LARGEST // max(cut.size)) for side in cut.size])
        image = pygame.Surface([max(1, side) for side in cut.size], pygame.SRCALPHA)
        image.blit(cut)
        if picture.flip_diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
        if picture.isometric:
            image = _squared(image)
        scale = pygame.transform.smoothscale if image.width > _SIDE / 3 else pygame.transform.scale
        return scale(image, (_SIDE, _SIDE))


def _load(path: str) -> pygame.Surface:
    try:
        return pygame.image.load(path)
    except (OSError, pygame.error):
        # Pictures are for looks alone: a battle goes on over bare earth if one has gone since loading.
        return pygame.Surface((1, 1), pygame.SRCALPHA)


def _squared(image: pygame.Surface) -> pygame.Surface:
    """The ground of an isometric tile, turned back into a square."""
    tall = max(min(image.width // 2, image.height), 1)
    diamond = image.subsurface(0, _diamond_top(image, tall), image.width, tall)
    side = round(_SIDE * 2**0.5)
    turned = pygame.transform.rotate(pygame.transform.scale(diamond, (side, side)), 45)
    inside = pygame.Rect(0, 0, _SIDE - 8, _SIDE - 8)
    inside.center = turned.get_rect().center
    return turned.subsurface(inside)


def _diamond_top(image: pygame.Surface, tall: int) -> int:
    """Where a tall tile has its ground: the highest diamond that it fills, or else the one at its foot."""
    solid = pygame.surfarray.array_alpha(image).T > 127
    across, down = pixel_centres(0, 0, image.width, tall)
    diamond = abs(across / image.width - 0.5) + abs(down / tall - 0.5) < 0.5
    tops = range(image.height - tall + 1)
    filled = [int(solid[top : top + tall][diamond].sum()) for top in tops]
    return filled.index(max(filled)) if max(filled) > 0.9 * diamond.sum() else tops[-1]
