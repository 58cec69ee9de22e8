"""The board that a map's tile layers add up to."""

from collections import defaultdict
from typing import Any, NamedTuple

from gambeson.errors import unknown
from gambeson.field.board import Board, Picture, Tile
from gambeson.field.geometry import Cell
from gambeson.field.terrain import FLOORS, GROUND, TERRAINS, Terrain
from gambeson.files.forms import likely_meant, squeezed
from gambeson.files.map_forms import GroundForm
from gambeson.files.tiled.drawing import Drawing, Stamp, TileLayer

MARKER = "marker"  # the class of a tile whose picture is only for the designer's eyes
_TERRAINS = {squeezed(name): terrain for name, terrain in TERRAINS.items()}


class Coat(NamedTuple):
    """What one layer says about one cell."""

    terrain: Terrain | None
    level: int
    overrides: dict[str, Any]
    picture: Picture | None


def read_board(drawing: Drawing, warnings: list[str]) -> Board:
    coats: defaultdict[Cell, list[Coat]] = defaultdict(list)
    for layer in drawing.layers:
        base = _coat(layer.properties, f"layer {layer.name!r}", warnings)
        by_stamp: dict[int, Coat] = {}
        for cell, stamp in layer.cells.items():
            if stamp not in by_stamp:
                own = _coat(
                    drawing.stamps[stamp].properties, f"layer {layer.name!r}, tile at {cell}", warnings
                )
                by_stamp[stamp] = Coat(
                    own.terrain or base.terrain,
                    max(own.level, base.level),
                    base.overrides | own.overrides,
                    _picture(drawing.stamps[stamp], layer),
                )
            coats[cell].append(by_stamp[stamp])
    reading_order = sorted(coats, key=lambda cell: cell[::-1])
    return Board(drawing.width, drawing.height, {cell: _tile(coats[cell]) for cell in reading_order})


def _coat(properties: dict[str, str], place: str, warnings: list[str]) -> Coat:
    form = GroundForm.among(properties, place, warnings)
    terrain = _TERRAINS.get(squeezed(form.terrain))
    if form.terrain and terrain is None:
        if likely_meant(form.terrain, list(TERRAINS)):
            raise unknown("terrain", form.terrain, TERRAINS).within(place)
        warnings.append(f"{place}: the game has no terrain {form.terrain!r}, so it counts as open ground")
    overrides = form.model_dump(include={"cost", "blocked", "cover"}, exclude_none=True)
    return Coat(terrain, form.level, overrides, None)


def _picture(stamp: Stamp, layer: TileLayer) -> Picture | None:
    return stamp.picture if layer.visible and squeezed(stamp.kind) != MARKER else None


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
