"""A foreign map's tile pictures travel inside its save, which never points at a file of the reader's."""

import base64
import hashlib
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.field.board import Board
from gambeson.files.atomic import write_atomically
from gambeson.files.folders import user_folder
from gambeson.files.reading import is_file, read_bytes
from gambeson.files.saves.shapes import Member, many, table, text
from gambeson.files.saves.tables import Known
from gambeson.files.tiled.images import Images
from gambeson.files.tiled.limits import Budget

MOST_IMAGE_BYTES = 4 * 1024 * 1024  # in all; the tiles of any further image become plain ground
MOST_IMAGES = 1000
SUFFIXES = ("png", "jpg", "jpeg", "bmp", "gif", "tga", "webp", "tif", "tiff", "pcx", "qoi")

Image = dict[str, str]


def packed(board: Board) -> dict[str, Image]:
    """The board's images by path, as far as there is room for them."""
    paths = dict.fromkeys(each.path for _, tile in sorted(board.tiles.items()) for each in tile.pictures)
    images: dict[str, Image] = {}
    room = MOST_IMAGE_BYTES
    for path in map(Path, paths):
        suffix = path.suffix.lower().lstrip(".")
        with suppress(BadInput, OSError):
            if suffix in SUFFIXES and len(images) < MOST_IMAGES and path.stat().st_size <= room:
                raw = read_bytes(path)
                images[str(path)] = {"format": suffix, "data": base64.b64encode(raw).decode()}
                room -= len(raw)
    return images


def _unpacked(image: Image, _: Known) -> str:
    """The path of a copy that the screen can load. Named by its content, it is made only once."""
    try:
        raw = base64.b64decode(image["data"], validate=True)
    except ValueError:
        raise BadInput("its data is not base64") from None
    path = user_folder("pictures") / f"{hashlib.sha256(raw).hexdigest()[:32]}.{image['format']}"
    with suppress(BadInput):  # without it, those tiles are plain ground
        if not is_file(path):
            write_atomically(path, raw)
        # The same test as a map's picture has to pass.
        if Images(Budget(), []).find(Element("image", source=path.name), path):
            return str(path)
    return ""


_IMAGE = table([Member("format", text(f"^({'|'.join(SUFFIXES)})$")), Member("data", text())])
IMAGES = many(_IMAGE.then(_unpacked), most=MOST_IMAGES)
