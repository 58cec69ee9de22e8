"""A Tiled map, read into plain values."""

from pathlib import Path

import pytmx

from gambeson.errors import BadInput
from gambeson.field.geometry import Cell
from gambeson.files.tiled.documents import read_root
from gambeson.files.tiled.elements import weight
from gambeson.files.tiled.layers import layers_of
from gambeson.files.tiled.limits import Budget, Limit
from gambeson.files.tiled.normalise import grid_of, normalised
from gambeson.files.tiled.objects import Objects
from gambeson.files.tiled.outlines import cells_along, inner_edge
from gambeson.files.tiled.properties import PropertyReader, filled
from gambeson.files.tiled.stamps import Flips, Stamps
from gambeson.files.tiled.tilesets import Tilesets
from gambeson.files.tiled.values import Painting, TiledShape, TileLayer


class Drawing:
    """The tiles are slow to read, so they wait until asked for: the objects may have a map refused."""

    def __init__(self, path: Path, warnings: list[str]) -> None:
        self._path = path
        self._warnings = warnings
        self._budget = budget = Budget()
        source = read_root(path, "map", budget)
        self.grid = grid = grid_of(source)
        reader = PropertyReader(path, budget, warnings)
        layers = layers_of(source, path, reader, budget)
        self._plain = normalised(source, grid, layers, budget)
        self.properties = filled(reader.of(source, "map", path))
        budget.spend(Limit.DETAILS, weight(self.properties))
        self._tilesets = Tilesets(source, path, reader, budget)
        self._stamps = Stamps(grid, self._tilesets, reader, budget, warnings)
        objects = Objects(path, grid, self._tilesets, self._stamps, reader, budget)
        for element, layer in layers:
            objects.add_all(element, layer, self._plain.origin)
        self.shapes = objects.shapes  # every object, bottom first
        self.sprites = objects.sprites  # the tile objects that show

    def painting(self) -> Painting:
        tiled = pytmx.TiledMap()
        tiled.filename = str(self._path)
        try:
            tiled.parse_xml(self._plain.root)
        except Exception as error:  # pytmx has no error type of its own
            raise BadInput(f"the map cannot be read: {error}") from None
        stamps = {
            key: self._stamps.stamp(tile_id, Flips(*map(bool, flips)))
            for tile_id, variants in sorted(tiled.gidmap.items())
            for key, flips in variants
        }
        if strays := self._stamps.strays:
            others = f" and {len(strays) - 1} more" if strays[1:] else ""
            self._warnings.append(f"no tileset has tile {strays[0]}{others}, so plain ground is shown")
        self._warnings += [f"the unused tileset {name!r} is missing" for name in self._tilesets.missing]
        layers = [
            TileLayer(*layer._replace(properties=filled(layer.properties)), rows=read.data, grid=self.grid)
            for layer, read in zip(self._plain.layers, tiled.layers, strict=True)
        ]
        return Painting(*self._plain.size, layers, stamps, self.grid)

    def cells_under(self, shape: TiledShape) -> list[Cell]:
        """The cells that a shape covers, or that its edge runs through if it covers no cell's centre."""
        room = *self._plain.size, self._budget
        return shape.covered(*room) or cells_along(inner_edge(shape.outline), *room)
