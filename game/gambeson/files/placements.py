"""The fighters and zones that a map's objects stand for."""

from pathlib import Path

from gambeson.battle.scenario import Placement, Side, Zone
from gambeson.errors import BadInput
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing, steps_between, towards
from gambeson.files.forms import likely_meant, squeezed
from gambeson.files.map_forms import FighterForm, ZoneForm
from gambeson.files.sheets import load_fighter
from gambeson.files.squads import check_count, default_squads, nearest_free
from gambeson.files.tiled.drawing import Shape

FIGHTER, ZONE = "fighter", "zone"


def read_placements(shapes: list[Shape], board: Board, path: Path, warnings: list[str]) -> list[Placement]:
    _warn_of_mistyped_classes(shapes, warnings)
    fighters = [(shape, _fighter_form(shape, warnings)) for shape in shapes if _kind(shape) == FIGHTER]
    check_count(len(fighters))
    wanted = {shape.cell for shape, _ in fighters}
    taken: set[Cell] = set()
    placements = []
    for shape, form in fighters:
        try:
            sheet = load_fighter(form.fighter, beside=path)
            cell = _footing(shape, board, taken, wanted, warnings)
        except BadInput as error:
            raise error.within(shape.place) from None
        taken.add(cell)
        enemies = [other.cell for other, theirs in fighters if theirs.side is not form.side]
        facing = form.facing or _at_nearest(cell, enemies or [(board.width // 2, board.height // 2)])
        placements.append(Placement(form.fighter, sheet, form.side, cell, facing, form.name, form.leader))
    missing = [side for side in Side if all(each.side is not side for each in placements)]
    if missing:
        defaults = default_squads(board, placements)
        if not defaults:
            warnings.append("the map has no room for two squads")
        elif placements:
            warnings.append(f"side {missing[0]} has no fighters, so it gets a default squad")
        placements += defaults
    return placements


def read_zones(shapes: list[Shape], board: Board, warnings: list[str]) -> list[Zone]:
    zones = []
    for shape in shapes:
        if _kind(shape) == ZONE:
            side = ZoneForm.among(shape.properties, shape.place, warnings).side
            covered = [cell for cell in board.tiles if shape.covers(cell)] or [shape.cell]
            if not any(map(board.standable, covered)):
                raise BadInput(f"{shape.place}: the zone covers no cell where a fighter can stand")
            zones.append(Zone(tuple(covered), side))
    return zones


def _kind(shape: Shape) -> str:
    names_a_fighter = FIGHTER in map(squeezed, shape.properties)
    return squeezed(shape.kind) or (FIGHTER if names_a_fighter else "")


def _warn_of_mistyped_classes(shapes: list[Shape], warnings: list[str]) -> None:
    for shape in shapes:
        if _kind(shape) not in (FIGHTER, ZONE) and (meant := likely_meant(shape.kind, [FIGHTER, ZONE])):
            warnings.append(f"{shape.place}: the class {shape.kind!r} is ignored; did you mean {meant!r}?")


def _fighter_form(shape: Shape, warnings: list[str]) -> FighterForm:
    # The object's own name is the fighter's, or says which fighter it is where no property does.
    stands_for = "name" if FIGHTER in map(squeezed, shape.properties) else FIGHTER
    named = {stands_for: shape.name} if shape.name else {}
    return FighterForm.among(named | shape.properties, shape.place, warnings)


def _footing(shape: Shape, board: Board, taken: set[Cell], wanted: set[Cell], warnings: list[str]) -> Cell:
    cell = shape.cell
    if board.standable(cell) and cell not in taken:
        return cell
    if cell in taken:
        trouble = "shares its cell with another"
    elif cell in board.tiles:
        trouble = f"stands on blocked {board.tiles[cell].terrain.name}"
    else:
        trouble = "is off the board"
    free = nearest_free(board, cell, taken | wanted)
    if free is None:
        raise BadInput(f"the fighter at {cell} {trouble}, and no cell is free")
    warnings.append(f"{shape.place}: the fighter at {cell} {trouble}, so it starts at {free}")
    return free


def _at_nearest(cell: Cell, others: list[Cell]) -> Facing:
    return towards(cell, min(others, key=lambda other: steps_between(cell, other)))
