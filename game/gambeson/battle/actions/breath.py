from collections.abc import Collection, Iterable

from gambeson.battle.power import AreaPower, Sweep
from gambeson.battle.view import Fighter, View
from gambeson.field.areas import ray
from gambeson.field.board import Board
from gambeson.field.geometry import FACINGS, Cell, ahead, towards
from gambeson.rules.sheet import Power
from gambeson.rules.threat import Harm


class Breath(AreaPower):
    id = "breath"
    name = "Breath"
    meaning = "{dice} to friend and foe along a line of {range} cells."
    story = "{user} unleashes a breath weapon of {dice}."
    icon = "breath"
    motion = "flames"
    thrift = 0.3

    def harm(self, fighter: Fighter) -> Harm:
        return super().harm(fighter)._replace(breather=fighter.sheet)

    def targets(self, view: View, fighter: Fighter, among: Collection[Fighter] | None) -> Iterable[Cell]:
        if among is None:
            return [
                cell
                for way in FACINGS
                for cell in ray(view.board, fighter.cell, way, self.power(fighter).range)
            ]
        return [each.cell for each in among]

    def origins(
        self, view: View, fighter: Fighter, target: Cell, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        lines = (ray(view.board, target, way, self.power(fighter).range) for way in FACINGS)
        return [[cell] for line in lines for cell in line if cell in cells]

    def area(self, view: View, fighter: Fighter, target: Cell) -> tuple[Cell, ...]:
        line = ray(view.board, fighter.cell, towards(fighter.cell, target), self.power(fighter).range)
        return line if target in line else ()

    def sweeps(self, board: Board, power: Power, cell: Cell) -> Iterable[Sweep]:
        starts = ((ahead(cell, way, -back), way) for way in FACINGS for back in range(1, power.range + 1))
        return (
            Sweep(ray(board, start, way, power.range), start, 0)
            for start, way in starts
            if board.standable(start)
        )
