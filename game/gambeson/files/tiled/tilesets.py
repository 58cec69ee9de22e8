"""A map's tilesets, reduced to the tiles that it uses, each with its own part of a picture."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from gambeson.errors import BadInput
from gambeson.files.reading import is_file
from gambeson.files.tiled.classes import Classes
from gambeson.files.tiled.documents import located, read_root
from gambeson.files.tiled.elements import Properties, add_child, add_properties, class_of, whole
from gambeson.files.tiled.images import Images
from gambeson.files.tiled.limits import Budget, Limit

BUILT_INTO_TILED = (":/", "qrc:")
GIDS_PER_GUEST = 2**32  # a tileset that only a template names is numbered beyond any gid in a file

Area = tuple[int, int, int, int]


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


class Tilesets:
    """A map's tilesets, and those that its templates bring."""

    def __init__(
        self, root: Element, path: Path, classes: Classes, budget: Budget, warnings: list[str]
    ) -> None:
        self._classes = classes
        self._budget = budget
        self._warnings = warnings
        self._images = Images(budget, warnings)
        self._all = [self._opened(element, path) for element in root.findall("tileset")]
        self._all.sort(key=lambda tileset: tileset.first_gid)
        self._first_gids = {tileset.path: tileset.first_gid for tileset in self._all}
        self._meanings: dict[int, tuple[str, Properties]] = {}

    def owner(self, tile_id: int) -> Tileset | None:
        index = bisect_right(self._all, tile_id, key=lambda tileset: tileset.first_gid)
        owner = self._all[index - 1] if index else None
        if owner and owner.missing:  # without it, walls would be taken for open ground
            raise BadInput(f"tileset {owner.name!r}: no such file")
        return owner

    def meaning(self, tile_id: int) -> tuple[str, Properties]:
        """A tile's class and properties."""
        if tile_id not in self._meanings:
            owner = self.owner(tile_id)
            tile = owner.tiles.get(tile_id - owner.first_gid) if owner else None
            tile = Element("tile") if tile is None else tile
            self._meanings[tile_id] = class_of(tile), self._classes.properties_of(tile)
        return self._meanings[tile_id]

    def first_gid_of(self, reference: Element, declared_in: Path) -> int:
        """Where the tileset that a template refers to starts in this map, which gains it if need be."""
        source = reference.get("source")
        path = located(source, declared_in) if source else declared_in
        if path not in self._first_gids:
            guest = self._opened(reference, declared_in)
            guest.first_gid = self._first_gids[path] = (len(self._all) + 2) * GIDS_PER_GUEST
            self._all.append(guest)
        return self._first_gids[path]

    def write(self, painted: Iterable[int], root: Element) -> None:
        """As one collection of images, since pytmx cuts sheets wrongly."""
        plain = add_child(root, "tileset", firstgid=1, name="", tilewidth=1, tileheight=1)
        strays = []
        for tile_id in painted:
            kind, properties = self.meaning(tile_id)
            tile = add_child(plain, "tile", id=tile_id - 1, type=kind)
            add_properties(tile, properties, self._budget)
            owner = self.owner(tile_id)
            try:
                if not (owner and self._write_picture(owner, tile_id - owner.first_gid, tile)):
                    strays.append(tile_id)
            except BadInput as error:
                raise error.within(f"tileset {owner and owner.name!r}") from None
        if strays:
            others = f" and {len(strays) - 1} more" if strays[1:] else ""
            self._warnings.append(f"no tileset has tile {strays[0]}{others}, so plain ground is shown")
        self._warnings += [
            f"the unused tileset {each.name!r} is missing" for each in self._all if each.missing
        ]

    def _write_picture(self, tileset: Tileset, number: int, plain: Element) -> bool:
        """False if the tileset has no such tile."""
        tile = tileset.tiles.get(number)
        own = None if tile is None else tile.find("image")
        image = tileset.sheet if own is None else own
        if image is None:
            return tile is not None or number < whole(tileset.element, "tilecount", 0)
        found = self._images.find(image, tileset.path)
        if found is None:
            return True
        if tile is None or own is None:
            area = _on_sheet(tileset.element, number, found.width, found.height)
        else:
            area = _cropped(tile, found.width, found.height)
        if area:
            plain.attrib.update(x=str(area[0]), y=str(area[1]))
            key = image.get("trans", "")[:9]
            add_child(plain, "image", source=found.path, trans=key, width=area[2], height=area[3])
        return area is not None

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


def _on_sheet(tileset: Element, number: int, across: int, down: int) -> Area | None:
    width, height = (whole(tileset, key, lowest=1) for key in ("tilewidth", "tileheight"))
    margin, spacing = whole(tileset, "margin", 0), whole(tileset, "spacing", 0)
    columns = (across - margin + spacing) // (width + spacing)
    if columns < 1:
        return None
    row, column = divmod(number, columns)
    left, top = margin + column * (width + spacing), margin + row * (height + spacing)
    return (left, top, width, height) if top + height <= down else None


def _cropped(tile: Element, across: int, down: int) -> Area:
    left, top = min(whole(tile, "x", 0), across - 1), min(whole(tile, "y", 0), down - 1)
    width = min(whole(tile, "width", 0) or across, across - left)
    height = min(whole(tile, "height", 0) or down, down - top)
    return left, top, width, height
