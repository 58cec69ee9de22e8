"""Where a fighter may move in a battle, and who punishes it for leaving."""

from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, ahead
from gambeson.field.paths import Route, Traffic, routes


def pinned_by(view: View, fighter: Fighter) -> Cell | None:
    """The cell that a fighter pins, if any."""
    cell = ahead(fighter.cell, fighter.facing)
    able = fighter.upright and fighter.sheet.weapon.melee and cell in view.board.tiles
    return cell if able and view.adjacent(fighter.cell, cell) else None


def pinned_cells(view: View, by: Side) -> set[Cell]:
    return {cell for fighter in view.squad(by) if (cell := pinned_by(view, fighter))}


def provoked_by_leaving(view: View, fighter: Fighter) -> list[Fighter]:
    """The enemies who get a free attack if this fighter leaves its cell."""
    if fighter.effort.withdrawing:
        return []
    return [
        enemy
        for enemy in view.enemies_beside(fighter.cell, fighter.side)
        if pinned_by(view, enemy) == fighter.cell and enemy.reflexes.free_attack
    ]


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
