"""Tilesets, brought inside the map with their pictures' true paths and sizes."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pygame

from gambeson.errors import BadInput
from gambeson.files.reading import is_file
from gambeson.files.tiled.elements import (
    add_child,
    add_properties,
    class_of,
    located,
    properties_of,
    read_root,
    whole,
)

MOST_TILES = 250_000


class Tileset(NamedTuple):
    first_gid: int
    element: Element
    path: Path  # the file that declares it: its own, or the map


class Tilesets:
    """A map's tilesets, and those that its templates bring."""

    def __init__(self, root: Element, path: Path, warnings: list[str]) -> None:
        self._warnings = warnings
        self._all = [_opened(element, path) for element in root.findall("tileset")]
        self._all.sort(key=lambda tileset: tileset.first_gid)

    def owner(self, tile_id: int) -> Tileset | None:
        return next((each for each in reversed(self._all) if each.first_gid <= tile_id), None)

    def first_gid_of(self, reference: Element, declared_in: Path) -> int:
        """Where the tileset that a template refers to starts in this map, which gains it if need be."""
        wanted = _opened(reference, declared_in)
        for tileset in self._all:
            if tileset.path == wanted.path:
                return tileset.first_gid
        first_gid = max((each.first_gid for each in self._all), default=1) + MOST_TILES
        self._all.append(wanted._replace(first_gid=first_gid))
        return first_gid

    def write(self, root: Element) -> None:
        for tileset in self._all:
            try:
                self._write(tileset, root)
            except BadInput as error:
                raise error.within(f"tileset {tileset.element.get('name', '')!r}") from None

    def _write(self, tileset: Tileset, root: Element) -> None:
        source = tileset.element
        sheet = source.find("image")
        smallest = 0 if sheet is None else 1
        width, height = (whole(source, key, 0, smallest) for key in ("tilewidth", "tileheight"))
        margin, spacing = whole(source, "margin", 0), whole(source, "spacing", 0)
        plain = add_child(root, "tileset", firstgid=tileset.first_gid, margin=margin, spacing=spacing)
        plain.attrib.update(name=source.get("name", ""), tilewidth=str(width), tileheight=str(height))
        if sheet is not None and (found := self._picture(sheet, tileset.path)):
            path, (across, down) = found
            if (across // width) * (down // height) > MOST_TILES:
                raise BadInput(f"it has more than the limit of {MOST_TILES} tiles")
            # pytmx counts the margin once more than it should.
            size = {"width": across - margin, "height": down - margin}
            add_child(plain, "image", source=path, trans=sheet.get("trans", ""), **size)
        for tile in source.findall("tile"):
            self._write_tile(tile, tileset.path, plain)

    def _write_tile(self, tile: Element, declared_in: Path, tileset: Element) -> None:
        plain = add_child(tileset, "tile", id=whole(tile, "id"), type=class_of(tile))
        add_properties(plain, properties_of(tile))
        image = tile.find("image")
        if image is not None and (found := self._picture(image, declared_in)):
            path, (across, down) = found
            left, top = min(whole(tile, "x", 0), across - 1), min(whole(tile, "y", 0), down - 1)
            width = min(whole(tile, "width", 0) or across, across - left)
            height = min(whole(tile, "height", 0) or down, down - top)
            plain.attrib.update(x=str(left), y=str(top))
            add_child(plain, "image", source=path, trans=image.get("trans", ""), width=width, height=height)

    def _picture(self, image: Element, declared_in: Path) -> tuple[Path, tuple[int, int]] | None:
        source = image.get("source", "")
        path = located(source, declared_in)
        if not is_file(path):
            self._warnings.append(f"the picture {source!r} is missing, so its tiles show as plain ground")
            return None
        try:
            return path, pygame.image.load(path).get_size()
        except (pygame.error, OSError):
            self._warnings.append(f"the picture {source!r} cannot be read, so its tiles show as plain ground")
            return None


def _opened(element: Element, declared_in: Path) -> Tileset:
    first_gid = whole(element, "firstgid", 1, lowest=1)
    source = element.get("source")
    if not source:
        return Tileset(first_gid, element, declared_in)
    path = located(source, declared_in)
    try:
        return Tileset(first_gid, read_root(path, "tileset"), path)
    except BadInput as error:
        raise error.within(f"tileset {source!r}") from None
