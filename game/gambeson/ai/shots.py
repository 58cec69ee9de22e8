"""An archer's shots from every cell that it can reach. Most cells are alike, so each kind is weighed once."""

from collections.abc import Collection, Iterator

from gambeson.ai.attacks import attack_value
from gambeson.ai.ground import beside
from gambeson.battle.legality import check_attack
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, arc_of
from gambeson.field.sight import line_between
from gambeson.rules.situation import Intent


def shots_at(
    view: View, archer: Fighter, enemy: Fighter, cells: Collection[Cell]
) -> Iterator[tuple[Cell, float]]:
    board, bands = view.board, archer.sheet.weapon.range or ()
    enemies = view.squad(enemy.side)
    crowded = {cell for each in enemies if each.upright for cell in beside(board, each.cell)}
    others = view.occupants.keys() - {archer.cell}
    known: dict[object, float | None] = {}
    for cell in cells:
        line = line_between(board, cell, enemy.cell)
        if (band := line.band(bands)) is None:
            continue
        arc = arc_of(cell, enemy.cell, enemy.facing)
        kind = band, line.downhill, line.cover(others), arc, cell in crowded, cell == archer.cell
        if kind not in known:
            there = archer._replace(cell=cell)
            refused = check_attack(view, there, enemy, Intent.STRIKE)
            known[kind] = None if refused else attack_value(view, there, enemy, Intent.STRIKE)
        if (value := known[kind]) is not None:
            yield cell, value
