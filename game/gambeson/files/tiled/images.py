"""The true paths and sizes of tilesets' pictures, found without unpacking them."""

from pathlib import Path
from typing import NamedTuple
from warnings import catch_warnings
from xml.etree.ElementTree import Element

from PIL import Image

from gambeson.errors import BadInput
from gambeson.files.reading import is_file
from gambeson.files.tiled.documents import located
from gambeson.files.tiled.limits import LARGEST_PICTURE, Budget, Limit

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PCX", "QOI", "TGA")  # pygame draws these too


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
