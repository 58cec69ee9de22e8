"""Where a fighter may move in a battle."""

from gambeson.battle.action import reactions
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, Facing, ahead, steps_between, towards
from gambeson.field.paths import Route, Traffic, routes


def pinned_by(view: View, fighter: Fighter) -> list[Cell]:
    """The cell that a fighter faces with a melee weapon, and any that its conditions add."""
    if not (fighter.upright and fighter.sheet.weapon.melee):
        return []
    cells = [ahead(fighter.cell, fighter.facing)]
    for condition in fighter.conditions:
        cells += [ahead(fighter.cell, fighter.facing.turned(quarters)) for quarters in condition.pins]
    tiles = view.board.tiles
    return [
        cell for cell in cells if cell in tiles and abs(tiles[cell].level - tiles[fighter.cell].level) <= 1
    ]


def pinned_cells(view: View, by: Side) -> set[Cell]:
    if by not in view.pins:
        view.pins[by] = {cell for fighter in view.squad(by) for cell in pinned_by(view, fighter)}
    return view.pins[by]


def watched_cells(view: View, by: Side) -> dict[Cell, bool]:
    """Where a side's reactions lie in wait, and whether entering each cell ends a move."""
    if by not in view.watches:
        cells = view.watches[by] = {}
        for fighter in (each for each in view.squad(by) if each.conditions):
            for reaction in reactions():
                for cell in reaction.watched(view, fighter):
                    cells[cell] = reaction.stops or cells.get(cell, False)
    return view.watches[by]


def stopping_cells(view: View, by: Side) -> set[Cell]:
    watched, pinned = watched_cells(view, by), pinned_cells(view, by)
    return pinned | {cell for cell, stops in watched.items() if stops} if watched else pinned


def wary_facing(view: View, fighter: Fighter) -> Facing:
    """That of one who has just walked: towards the nearest enemy, by preference one who is upright."""
    enemies = view.squad(fighter.side.enemy) if view.settings.moves else []

    def remoteness(enemy: Fighter) -> tuple[int, bool, bool]:
        behind = towards(fighter.cell, enemy.cell) is not fighter.facing
        return steps_between(fighter.cell, enemy.cell), enemy.prone, behind

    return towards(fighter.cell, min(enemies, key=remoteness).cell) if enemies else fighter.facing


def after_walking(view: View, fighter: Fighter, route: Route) -> Fighter:
    """A copy at the end of a route, with what is left of its move. A fall or a pin leaves nothing."""
    there = fighter.walking(route)
    if there is fighter:
        return there
    stopped = route.fall or there.cell in stopping_cells(view, fighter.side.enemy)
    return there._replace(
        facing=there.facing if route.fall else wary_facing(view, there),
        effort=there.effort.walked(there.effort.moves) if stopped else there.effort,
    )


def reach(view: View, fighter: Fighter, points: int | None = None) -> dict[Cell, Route]:
    """The route to every cell where a fighter can end its move, its own included. Do not change it."""
    if points is None:
        points = fighter.effort.moves if fighter.can_move else 0
    asked = fighter.id, fighter.cell, points, fighter.flying
    if asked not in view.walks:
        view.walks[asked] = _walks(view, fighter, points)
    return view.walks[asked]


def _walks(view: View, fighter: Fighter, points: int) -> dict[Cell, Route]:
    enemies = {each.cell for each in view.squad(fighter.side.enemy)}
    allies = {each.cell for each in view.squad(fighter.side) if each.id != fighter.id}
    traffic = Traffic(enemies, allies, stopping_cells(view, fighter.side.enemy), view.traps)
    return routes(view.board, fighter.cell, points, traffic, fighter.flying)
