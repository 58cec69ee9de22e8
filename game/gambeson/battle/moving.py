"""Where a fighter may move in a battle."""

from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, ahead
from gambeson.field.paths import Route, Traffic, routes


def pinned_by(view: View, fighter: Fighter) -> list[Cell]:
    """The cell that a fighter faces with a melee weapon, and any that its conditions add."""
    if not (fighter.upright and fighter.sheet.weapon.melee):
        return []
    cells = [ahead(fighter.cell, fighter.facing)]
    for condition in fighter.conditions:
        cells += [ahead(fighter.cell, fighter.facing.turned(quarters)) for quarters in condition.pins]
    return [cell for cell in cells if cell in view.board.tiles and view.adjacent(fighter.cell, cell)]


def pinned_cells(view: View, by: Side) -> set[Cell]:
    if by not in view.pins:
        view.pins[by] = {cell for fighter in view.squad(by) for cell in pinned_by(view, fighter)}
    return view.pins[by]


def after_walking(view: View, fighter: Fighter, route: Route) -> Fighter:
    """A copy at the end of a route, with what is left of its move. A fall or a pin leaves nothing."""
    there = fighter.walking(route)
    if there is not fighter and (route.fall or there.cell in pinned_cells(view, fighter.side.enemy)):
        return there._replace(effort=there.effort.walked(there.effort.moves))
    return there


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
    traffic = Traffic(enemies, allies, pinned_cells(view, fighter.side.enemy), view.traps)
    return routes(view.board, fighter.cell, points, traffic, fighter.flying)
