"""The fighters and zones that a map's objects stand for."""

from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gambeson.battle.scenario import Placement, Side, Zone
from gambeson.errors import BadInput
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing, steps_between, towards
from gambeson.files.forms import likely_meant, squeezed
from gambeson.files.map_forms import Doubts, FighterForm, ZoneForm
from gambeson.files.sheets import fighter_files
from gambeson.files.squads import check_count, load_member, multiple
from gambeson.files.start_cells import default_squads, free_among, ranks_around
from gambeson.files.tiled.limits import Budget
from gambeson.files.tiled.values import TiledShape

FIGHTER, ZONE = "fighter", "zone"
MOST_ZONES = 32


def fighters_among(shapes: list[TiledShape], warnings: list[str]) -> list[TiledShape]:
    """The objects that stand for fighters. Another game's objects of that class are none of ours."""
    _warn_of_mistyped_classes(shapes, warnings)
    fighters = [shape for shape in shapes if _kind(shape) == FIGHTER]
    names = set(map(squeezed, fighter_files())) if fighters else set()
    if fighters and not any(_speaks_our_words(shape, names) for shape in fighters):
        warnings.append(f"{fighters[0].place}: a fighter needs the properties 'fighter' and 'side' (ignored)")
        return []
    check_count(len(fighters))
    return fighters


def _speaks_our_words(shape: TiledShape, names: set[str]) -> bool:
    said = {squeezed(name): squeezed(text) for name, text in shape.properties.items()}
    return FIGHTER in said or "side" in said or said.get("team") in set(Side) or squeezed(shape.name) in names


def scenery_among(shapes: list[TiledShape]) -> list[TiledShape]:
    return [shape for shape in shapes if _kind(shape) not in (FIGHTER, ZONE)]


