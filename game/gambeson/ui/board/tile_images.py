"""The pixels of a map's own pictures: cut from their files, flipped, tinted and turned."""

import numpy as np
import pygame
from PIL.Image import Image
from pygame import Surface

from gambeson.field.board import Picture
from gambeson.files.tiled.images import cut_out, opened
from gambeson.ui.kit.surface_cache import bytes_of, cached_by_size, cached_while_alive

_LARGEST = 512  # pixels to a cell; a picture with more is shrunk before any work is done on it
_LONG_GRASS = 0.6  # how far the ground of an isometric tile may reach above its diamond, in diamonds
_SQUARED = 192  # the side of an isometric tile's ground, seen from above


class TileImages:
    """Reads each image file once."""

    def __init__(self) -> None:
        self._sheet = cached_by_size(400, _bytes_in)(opened)  # room for as many pixels as a map may use
        self._whole = cached_by_size(64, bytes_of)(self._cut)
        self._flat = cached_by_size(64, bytes_of)(self._laid)

    def whole(self, picture: Picture) -> Surface:
        """As Tiled shows it, but neither stretched nor turned."""
        return self._whole(_anywhere(picture))

    def flat(self, picture: Picture) -> Surface:
        """As it lies on the ground, north at the top."""
        if picture.isometric and self.towers(picture):
            return self.whole(picture)
        return self._flat(_anywhere(picture))

    def solid(self, picture: Picture) -> bool:
        return _is_solid(self.whole(picture._replace(tint="")))

    def towers(self, picture: Picture) -> bool:
        """Whether an isometric picture is a thing that stands on its cell, and not the ground of it."""
        _, top, _, height = picture.box
        if picture.loose or top >= -_LONG_GRASS:
            return picture.loose
        peak = _peak(self.whole(picture))
        return peak is not None and top + peak * height < -_LONG_GRASS

    def _cut(self, picture: Picture) -> Surface:
        sheet = self._sheet(picture.path)
        pixels = None if sheet is None else cut_out(sheet, picture.rect, picture.transparent)
        if pixels is None or not pixels.size:
            # Pictures are for looks alone: a battle goes on over bare earth if one has gone since loading.
            return Surface((1, 1), pygame.SRCALPHA)
        image = pygame.image.frombytes(pixels[..., (2, 1, 0, 3)].tobytes(), pixels.shape[1::-1], "BGRA")
        largest = _LARGEST * round(pygame.math.clamp(max(picture.box[2:]), 1, 4))
        if (longest := max(image.size)) > largest:
            image = scaled(image, (image.width * largest // longest, image.height * largest // longest))
        if picture.flip_diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.flip(image, picture.flip_x, picture.flip_y)
        if picture.tint:
            image.fill(picture.tint, special_flags=pygame.BLEND_RGBA_MULT)
        return image

    def _laid(self, picture: Picture) -> Surface:
        image = self._whole(picture)
        if picture.isometric:
            return _squared(image)
        return turned(image, picture.box[2:], picture.rotation)


def scaled(image: Surface, size: tuple[float, float]) -> Surface:
    """Pixel art keeps its hard edges."""
    size = max(round(size[0]), 1), max(round(size[1]), 1)
    scale = pygame.transform.scale if size[0] >= 2 * image.width else pygame.transform.smoothscale
    return scale(image, size)


def turned(image: Surface, shape: tuple[float, float], degrees: float) -> Surface:
    """Stretched to the proportions of a shape, and then turned clockwise."""
    if not degrees or not all(shape):
        return image
    detail = min(4 * max(image.size), 2 * _LARGEST) / max(shape)
    return pygame.transform.rotate(scaled(image, (shape[0] * detail, shape[1] * detail)), -degrees)


@cached_while_alive
def _peak(image: Surface) -> float | None:
    """How far down an isometric tile its highest pixel is, from 0 to 1. None if it has a flat top."""
    highest, diamond = image.get_bounding_rect().top, _filled_diamond(image, 0.9)
    flat_top = diamond is not None and diamond - highest <= _diamond_height(image) / 4
    return None if flat_top else highest / image.height


def _anywhere(picture: Picture) -> Picture:
    """Without what makes no difference to its pixels, so that they are made once."""
    return picture._replace(box=(0, 0, *picture.box[2:]), order=0)


def _bytes_in(sheet: Image | None) -> int:
    return 4 * sheet.width * sheet.height if sheet else 0


@cached_while_alive
def _is_solid(image: Surface) -> bool:
    return bool(pygame.surfarray.array_alpha(image).min() > 127)


def _squared(image: Surface) -> Surface:
    """The ground of an isometric tile, turned back into a square."""
    tall, top = _diamond_height(image), _filled_diamond(image, 0.5)
    diamond = image.subsurface(0, image.height - tall if top is None else top, image.width, tall)
    side = round(_SQUARED * 2**0.5)
    upright = pygame.transform.rotate(pygame.transform.scale(diamond, (side, side)), 45)
    inside = pygame.Rect(0, 0, _SQUARED - 8, _SQUARED - 8)
    inside.center = upright.get_rect().center
    return upright.subsurface(inside)


def _diamond_height(image: Surface) -> int:
    return max(min(image.width // 2, image.height), 1)


def _filled_diamond(image: Surface, share: float) -> int | None:
    """The top of the highest diamond that a tile fills best, if it fills this share of any."""
    alpha, tall = pygame.surfarray.array_alpha(image).T, _diamond_height(image)
    solid = alpha > alpha.max() // 2
    down, across = np.ogrid[:tall, : image.width]
    diamond = abs((across + 0.5) / image.width - 0.5) + abs((down + 0.5) / tall - 0.5) < 0.5
    filled = [int(solid[top : top + tall][diamond].sum()) for top in range(image.height - tall + 1)]
    return filled.index(max(filled)) if max(filled) > share * diamond.sum() else None
