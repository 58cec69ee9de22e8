"""The board that a map's tile layers and objects add up to."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from gambeson.errors import unknown
from gambeson.field.board import Board, Picture, Tile
from gambeson.field.geometry import Cell
from gambeson.field.terrain import FLOORS, GROUND, TERRAINS, WALL, Terrain
from gambeson.files.forms import likely_meant, squeezed
from gambeson.files.map_forms import Doubts, GroundForm
from gambeson.files.tiled.drawing import Drawing
from gambeson.files.tiled.values import Painting, TiledShape
from gambeson.files.walls.choice import Walls
from gambeson.files.walls.words import truth

MARKER = "marker"  # the class of a tile whose picture is only for the designer's eyes
_TERRAINS = {squeezed(name): terrain for name, terrain in TERRAINS.items()}


class Coat(NamedTuple):
    """What one layer says about one cell."""

    terrain: Terrain | None
    level: int
    overrides: dict[str, Any]
    picture: Picture | None


def names_our_terrain(properties: Mapping[str, str]) -> bool:
    return any(
        (squeezed(name) == "terrain" and squeezed(text) in _TERRAINS)
        or (squeezed(name) in ("blocked", "stopsmissiles") and truth(text))
        for name, text in properties.items()
    )


def has_our_terrain(painting: Painting, ours: bool) -> bool:
    """Whether its tiles say in this game's words what they are. Some of those are any game's words."""
    said = [layer.properties for layer in painting.layers]
    said += (stamp.properties for stamp in painting.stamps.values())
    names = {squeezed(name) for properties in said for name in properties}
    return any(map(names_our_terrain, said)) or (ours and not names.isdisjoint(("level", "cost", "cover")))


def object_coats(drawing: Drawing, objects: Sequence[TiledShape], doubts: Doubts) -> dict[Cell, list[Coat]]:
    """What objects say about the cells under them, bottom first."""
    coats = defaultdict(list)
    lenient = doubts._replace(ours=False)  # an object's `cost` may well be a price
    for shape in objects:
        said = set(map(squeezed, shape.properties))
        # Another game's monster or exit has a `level` too, which is no height.
        raised = "level" in said and (doubts.ours or not shape.kind)
        if raised or said & {"terrain", "blocked", "stopsmissiles", "cover", "elevation"}:
            coat = _coat(shape.properties, shape.place, lenient)
            for part in shape.stamp.shapes if shape.stamp and shape.stamp.shapes else (shape,):
                for cell in drawing.cells_under(part):
                    coats[cell].append(coat)
    return coats


def read_board(painting: Painting, on_top: Mapping[Cell, list[Coat]], walls: Walls, doubts: Doubts) -> Board:
    painter = _Painter(painting, walls.masks, doubts)
    tiles: dict[Cell, Tile] = {}
    by_stack: dict[tuple[int, ...], Tile] = {}
    for y, rows in enumerate(zip(*(layer.rows for layer in painting.layers), strict=True)):
        for x, stack in enumerate(zip(*rows, strict=True)):
            if any(stack):
                if stack not in by_stack:
                    by_stack[stack] = _tile(painter.coats(stack, (x, y)))
                tile = by_stack[stack]
                if (x, y) in on_top:
                    tile = _tile(painter.coats(stack, (x, y)) + on_top[x, y])
                    if tile.terrain.name == WALL.name:  # an object makes a wall of the art that is there
                        tile = tile._replace(pictures=by_stack[stack].pictures)
                tiles[x, y] = _walled(tile) if (x, y) in walls.cells else tile
    return Board(painting.width, painting.height, tiles)


def _walled(tile: Tile) -> Tile:
    """It keeps its art. A chasm or a boulder already says how it blocks."""
    return tile if tile.terrain.blocked and tile.terrain.name != GROUND.name else tile._replace(terrain=WALL)


class _Painter:
    """Reads each set of properties once, so that each draws one warning at most."""

    def __init__(self, painting: Painting, masks: Collection[str], doubts: Doubts) -> None:
        self._painting = painting
        self._masks = masks
        self._doubts = doubts
        self._bases = [_coat(layer.properties, f"layer {layer.name!r}", doubts) for layer in painting.layers]
        self._by_stamp: dict[int, Coat] = {}
        self._by_properties: dict[tuple[tuple[str, str], ...], Coat] = {}

    def coats(self, stack: tuple[int, ...], cell: Cell) -> list[Coat]:
        coats = []
        for stamp, layer, base in zip(stack, self._painting.layers, self._bases, strict=True):
            if stamp:
                own = self._by_stamp.get(stamp) or self._own(stamp, f"layer {layer.name!r}, tile at {cell}")
                if layer.properties:
                    terrain, level = own.terrain or base.terrain, max(own.level, base.level)
                    own = Coat(terrain, level, base.overrides | own.overrides, own.picture)
                picture = None if layer.name in self._masks else layer.shown(own.picture)
                coats.append(own._replace(picture=picture))
        return coats

    def _own(self, key: int, place: str) -> Coat:
        stamp = self._painting.stamps[key]
        said = tuple(stamp.properties.items())
        if said not in self._by_properties:
            self._by_properties[said] = _coat(stamp.properties, place, self._doubts)
        picture = None if squeezed(stamp.kind) == MARKER else stamp.picture
        self._by_stamp[key] = self._by_properties[said]._replace(picture=picture)
        return self._by_stamp[key]


def _coat(properties: dict[str, str], place: str, doubts: Doubts) -> Coat:
    form = GroundForm.among(properties, place, doubts)
    terrain = _TERRAINS.get(squeezed(form.terrain))
    if form.terrain and terrain is None:
        if likely_meant(form.terrain, list(TERRAINS)):
            doubts.refuse(unknown("terrain", form.terrain, TERRAINS).within(place))
        else:
            doubts.warn(f"{place}: the game has no terrain {form.terrain!r}, so it counts as open ground")
    overrides = form.model_dump(include={"cost", "blocked", "cover"}, exclude_none=True)
    if form.stops_missiles is not None:
        overrides |= {"tall": True, "blocked": True} if form.stops_missiles else {"tall": False}
    return Coat(terrain, form.level, overrides, None)


def _tile(coats: list[Coat]) -> Tile:
    """The topmost terrain holds, and the highest level."""
    named = [coat for coat in coats if coat.terrain]
    terrains = [coat.terrain for coat in coats if coat.terrain]
    terrain = terrains[-1] if terrains else GROUND
    for coat in coats:
        # What a buried terrain said of itself is buried with it: a bridge is not blocked by its river.
        if coat.overrides and (coat.terrain is None or coat is named[-1]):
            terrain = terrain._replace(**coat.overrides)
    floor = next((under.name for under in reversed(terrains[:-1]) if under.name in FLOORS), "")
    pictures = tuple(coat.picture for coat in coats if coat.picture) if terrain.name == GROUND.name else ()
    return Tile(terrain, max(coat.level for coat in coats), floor, pictures)