def read_placements(
    shapes: list[TiledShape], board: Board, path: Path, doubts: Doubts, borrowed: bool
) -> list[Placement]:
    """A `borrowed` map was drawn for another game, and not as one battlefield."""
    fighters = [(shape, shape.cell, _fighter_form(shape, doubts)) for shape in shapes]
    footings = _Footings(board, {cell for _, cell, _ in fighters}, doubts)
    sheet_of = cache(lambda fighter: load_member(fighter, beside=path))
    ids = {squeezed(name): name for name in fighter_files()}
    placements = []
    counts = []
    for shape, _, form in fighters:
        try:
            if not form.fighter or form.side is None:
                raise BadInput(f"{'side' if form.fighter else FIGHTER}: is required")
            typed, count = multiple(form.fighter)
            sheet = sheet_of(typed)
            known = ids.get(squeezed(typed), typed)
            fighter = known if sheet_of(known) == sheet else typed  # "Knight" is the knight
            cell = footings.take(shape)
        except BadInput as error:
            raise error.within(shape.place) from None
        enemies = [other for _, other, theirs in fighters if theirs.side is not form.side]
        facing = form.facing or _at_nearest(cell, enemies or [(board.width // 2, board.height // 2)])
        placements.append(Placement(fighter, sheet, form.side, cell, facing, form.name, form.leader))
        counts.append(count)
    check_count(sum(counts))
    placements = _multiplied(board, placements, counts, shapes)
    missing = [side for side in Side if all(each.side is not side for each in placements)]
    if missing:
        defaults = default_squads(board, placements, borrowed)
        if not defaults:
            doubts.warn("the map has no room for two squads")
        elif placements:
            doubts.warn(f"side {missing[0]} has no fighters, so it gets a default squad")
        placements += defaults
        check_count(len(placements))
    return placements


def _multiplied(
    board: Board, drawn: list[Placement], counts: list[int], shapes: list[TiledShape]
) -> list[Placement]:
    """The rest of a `goblin*8` stand around the first."""
    taken = {each.cell for each in drawn}
    placements = []
    for first, count, shape in zip(drawn, counts, shapes, strict=True):
        placements.append(first)
        if count > 1:
            enemies = [each.cell for each in drawn if each.side is not first.side]
            cells = ranks_around(board, [first.cell], enemies, taken)[: count - 1]
            if len(cells) < count - 1:
                raise BadInput(f"{shape.place}: there is room for {len(cells) + 1} here, not {count}")
            taken.update(cells)
            placements += (first._replace(cell=cell, leader=False) for cell in cells)
    return placements


def zones_among(shapes: list[TiledShape], doubts: Doubts) -> list[TiledShape]:
    shapes = [shape for shape in shapes if _kind(shape) == ZONE]
    if len(shapes) > MOST_ZONES:
        doubts.refuse(BadInput(f"{len(shapes)} zones is over the limit of {MOST_ZONES}"))
        return []
    return shapes


def read_zones(shapes: list[TiledShape], board: Board, doubts: Doubts) -> list[Zone]:
    zones, budget = [], Budget()
    for shape in shapes:
        side = ZoneForm.among(shape.properties, shape.place, doubts).side
        inside = shape.covered(board.width, board.height, budget)
        covered = [cell for cell in inside if cell in board.tiles] or [shape.cell]
        if any(map(board.standable, covered)):
            zones.append(Zone(tuple(covered), side))
        else:
            doubts.refuse(BadInput(f"{shape.place}: the zone covers no cell where a fighter can stand"))
    return zones


def _kind(shape: TiledShape) -> str:
    names_a_fighter = FIGHTER in map(squeezed, shape.properties)
    return squeezed(shape.kind) or (FIGHTER if names_a_fighter else "")


def _warn_of_mistyped_classes(shapes: list[TiledShape], warnings: list[str]) -> None:
    for kind, shape in {shape.kind: shape for shape in shapes}.items():
        if _kind(shape) not in (FIGHTER, ZONE) and (meant := likely_meant(kind, [FIGHTER, ZONE])):
            warnings.append(f"{shape.place}: the class {kind!r} is ignored; did you mean {meant!r}?")


def _fighter_form(shape: TiledShape, doubts: Doubts) -> FighterForm:
    # The object's own name is the fighter's, or says which fighter it is where no property does.
    stands_for = "name" if FIGHTER in map(squeezed, shape.properties) else FIGHTER
    named = {stands_for: shape.name} if shape.name else {}
    return FighterForm.among(named | shape.properties, shape.place, doubts)


class _Footings:
    """Gives each fighter its own cell, or else the nearest that nobody wants."""

    def __init__(self, board: Board, wanted: set[Cell], doubts: Doubts) -> None:
        self._board = board
        self._wanted = wanted
        self._doubts = doubts
        self._taken: set[Cell] = set()

    @cached_property
    def _spare(self) -> NDArray[np.int64]:
        return np.array(list(free_among(self._board, self._board.tiles, self._wanted)), np.int64)

    def take(self, shape: TiledShape) -> Cell:
        board, cell = self._board, shape.cell
        if board.standable(cell) and cell not in self._taken:
            self._taken.add(cell)
            return cell
        if cell in self._taken:
            trouble = "shares its cell with another"
        elif cell in board.tiles:
            trouble = f"stands on blocked {board.tiles[cell].terrain.name}"
        else:
            trouble = "is off the board"
        if not len(self._spare):
            raise BadInput(f"the fighter at {cell} {trouble}, and no cell is free")
        columns, rows = self._spare.T
        nearest = (abs(columns - float(cell[0])) + abs(rows - float(cell[1]))).argmin()
        free = int(columns[nearest]), int(rows[nearest])
        self._spare = np.delete(self._spare, nearest, axis=0)
        self._doubts.warn(f"{shape.place}: the fighter at {cell} {trouble}, so it starts at {free}")
        return free


def _at_nearest(cell: Cell, others: list[Cell]) -> Facing:
    return towards(cell, min(others, key=lambda other: steps_between(cell, other)))
