"""Scenarios by a shipped map's name or by the path of a Tiled map."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gambeson.battle.scenario import Goal, Origin, Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.finding import find_file, shipped_in
from gambeson.files.ground import read_board
from gambeson.files.map_forms import DEX_SAVE, ScenarioForm, field_settings
from gambeson.files.placements import read_placements, read_zones
from gambeson.files.rule_choice import suggestion
from gambeson.files.squads import require_both_sides, with_squads
from gambeson.files.tiled.drawing import read_drawing
from gambeson.files.watching import noting_reads
from gambeson.shipped import MAPS

__all__ = ["load_battlefield", "load_map", "require_both_sides", "shipped_maps", "with_squads"]

SUFFIX = ".tmx"


def shipped_maps() -> dict[str, Path]:
    return shipped_in(MAPS, SUFFIX)


def load_map(name_or_path: str | Path) -> Scenario:
    path = find_file("map", name_or_path, shipped_maps(), SUFFIX, Path())
    try:
        with noting_reads() as stamps:
            scenario = _scenario(path)
    except BadInput as error:
        raise error.within(path) from None
    return replace(scenario, origin=Origin(path.absolute(), tuple(stamps.items())))


def load_battlefield(
    name_or_path: str | Path, squad_a: Sequence[str] | None = None, squad_b: Sequence[str] | None = None
) -> Scenario:
    """A map that is about to be fought on, with any change of squads."""
    scenario = with_squads(load_map(name_or_path), squad_a, squad_b)
    require_both_sides(scenario)
    return scenario


def _scenario(path: Path) -> Scenario:
    warnings: list[str] = []
    drawing = read_drawing(path, warnings)
    form = ScenarioForm.among(drawing.properties, "map properties", warnings)
    settings = field_settings(drawing.properties, "map properties", warnings)
    if form.first == DEX_SAVE:
        settings["initiative"] = "true"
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
        rule=_suggested(form.rule, "rule", path),
        rule_b=_suggested(form.rule_b, "rule_b", path),
        first=Side.A if form.first == DEX_SAVE else Side(form.first),
        rounds=form.rounds,
        goal=form.goal,
        zones=tuple(zones),
        settings=tuple(settings.items()),
        warnings=tuple(dict.fromkeys(warnings)),
    )


def _suggested(typed: str, key: str, path: Path) -> str:
    try:
        return typed and suggestion(typed, path.parent)
    except BadInput as error:
        raise error.within(f"map properties: {key}") from None
