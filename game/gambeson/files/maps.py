"""Scenarios by a shipped map's name or by the path of a Tiled map."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from gambeson.battle.scenario import Goal, Origin, Scenario, Side
from gambeson.errors import BadInput
from gambeson.field.board import Board
from gambeson.files.finding import find_file, shipped_in
from gambeson.files.forms import squeezed
from gambeson.files.ground import has_our_terrain, names_our_terrain, object_coats, read_board
from gambeson.files.map_forms import DEX_SAVE, Doubts, ScenarioForm, field_settings
from gambeson.files.map_warnings import with_warnings
from gambeson.files.placements import fighters_among, read_placements, read_zones, scenery_among, zones_among
from gambeson.files.rule_choice import suggestion
from gambeson.files.squads import require_both_sides, with_squads
from gambeson.files.tile_objects import with_tile_objects
from gambeson.files.tiled.drawing import Drawing
from gambeson.files.walls.choice import WallChoice, Walls, settled_walls, unassumed_walls
from gambeson.files.walls.marks import WallMarks
from gambeson.files.walls.remembered import remembered_walls
from gambeson.files.watching import noting_reads
from gambeson.shipped import MAPS

__all__ = ["load_battlefield", "load_map", "require_both_sides", "shipped_maps", "with_squads"]

SUFFIX = ".tmx"
OPEN_FIELD = "field"  # for squads that come with no map
MOST_WARNINGS = 40
VERSION_KEY = "gambesonversion"


def shipped_maps() -> dict[str, Path]:
    return shipped_in(MAPS, SUFFIX)


def load_map(name_or_path: str | Path, walls: str | None = None) -> Scenario:
    """`walls` names what marks them, in place of what was chosen in set-up or would be assumed."""
    path = find_file("map", name_or_path, shipped_maps(), SUFFIX, Path())
    choice = WallChoice(remembered_walls(path), remembered=True) if walls is None else WallChoice(walls)
    try:
        with noting_reads() as stamps:
            scenario, found = _scenario(path, choice)
    except BadInput as error:
        raise error.within(path) from None
    origin = Origin(
        path.absolute(),
        tuple(stamps.items()),
        walls=walls,
        wall_marks=found.taken,
        wall_candidates=found.candidates,
    )
    return replace(with_warnings(scenario), origin=origin)


def load_battlefield(
    name_or_path: str | Path,
    squad_a: Sequence[str] | None = None,
    squad_b: Sequence[str] | None = None,
    walls: str | None = None,
) -> Scenario:
    """A map that is about to be fought on, with any change of squads."""
    scenario = with_squads(load_map(name_or_path, walls), squad_a, squad_b)
    require_both_sides(scenario)
    return scenario


def _scenario(path: Path, choice: WallChoice) -> tuple[Scenario, Walls]:
    warnings: list[str] = []
    drawing = Drawing(path, warnings)
    fighters = fighters_among(drawing.shapes, warnings)
    doubts = Doubts(warnings, ours=bool(fighters) or VERSION_KEY in map(squeezed, drawing.properties))
    form = ScenarioForm.among(drawing.properties, "map properties", doubts)
    settings = field_settings(drawing.properties, "map properties", doubts)
    if form.first == DEX_SAVE:
        settings["initiative"] = "true"
    areas = zones_among(drawing.shapes, doubts)
    board, walls, own = _ground(drawing, choice, doubts)
    placements = read_placements(fighters, board, path, doubts, borrowed=bool(walls.cells) and not own)
    zones = read_zones(areas, board, doubts)
    if form.goal in (Goal.HOLD, Goal.REACH) and not zones:
        raise BadInput(f"the goal '{form.goal}' needs an object of class 'zone'")
    if form.goal is Goal.SLAY and not any(each.leader for each in placements):
        raise BadInput(f"the goal '{form.goal}' needs a fighter whose 'leader' is true")
    scenario = Scenario(
        board,
        tuple(placements),
        title=form.title or path.stem,
        briefing=form.briefing,
        rule=_suggested(form.rule, "rule", path, doubts),
        rule_b=_suggested(form.rule_b, "rule_b", path, doubts),
        first=Side.A if form.first == DEX_SAVE else Side(form.first),
        rounds=form.rounds,
        goal=form.goal,
        zones=tuple(zones),
        settings=tuple(settings.items()),
        bonus=form.bonus_goal,
        warnings=_briefly(warnings),
    )
    return scenario, walls


def _ground(drawing: Drawing, choice: WallChoice, doubts: Doubts) -> tuple[Board, Walls, bool]:
    """The board, what was taken for its walls, and whether it is painted with this game's terrain."""
    painting, scenery = drawing.painting(), scenery_among(drawing.shapes)
    own = has_our_terrain(painting, doubts.ours) or VERSION_KEY in map(squeezed, drawing.properties)
    on_top = object_coats(drawing, scenery, doubts)
    unread = [shape for shape in scenery if not names_our_terrain(shape.properties)]
    marks = cache(lambda: WallMarks(drawing, painting, unread))
    walls = settled_walls(
        marks, choice, doubts.warnings, assume=not own, expected=not (doubts.ours or on_top)
    )
    board = read_board(painting, on_top, walls or Walls(), doubts)
    if walls is None:
        blocked = {cell for cell in board.tiles if not board.standable(cell)}
        walls = Walls() if doubts.ours and blocked else unassumed_walls(marks(), doubts.warnings, blocked)
    sprites = (sprite for sprite in drawing.sprites if sprite.shape.layer not in walls.masks)
    return with_tile_objects(board, sprites, drawing.grid), walls, own


def _suggested(typed: str, key: str, path: Path, doubts: Doubts) -> str:
    try:
        return typed and suggestion(typed, path.parent)
    except BadInput as error:
        doubts.refuse(error.within(f"map properties: {key}"))
        return ""


def _briefly(warnings: list[str]) -> tuple[str, ...]:
    distinct = list(dict.fromkeys(warnings))
    unlisted = len(distinct) - MOST_WARNINGS
    return (*distinct[:MOST_WARNINGS], *([f"and {unlisted} more warnings"] if unlisted > 0 else []))
