"""Scenarios by a shipped map's name or by the path of a Tiled map."""

from pathlib import Path

from gambeson.battle.scenario import Goal, Scenario
from gambeson.errors import BadInput
from gambeson.files.finding import find_file, shipped_in
from gambeson.files.ground import read_board
from gambeson.files.map_forms import ScenarioForm
from gambeson.files.placements import read_placements, read_zones
from gambeson.files.squads import require_both_sides, with_squads
from gambeson.files.tiled.drawing import read_drawing
from gambeson.shipped import MAPS

__all__ = ["load_map", "require_both_sides", "shipped_maps", "with_squads"]

SUFFIX = ".tmx"


def shipped_maps() -> dict[str, Path]:
    return shipped_in(MAPS, SUFFIX)


def load_map(name_or_path: str | Path) -> Scenario:
    path = find_file("map", name_or_path, shipped_maps(), SUFFIX, Path())
    try:
        return _scenario(path)
    except BadInput as error:
        raise error.within(path) from None


def _scenario(path: Path) -> Scenario:
    warnings: list[str] = []
    drawing = read_drawing(path, warnings)
    form = ScenarioForm.among(drawing.properties, "map properties", warnings)
    board = read_board(drawing, warnings)
    placements = read_placements(drawing.shapes, board, path, warnings)
    zones = read_zones(drawing.shapes, board, warnings)
    if form.goal in (Goal.HOLD, Goal.REACH) and not zones:
        raise BadInput(f"the goal '{form.goal}' needs an object of class 'zone'")
    if form.goal is Goal.SLAY and not any(each.leader for each in placements):
        raise BadInput(f"the goal '{form.goal}' needs a fighter whose 'leader' is true")
    return Scenario(
        board,
        tuple(placements),
        title=form.title or path.stem,
        briefing=form.briefing,
        rule=form.rule,
        rule_b=form.rule_b,
        first=form.first,
        rounds=form.rounds,
        goal=form.goal,
        zones=tuple(zones),
        warnings=tuple(dict.fromkeys(warnings)),
    )
