from collections.abc import Collection, Iterable

from gambeson.battle.power import AreaPower, Sweep
from gambeson.battle.view import Fighter, View
from gambeson.field.areas import burst
from gambeson.field.board import Board
from gambeson.field.geometry import Cell
from gambeson.rules.sheet import Power


class Blast(AreaPower):
    id = "blast"
    name = "Blast"
    meaning = "{dice} to friend and foe within {radius} of a cell up to {range} away."
    story = "{user} looses a blast of {dice}."
    icon = "blast"
    motion = "fireball"
    thrift = 0.6

    def targets(self, view: View, fighter: Fighter, among: Collection[Fighter] | None) -> Iterable[Cell]:
        power = self.power(fighter)
        if among is None:
            return burst(view.board, fighter.cell, power.range)
        return dict.fromkeys(cell for each in among for cell in burst(view.board, each.cell, power.radius))

    def origins(
        self, view: View, fighter: Fighter, target: Cell, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        area = burst(view.board, target, self.power(fighter).radius)
        able = [cell for cell in cells if self.in_range(view.board, fighter, cell, target)]
        return [[cell for cell in able if cell not in area], [cell for cell in able if cell in area]]

    def area(self, view: View, fighter: Fighter, target: Cell) -> tuple[Cell, ...]:
        aimed = self.in_range(view.board, fighter, fighter.cell, target)
        return burst(view.board, target, self.power(fighter).radius) if aimed else ()

    def sweeps(self, board: Board, power: Power, cell: Cell) -> Iterable[Sweep]:
        centres = burst(board, cell, min(1, power.radius))
        return (Sweep(burst(board, centre, power.radius), centre, power.range) for centre in centres)
