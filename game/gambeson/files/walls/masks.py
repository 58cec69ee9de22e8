"""Masks: layers that show an author where the walls are, and that no player is meant to see."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from warnings import catch_warnings

from PIL import Image

from gambeson.field.board import Picture
from gambeson.field.geometry import Cell, neighbours
from gambeson.files.tiled.images import FORMATS
from gambeson.files.tiled.values import Layer, Stamp, TileLayer
from gambeson.files.walls.words import MASK, words

FEW_TILES = 4  # art takes more kinds of tile than this


def is_mask(layer: Layer | TileLayer, stamps: Sequence[Stamp], overlies: bool) -> bool:
    """A layer called "Collision" may just as well hold the art of whatever blocks."""
    if all(words(stamp.tileset) & MASK for stamp in stamps):
        return True
    few = len({(stamp.tileset, stamp.number) for stamp in stamps}) <= FEW_TILES
    return bool(words(layer.name) & MASK) and (layer.opacity < 1 or (few and overlies))


def open_tiles(
    stamps: Mapping[int, Stamp], painted: Mapping[int, list[Cell]], board: Collection[Cell]
) -> set[int]:
    """The stamps that seem to say "no wall here", in a mask that has several kinds."""
    kinds = sorted({stamp.number for stamp in stamps.values()})
    if not 1 < len(kinds) <= FEW_TILES:
        return set()
    clear = {key for key, stamp in stamps.items() if stamp.picture and _is_clear(stamp.picture)}
    if 0 < len(clear) < len(stamps):
        return clear
    if sum(map(len, painted.values())) < len(board):
        return set()
    # With a tile in every cell, one kind must be open: the first, unless it walls the map in.
    on_rim = {
        stamps[key].number
        for key, cells in painted.items()
        if any(each not in board for cell in cells for each in neighbours(cell))
    }
    first = next(kind for kind in kinds if on_rim != {kind})
    return {key for key, stamp in stamps.items() if stamp.number == first}


def _is_clear(picture: Picture) -> bool:
    left, top, width, height = picture.rect
    with (
        suppress(OSError, ValueError, SyntaxError),
        catch_warnings(action="ignore"),
        Image.open(picture.path, formats=FORMATS) as image,
    ):
        return image.crop((left, top, left + width, top + height)).convert("RGBA").getbbox() is None
    return False
