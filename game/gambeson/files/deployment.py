"""Changing who is in a squad, and where they stand, before a battle."""

from collections.abc import Sequence
from dataclasses import replace

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.errors import BadInput
from gambeson.field.geometry import Cell, Facing, neighbours, steps_between
from gambeson.files.squads import check_count
from gambeson.files.start_cells import free_among, goal_cells, ranks_around
from gambeson.rules.sheet import Sheet

DEPTH = 2  # steps from a side's start
NOWHERE = (-1, -1)


def recruit(fighter: str, sheet: Sheet, side: Side) -> Placement:
    """One for `regrouped` to find a place for."""
    return Placement(fighter, sheet, side, NOWHERE, Facing.NORTH)


def regrouped(scenario: Scenario, side: Side, squad: Sequence[Placement]) -> Scenario:
    """Fighters keep their cells where they can, and a side that had a leader still has one."""
    if not squad:
        raise BadInput("a squad needs at least one fighter")
    before, enemy = scenario.squad(side), scenario.squad(side.enemy)
    check_count(len(squad) + len(enemy))
    held = {each.cell for each in enemy}
    spots = [each.cell for each in before]
    ranks = ranks_around(scenario.board, spots, list(held), {*spots, *goal_cells(scenario, side)})
    free = free_among(scenario.board, [*spots, *ranks], held | {each.cell for each in squad})
    placed = []
    for each in squad:
        if each.cell == NOWHERE or each.cell in held:
            if (cell := next(free, None)) is None:
                raise BadInput(f"the map has no room for a squad of {len(squad)}")
            each = each._replace(cell=cell, facing=before[0].facing)
        placed.append(each)
    if any(each.leader for each in before) and not any(each.leader for each in placed):
        placed[0] = placed[0]._replace(leader=True)
    if origin := scenario.origin:
        names, (a, b) = tuple(each.fighter for each in placed), origin.squads
        origin = origin._replace(squads=(names, b) if side is Side.A else (a, names))
    everyone = (*placed, *enemy) if side is Side.A else (*enemy, *placed)
    return replace(scenario, placements=everyone, origin=origin)


def deployment_area(scenario: Scenario, side: Side, home: Scenario | None = None) -> list[Cell]:
    """Where a side may stand. `home` is the map as drawn, so that deploying twice gains no ground."""
    board, home = scenario.board, home or scenario
    ours, theirs = ([each.cell for each in home.squad(whose)] for whose in (side, side.enemy))
    reached = list(ours)
    for _ in range(DEPTH):
        reached += {
            step: None
            for cell in reached
            for step in neighbours(cell)
            if step not in reached and board.joined(cell, step)
        }

    def gap(cell: Cell, cells: list[Cell]) -> int:
        return min(steps_between(cell, other) for other in cells)

    goals = {cell for zone in scenario.zones for cell in zone.cells}
    area = [c for c in free_among(board, reached, goals) if gap(c, theirs) > gap(c, ours) + 1]
    held = {each.cell for each in scenario.squad(side.enemy)}
    standing = [each.cell for each in scenario.squad(side)]
    return [cell for cell in dict.fromkeys([*standing, *ours, *area]) if cell not in held]


def moved(scenario: Scenario, index: int, cell: Cell) -> Scenario:
    """Whoever stands there changes places with this fighter."""
    start = scenario.placements[index].cell
    trade = {start: cell, cell: start}
    placements = (each._replace(cell=trade.get(each.cell, each.cell)) for each in scenario.placements)
    return replace(scenario, placements=tuple(placements))


def turned(scenario: Scenario, index: int) -> Scenario:
    placements = list(scenario.placements)
    placements[index] = placements[index]._replace(facing=placements[index].facing.turned(1))
    return replace(scenario, placements=tuple(placements))
