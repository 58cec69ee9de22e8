"""The board that a map's tile layers add up to."""

from typing import Any, NamedTuple

from gambeson.errors import unknown
from gambeson.field.board import Board, Picture, Tile
from gambeson.field.geometry import Cell
from gambeson.field.terrain import FLOORS, GROUND, TERRAINS, Terrain
from gambeson.files.forms import likely_meant, squeezed
from gambeson.files.map_forms import Doubts, GroundForm
from gambeson.files.tiled.drawing import Painting

MARKER = "marker"  # the class of a tile whose picture is only for the designer's eyes
_TERRAINS = {squeezed(name): terrain for name, terrain in TERRAINS.items()}


class Coat(NamedTuple):
    """What one layer says about one cell."""

    terrain: Terrain | None
    level: int
    overrides: dict[str, Any]
    picture: Picture | None


def read_board(painting: Painting, doubts: Doubts) -> Board:
    painter = _Painter(painting, doubts)
    tiles: dict[Cell, Tile] = {}
    by_stack: dict[tuple[int, ...], Tile] = {}
    for y, rows in enumerate(zip(*(layer.rows for layer in painting.layers), strict=True)):
        for x, stack in enumerate(zip(*rows, strict=True)):
            if any(stack):
                if stack not in by_stack:
                    by_stack[stack] = _tile(painter.coats(stack, (x, y)))
                tiles[x, y] = by_stack[stack]
    return Board(painting.width, painting.height, tiles)


class _Painter:
    """Reads each set of properties once, so that each draws one warning at most."""

    def __init__(self, painting: Painting, doubts: Doubts) -> None:
        self._painting = painting
        self._doubts = doubts
        self._bases = [_coat(layer.properties, f"layer {layer.name!r}", doubts) for layer in painting.layers]
        self._by_stamp: dict[int, Coat] = {}
        self._by_properties: dict[tuple[tuple[str, str], ...], Coat] = {}

    def coats(self, stack: tuple[int, ...], cell: Cell) -> list[Coat]:
        coats = []
        for stamp, layer, base in zip(stack, self._painting.layers, self._bases, strict=True):
            if stamp:
                own = self._by_stamp.get(stamp) or self._own(stamp, f"layer {layer.name!r}, tile at {cell}")
                if layer.properties or not layer.visible:
                    terrain, level = own.terrain or base.terrain, max(own.level, base.level)
                    picture = own.picture if layer.visible else None
                    own = Coat(terrain, level, base.overrides | own.overrides, picture)
                coats.append(own)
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
