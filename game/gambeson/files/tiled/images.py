"""The true paths and sizes of tilesets' pictures, found without unpacking them."""

from pathlib import Path
from typing import NamedTuple
from warnings import catch_warnings
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from gambeson.errors import BadInput
from gambeson.files.reading import is_file
from gambeson.files.tiled.documents import located
from gambeson.files.tiled.limits import LARGEST_PICTURE, Budget, Limit

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PCX", "QOI", "TGA")


class Found(NamedTuple):
    path: Path
    width: int
    height: int


class Images:
    def __init__(self, budget: Budget, warnings: list[str]) -> None:
        self._budget = budget
        self._warnings = warnings
        self._found: dict[tuple[str, Path], Found | None] = {}

    def find(self, image: Element, declared_in: Path) -> Found | None:
        key = image.get("source", ""), declared_in
        if key not in self._found:
            self._budget.spend(Limit.PICTURES)
            self._found[key] = self._measured(*key)
        return self._found[key]

    def _measured(self, source: str, declared_in: Path) -> Found | None:
        if not source or source.startswith("data:"):
            trouble = "a picture is embedded in its tileset, not saved as a file"
        elif not is_file(path := located(source, declared_in)):
            trouble = f"the picture {source!r} is missing"
        elif size := _size(path, source):
            self._budget.spend(Limit.PIXELS, size[0] * size[1])
            return Found(path, *size)
        else:
            trouble = f"the picture {source!r} cannot be read"
        self._warnings.append(f"{trouble}, so its tiles show as plain ground")
        return None


def opened(path: str) -> Image.Image | None:
    """A file's pixels with its own transparency, or None if it cannot be read."""
    try:
        with catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            if image.mode.startswith("I;16"):  # which `convert` would clip to white
                return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGBA")
            return image.convert("RGBA")
    except Exception:  # each of Pillow's formats fails in its own way
        return None


def inside(image: Image.Image, rect: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of as much of a rectangle as an image has."""
    left, right = (min(max(x, 0), image.width) for x in (rect[0], rect[0] + rect[2]))
    top, bottom = (min(max(y, 0), image.height) for y in (rect[1], rect[1] + rect[3]))
    return left, top, right, bottom


def cut_out(image: Image.Image, rect: tuple[int, int, int, int], transparent: str) -> NDArray[np.uint8]:
    """One tile as [rows, columns, RGBA], with its colour key rubbed out."""
    tile = np.array(image.crop(inside(image, rect)))
    if transparent:
        tile[(tile[..., :3] == ImageColor.getrgb(transparent)[:3]).all(axis=2)] = 0
    tile[tile[..., 3] == 0] = 0  # what was rubbed out still has its colours
    return tile


def _size(path: Path, source: str) -> tuple[int, int] | None:
    try:
        with catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            if image.width * image.height <= LARGEST_PICTURE**2:
                image.verify()
                return image.size
    except Image.DecompressionBombError:
        pass
    except Exception:  # each of Pillow's formats fails in its own way
        return None
    raise BadInput(f"the picture {source!r} is over the limit of {LARGEST_PICTURE}x{LARGEST_PICTURE} pixels")
