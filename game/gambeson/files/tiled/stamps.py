"""Each tile in use, with its part of a picture and its collision shapes."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.field.board import Picture
from gambeson.files.tiled.elements import class_of, merged, name_of, number, weight, whole
from gambeson.files.tiled.grid import Grid, Point, placed
from gambeson.files.tiled.images import Images
from gambeson.files.tiled.limits import Budget, Limit
from gambeson.files.tiled.outlines import corners, form_of
from gambeson.files.tiled.properties import PropertyReader, filled
from gambeson.files.tiled.tilesets import Tileset, Tilesets
from gambeson.files.tiled.values import Layer, Stamp, TiledShape, bounded

Area = tuple[int, int, int, int]
NO_LAYER = Layer("", "", {})


class Flips(NamedTuple):
    x: bool
    y: bool
    diagonal: bool  # done first


class _Art(NamedTuple):
    """A tile as its tileset has it."""

    picture: Picture | None
    size: Point
    shapes: tuple[TiledShape, ...] = ()  # in pixels from its top left


class Stamps:
    def __init__(
        self, grid: Grid, tilesets: Tilesets, reader: PropertyReader, budget: Budget, warnings: list[str]
    ) -> None:
        self.strays: list[int] = []  # tiles that no tileset has
        self._grid = grid
        self._tilesets = tilesets
        self._reader = reader
        self._budget = budget
        self._images = Images(budget, warnings)
        self._arts: dict[int, _Art] = {}
        self._stamps: dict[tuple[int, Flips], Stamp] = {}

    def stamp(self, tile_id: int, flips: Flips) -> Stamp:
        if (tile_id, flips) not in self._stamps:
            owner = self._tilesets.owner(tile_id)
            try:
                self._stamps[tile_id, flips] = self._stamp(owner, tile_id, flips)
            except BadInput as error:
                raise error.within(f"tileset {owner and owner.name!r}") from None
        return self._stamps[tile_id, flips]

    def natural_size(self, tile_id: int) -> Point:
        return self._art(tile_id).size

    def collision_shapes(self, tile_id: int, flips: Flips, size: Point) -> list[TiledShape]:
        """In pixels from the top left of the tile, when it is flipped and then drawn at this size."""
        _, (width, height), shapes = self._art(tile_id)

        def moved(point: Point) -> Point:
            x, y = point[0] / width, point[1] / height
            x, y = (y, x) if flips.diagonal else (x, y)
            return (1 - x if flips.x else x) * size[0], (1 - y if flips.y else y) * size[1]

        return [shape._replace(outline=tuple(map(moved, shape.outline))) for shape in shapes]

    def _stamp(self, owner: Tileset | None, tile_id: int, flips: Flips) -> Stamp:
        grid, tile, (picture, size, _) = self._grid, self._tilesets.tile(tile_id), self._art(tile_id)
        kind = class_of(tile.element)
        properties = filled(merged(tile.shared, self._reader.over_defaults(kind, "tile", tile.own)))
        blank = tuple(name for name, text in tile.own.items() if not text)
        self._budget.spend(Limit.DETAILS, weight(properties))
        if owner is None:
            return Stamp(kind, properties, None, size=size)
        size = _as_drawn(owner.element, (size[1], size[0]) if flips.diagonal else size, grid)
        corner = grid.tile_anchor[0] + owner.offset[0], grid.tile_anchor[1] + owner.offset[1] - size[1]
        shapes = []
        for shape in self.collision_shapes(tile_id, flips, size):
            self._budget.spend(Limit.CORNERS, len(shape.outline))
            outline = tuple(grid.to_cells(*point) for point in placed(list(shape.outline), corner))
            shapes.append(shape._replace(outline=outline))
        if picture:
            box = bounded((corner[0] - grid.tile_anchor[0], corner[1], *size), grid)
            picture = picture._replace(flip_x=flips.x, flip_y=flips.y, flip_diagonal=flips.diagonal, box=box)
        name = name_of(owner.element) or owner.name
        return Stamp(
            kind,
            properties,
            picture,
            name,
            tile_id - owner.first_gid,
            size,
            owner.offset,
            tuple(shapes),
            blank,
        )

    def _art(self, tile_id: int) -> _Art:
        if tile_id not in self._arts:
            owner = self._tilesets.owner(tile_id)
            size = self._grid.tile_width, self._grid.tile_height
            if owner is None:
                self.strays.append(tile_id)
                self._arts[tile_id] = _Art(None, size)
            else:
                tile = self._tilesets.tile(tile_id).element
                picture = self._picture(owner, tile_id)
                size = picture.rect[2:] if picture else _stated_size(owner.element, tile, size)
                shapes = (self._solid(owner, tile, each, size) for each in tile.findall("objectgroup/object"))
                self._arts[tile_id] = _Art(picture, size, tuple(shapes))
        return self._arts[tile_id]

    def _picture(self, tileset: Tileset, tile_id: int) -> Picture | None:
        index = tile_id - tileset.first_gid
        tile = tileset.tiles.get(index)
        own = None if tile is None else tile.find("image")
        image = tileset.sheet if own is None else own
        if image is None:
            if tile is None and index >= whole(tileset.element, "tilecount", 0):
                self.strays.append(tile_id)
            return None
        found = self._images.find(image, tileset.path)
        if found is None:
            return None
        if tile is None or own is None:
            area = _on_sheet(tileset.element, index, found.width, found.height)
        else:
            area = _cropped(tile, found.width, found.height)
        if area is None:
            self.strays.append(tile_id)
            return None
        key = re.fullmatch("#?([0-9a-fA-F]{6})", image.get("trans", ""))
        transparent = f"#{key[1].lower()}" if key else ""
        return Picture(str(found.path), area, isometric=self._grid.isometric, transparent=transparent)

    def _solid(self, tileset: Tileset, tile: Element, element: Element, size: Point) -> TiledShape:
        points, pivot = corners(element, self._budget), (number(element, "x", 0), number(element, "y", 0))
        if grid := tileset.isometric_grid:  # the shapes were drawn on a diamond at the foot of the picture
            points = [grid.to_screen(*point) for point in points]
            (pivot,) = placed([grid.to_screen(*pivot)], (size[0] / 2, size[1] - grid.tile_height))
        properties = filled(self._reader.of(element, "object", tileset.path))
        self._budget.spend(Limit.DETAILS, weight(properties))
        self._budget.spend(Limit.CORNERS, len(points))
        return TiledShape(
            f"a collision shape of tile {whole(tile, 'id')} in tileset {tileset.name!r}",
            name_of(element),
            class_of(element),
            properties,
            tuple(placed(points, pivot, number(element, "rotation", 0))),
            NO_LAYER,
            line=form_of(element).tag == "polyline",
        )


def _as_drawn(tileset: Element, size: Point, grid: Grid) -> Point:
    if tileset.get("tilerendersize") != "grid":
        return size
    if tileset.get("fillmode") != "preserve-aspect-fit":
        return grid.tile_width, grid.tile_height
    scale = min(grid.tile_width / size[0], grid.tile_height / size[1])
    return size[0] * scale, size[1] * scale


def _stated_size(tileset: Element, tile: Element, usual: tuple[int, int]) -> tuple[int, int]:
    """For a tile whose picture cannot be measured."""
    image = next(iter(tile.findall("image")), tile)
    width = whole(image, "width", 0) or whole(tileset, "tilewidth", 0) or usual[0]
    return width, whole(image, "height", 0) or whole(tileset, "tileheight", 0) or usual[1]


def _on_sheet(tileset: Element, index: int, across: int, down: int) -> Area | None:
    width, height = (whole(tileset, key, lowest=1) for key in ("tilewidth", "tileheight"))
    margin, spacing = whole(tileset, "margin", 0), whole(tileset, "spacing", 0)
    columns = (across - margin + spacing) // (width + spacing)
    if columns < 1:
        return None
    row, column = divmod(index, columns)
    left, top = margin + column * (width + spacing), margin + row * (height + spacing)
    return (left, top, width, height) if top + height <= down else None


def _cropped(tile: Element, across: int, down: int) -> Area:
    left, top = min(whole(tile, "x", 0), across - 1), min(whole(tile, "y", 0), down - 1)
    width = min(whole(tile, "width", 0) or across, across - left)
    height = min(whole(tile, "height", 0) or down, down - top)
    return left, top, width, height
