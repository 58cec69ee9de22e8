"""Scenarios by a shipped map's name or by the path of a Tiled map."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gambeson.battle.scenario import Goal, Origin, Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.finding import find_file, shipped_in
from gambeson.files.forms import squeezed
from gambeson.files.ground import read_board
from gambeson.files.map_forms import DEX_SAVE, Doubts, ScenarioForm, field_settings
from gambeson.files.map_warnings import with_warnings
from gambeson.files.placements import fighters_among, read_placements, read_zones, zones_among
from gambeson.files.rule_choice import suggestion
from gambeson.files.squads import require_both_sides, with_squads
from gambeson.files.tiled.drawing import Drawing
from gambeson.files.watching import noting_reads
from gambeson.shipped import MAPS

__all__ = ["load_battlefield", "load_map", "require_both_sides", "shipped_maps", "with_squads"]

SUFFIX = ".tmx"
OPEN_FIELD = "field"  # for squads that come with no map
MOST_WARNINGS = 40


def shipped_maps() -> dict[str, Path]:
    return shipped_in(MAPS, SUFFIX)


def load_map(name_or_path: str | Path) -> Scenario:
    path = find_file("map", name_or_path, shipped_maps(), SUFFIX, Path())
    try:
        with noting_reads() as stamps:
            scenario = with_warnings(_scenario(path))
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
    drawing = Drawing(path, warnings)
    fighters = fighters_among(drawing.shapes, warnings)
    doubts = Doubts(warnings, ours=bool(fighters) or "gambesonversion" in map(squeezed, drawing.properties))
    form = ScenarioForm.among(drawing.properties, "map properties", doubts)
    settings = field_settings(drawing.properties, "map properties", doubts)
    if form.first == DEX_SAVE:
        settings["initiative"] = "true"
    areas = zones_among(drawing.shapes, doubts)
    board = read_board(drawing.painting(), doubts)
    placements = read_placements(fighters, board, path, doubts)
    zones = read_zones(areas, board, doubts)
    if form.goal in (Goal.HOLD, Goal.REACH) and not zones:
        raise BadInput(f"the goal '{form.goal}' needs an object of class 'zone'")
    if form.goal is Goal.SLAY and not any(each.leader for each in placements):
        raise BadInput(f"the goal '{form.goal}' needs a fighter whose 'leader' is true")
    return Scenario(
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
