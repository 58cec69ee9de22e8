"""Squads as they are typed, and a scenario with them in place of its own."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.errors import BadInput
from gambeson.field.geometry import Cell
from gambeson.files.forms import whole_number
from gambeson.files.sheets import SUFFIX, find_sheet, load_fighter
from gambeson.files.start_cells import crowding, goal_cells, ranks_around
from gambeson.files.watching import noting_reads
from gambeson.rules.sheet import Sheet

MOST_FIGHTERS = 200


def multiple(typed: str) -> tuple[str, int]:
    """The fighter and the count in `goblin*8`, `8 * goblin` or plain `goblin`."""
    parts = [part.strip() for part in re.split("[*\N{MULTIPLICATION SIGN}]", typed)]
    if typed.lower().endswith(SUFFIX) and not parts[0].isdecimal():  # a file may have any name
        return typed, 1
    if len(parts) == 1:
        return typed, 1
    if len(parts) > 2 or not all(parts):
        raise BadInput(f"{typed!r} should be a fighter and a count, as in 'goblin*8'")
    fighter, count = reversed(parts) if parts[0].isdecimal() else parts
    return fighter, whole_number(count, 1, MOST_FIGHTERS, place=f"the count in {typed!r}")


def load_member(typed: str, beside: Path | None = None) -> Sheet:
    """One of a squad. If nobody is called "3 goblins", that was probably meant as a count."""
    try:
        path = find_sheet(typed, beside)
    except BadInput:
        if counted := re.fullmatch(r"(\d+) ?x? ([\w-]+?)s?", typed):
            raise BadInput(
                f"{typed!r}: a count goes after a star, as in '{counted[2]}*{counted[1]}'"
            ) from None
        raise
    return load_fighter(path)


def members(squad: Sequence[str]) -> list[str]:
    """One name for each fighter. A single text is split at its commas."""
    entries = filter(None, map(str.strip, squad.split(","))) if isinstance(squad, str) else squad
    groups = [multiple(str(entry)) for entry in entries]
    check_count(sum(count for _, count in groups))
    return [fighter for fighter, count in groups for _ in range(count)]


def with_squads(scenario: Scenario, squad_a: Sequence[str] | None, squad_b: Sequence[str] | None) -> Scenario:
    """The scenario with other fighters, on the map's own spots and then around them. None keeps a squad."""
    spots = {side: scenario.squad(side) for side in Side}
    squads = {
        side: members(squad)
        for side, squad in zip(Side, (squad_a, squad_b), strict=True)
        if squad is not None
    }
    if not squads:
        return scenario
    require_both_sides(scenario)
    counts = {side: len(squads.get(side, spots[side])) for side in Side}
    check_count(sum(counts.values()))
    taken = {spot.cell for side in Side for spot in spots[side][: counts[side]]}
    with noting_reads() as stamps:
        for side, squad in squads.items():
            spots[side] = _mustered(scenario, side, squad, taken)
    if origin := scenario.origin:
        named = (tuple(squads[side]) if side in squads else origin.squads[side is Side.B] for side in Side)
        origin = origin._replace(stamps=(*origin.stamps, *stamps.items()), squads=tuple(named))
    warnings = (
        *scenario.warnings,
        *filter(None, (crowding(scenario, side, spots[side]) for side in squads)),
    )
    return replace(scenario, placements=(*spots[Side.A], *spots[Side.B]), origin=origin, warnings=warnings)


def require_both_sides(scenario: Scenario) -> None:
    """A map too small for a battle can still be checked and drawn, so this is asked only before one."""
    if {each.side for each in scenario.placements} != set(Side):
        raise BadInput(f"the map {scenario.title!r} has no room for two squads")


def check_count(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise BadInput(f"{fighters} fighters is over the limit of {MOST_FIGHTERS}")


def _mustered(scenario: Scenario, side: Side, squad: Sequence[str], taken: set[Cell]) -> list[Placement]:
    spots = scenario.squad(side)
    if not squad:
        raise BadInput(f"side {side} needs at least one fighter")
    cells = [spot.cell for spot in spots[: len(squad)]]
    if extra := len(squad) - len(cells):
        enemies = [each.cell for each in scenario.squad(side.enemy)]
        cells += ranks_around(scenario.board, cells, enemies, taken | goal_cells(scenario, side))[:extra]
    if len(cells) < len(squad):
        raise BadInput(f"the map has room for {len(cells)} fighters on side {side}, not {len(squad)}")
    taken.update(cells)
    led = any(spot.leader for spot in spots)
    placements = []
    for index, (fighter, cell) in enumerate(zip(squad, cells, strict=True)):
        facing = spots[index % len(spots)].facing
        placements.append(
            Placement(fighter, load_member(fighter), side, cell, facing, leader=led and not index)
        )
    return placements
