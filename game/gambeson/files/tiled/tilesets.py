"""A map's tilesets, and what they say of each tile."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.files.reading import is_file
from gambeson.files.tiled.documents import located, read_root
from gambeson.files.tiled.elements import Properties, class_of, number, whole
from gambeson.files.tiled.grid import Grid, Point
from gambeson.files.tiled.limits import Budget, Limit
from gambeson.files.tiled.properties import PropertyReader, handed_on

BUILT_INTO_TILED = (":/", "qrc:")
GIDS_PER_GUEST = 2**32  # a tileset that only a template names is numbered beyond any gid in a file


class TileFacts(NamedTuple):
    element: Element
    own: Properties
    shared: Properties  # its tileset's


@dataclass
class Tileset:
    first_gid: int
    element: Element
    path: Path  # the file that declares it: its own, or the map
    name: str
    missing: bool = False
    tiles: dict[int, Element] = field(init=False)
    sheet: Element | None = field(init=False)

    def __post_init__(self) -> None:
        self.tiles = {whole(tile, "id", lowest=-1): tile for tile in self.element.findall("tile")}
        self.sheet = self.element.find("image")

    @cached_property
    def offset(self) -> Point:
        offset = self.element.find("tileoffset")
        return (0, 0) if offset is None else (number(offset, "x", 0), number(offset, "y", 0))

    @cached_property
    def isometric_grid(self) -> Grid | None:
        grid = self.element.find("grid[@orientation='isometric']")
        return (
            None
            if grid is None
            else Grid(whole(grid, "width", lowest=1), whole(grid, "height", lowest=1), True)
        )


class Tilesets:
    """A map's tilesets, and those that its templates bring."""

    def __init__(self, root: Element, path: Path, reader: PropertyReader, budget: Budget) -> None:
        self._reader = reader
        self._budget = budget
        self._all = [self._opened(element, path) for element in root.findall("tileset")]
        self._all.sort(key=lambda tileset: tileset.first_gid)
        self._first_gids = {tileset.path: tileset.first_gid for tileset in self._all}
        self._facts: dict[int, TileFacts] = {}
        self._shared: dict[int, Properties] = {}

    @property
    def missing(self) -> list[str]:
        return [each.name for each in self._all if each.missing]

    def owner(self, tile_id: int) -> Tileset | None:
        index = bisect_right(self._all, tile_id, key=lambda tileset: tileset.first_gid)
        owner = self._all[index - 1] if index else None
        if owner and owner.missing:  # without it, walls would be taken for open ground
            raise BadInput(f"tileset {owner.name!r}: no such file")
        return owner

    def tile(self, tile_id: int) -> TileFacts:
        owner = self.owner(tile_id)
        if owner is None:
            return TileFacts(Element("tile"), {}, {})
        if owner.first_gid not in self._shared:
            self._shared[owner.first_gid] = handed_on(self._reader.of(owner.element, "tileset", owner.path))
        if tile_id not in self._facts:
            tile = owner.tiles.get(tile_id - owner.first_gid, Element("tile"))
            own = self._reader.own(tile, class_of(tile), "tile", owner.path)
            self._facts[tile_id] = TileFacts(tile, own, self._shared[owner.first_gid])
        return self._facts[tile_id]

    def first_gid_of(self, reference: Element, declared_in: Path) -> int:
        """Where the tileset that a template refers to starts in this map, which gains it if need be."""
        source = reference.get("source")
        path = located(source, declared_in) if source else declared_in
        if path not in self._first_gids:
            guest = self._opened(reference, declared_in)
            guest.first_gid = self._first_gids[path] = (len(self._all) + 2) * GIDS_PER_GUEST
            self._all.append(guest)
        return self._first_gids[path]

    def _opened(self, reference: Element, declared_in: Path) -> Tileset:
        self._budget.spend(Limit.FILES)
        first_gid = whole(reference, "firstgid", 1)
        source = reference.get("source")
        name = source or reference.get("name", "")
        try:
            if not source or source.startswith(BUILT_INTO_TILED):
                return Tileset(first_gid, reference, declared_in, name)
            path = located(source, declared_in)
            if not is_file(path):
                return Tileset(first_gid, reference, path, name, missing=True)
            root = read_root(path, "tileset", self._budget)
            if root.get("source"):
                raise BadInput(f"it refers to {root.get('source')!r}; tilesets cannot refer to each other")
            return Tileset(first_gid, root, path, name)
        except BadInput as error:
            raise error.within(f"tileset {name!r}") from None
