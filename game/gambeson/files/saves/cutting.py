"""Cutting the tiles that a board shows out of their image files, and taking nothing else of those."""

import io
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from gambeson.field.board import Board, Picture
from gambeson.files.saves.game_forms import LARGEST_PICTURE
from gambeson.files.tiled.images import cut_out, inside, opened

MOST_PIXELS = 100_000_000  # as many as a map may use; tiles that overlap could add up to far more


class Cut(NamedTuple):
    """What decides a picture's pixels, however it is flipped."""

    path: str
    rect: tuple[int, int, int, int]
    transparent: str

    @classmethod
    def of(cls, picture: Picture) -> "Cut":
        return cls(picture.path, picture.rect, picture.transparent)


class Strip(NamedTuple):
    """Tiles of one size, from the top down."""

    png: bytes
    size: tuple[int, int]  # of each
    cuts: list[Cut]


def strips(board: Board) -> Iterator[Strip]:
    """A tile whose file cannot be read, or that lies outside it, is in none."""
    by_file: dict[str, dict[Cut, None]] = {}
    for _, tile in sorted(board.tiles.items()):
        for picture in tile.pictures:
            by_file.setdefault(picture.path, {})[Cut.of(picture)] = None
    pixels = 0
    for path, cuts in by_file.items():
        if (image := opened(path)) is None:
            continue
        by_size: dict[tuple[int, int], list[Cut]] = {}
        for cut in cuts:
            left, top, right, bottom = inside(image, cut.rect)
            by_size.setdefault((right - left, bottom - top), []).append(cut)
        for (width, height), alike in by_size.items():
            if not 0 < min(width, height) <= max(width, height) <= LARGEST_PICTURE:
                continue
            count = LARGEST_PICTURE // height
            for start in range(0, len(alike), count):
                some = alike[start : start + count]
                pixels += width * height * len(some)
                if pixels > MOST_PIXELS:
                    return
                yield Strip(_png(image, some), (width, height), some)


def _png(image: Image.Image, cuts: list[Cut]) -> bytes:
    """Made from a bare array, so that no metadata comes along."""
    tiles = [cut_out(image, cut.rect, cut.transparent) for cut in cuts]
    file = io.BytesIO()
    Image.fromarray(np.concatenate(tiles)).save(file, "PNG", compress_level=3)
    return file.getvalue()
