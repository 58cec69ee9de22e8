"""A foreign map's tile pictures travel inside its save, which never points at a file of the reader's."""

import base64
import hashlib
from contextlib import suppress
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.field.board import Board, Picture, Tile
from gambeson.files.atomic import write_atomically
from gambeson.files.folders import user_folder
from gambeson.files.reading import is_file
from gambeson.files.saves.codec import Codec, converted, many, table, text
from gambeson.files.saves.cutting import Cut, strips
from gambeson.files.saves.tables import KnownTables
from gambeson.files.tiled.images import Images
from gambeson.files.tiled.limits import Budget

MOST_IMAGE_BYTES = 16 * 1024 * 1024  # in all; the tiles of any further image become plain ground
MOST_IMAGES = 1000
SUFFIXES = ("png", "jpg", "jpeg", "bmp", "gif", "tga", "webp", "tif", "tiff", "pcx", "qoi")

Image = dict[str, str]


def packed(board: Board) -> tuple[Board, dict[str, Image]]:
    """The tiles in use as new images, by name, and the board with its pictures taken from those."""
    images: dict[str, Image] = {}
    places: dict[Cut, Picture] = {}
    room = MOST_IMAGE_BYTES
    for png, (width, height), cuts in strips(board):
        if len(images) < MOST_IMAGES and len(png) <= room:
            name = str(len(images))
            images[name] = {"format": "png", "data": base64.b64encode(png).decode()}
            places |= {cut: Picture(name, (0, row * height, width, height)) for row, cut in enumerate(cuts)}
            room -= len(png)
    moved = {tile: _moved(tile, places) for tile in set(board.tiles.values())}
    return Board(board.width, board.height, {cell: moved[tile] for cell, tile in board.tiles.items()}), images


def _moved(tile: Tile, places: dict[Cut, Picture]) -> Tile:
    pictures = (
        each._replace(path=place.path, rect=place.rect, transparent="")
        for each in tile.pictures
        if (place := places.get(Cut.of(each)))
    )
    return tile._replace(pictures=tuple(pictures))


def _unpacked(image: Image, _: KnownTables) -> str:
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


_IMAGE = table({"format": text(f"^({'|'.join(SUFFIXES)})$"), "data": text()})
IMAGES = Codec(many(converted(_IMAGE, _unpacked), most=MOST_IMAGES))
