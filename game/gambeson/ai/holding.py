"""What a side's places are worth where a zone is to be held. One fighter in it does as well as four."""

from collections.abc import Collection, Mapping
from math import prod

from gambeson.battle.goals import zone_of
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import ROUNDS_TO_HOLD
from gambeson.battle.view import View
from gambeson.field.distances import distances
from gambeson.field.geometry import Cell

# Of one more round held alone, by how many would then be left to hold.
A_ROUND = (4.0, 0.7, 0.3)
A_STEP = 0.02  # for each step between the zone and the nearest fighter
FAR = 20


class Holding:
    def __init__(self, view: View) -> None:
        side = view.progress.turn
        self.zone, self._theirs = zone_of(view, side), zone_of(view, side.enemy)
        self._ours_worth, self._theirs_worth = (
            A_ROUND[min(ROUNDS_TO_HOLD - view.progress.held[each is Side.B], len(A_ROUND)) - 1]
            for each in (side, side.enemy)
        )
        enemies = view.squad(side.enemy)
        self._intruders = [each.id for each in enemies if each.cell in self.zone]
        self._holders = [each.id for each in enemies if each.cell in self._theirs]
        self.cells = self.zone | self._theirs
        self._walks = distances(view.board, tuple(sorted(self.cells)), view.traps, False)

    def value(self, cells: Collection[Cell], survival: Mapping[int, float]) -> float:
        def cleared(enemies: list[int]) -> float:
            return prod(1 - survival.get(enemy, 1) for enemy in enemies)

        value = -A_STEP * min(self._walks.get(cell, FAR) for cell in cells)
        if not self.zone.isdisjoint(cells):
            value += self._ours_worth * cleared(self._intruders)
        if self._theirs.isdisjoint(cells):
            value -= self._theirs_worth * (1 - cleared(self._holders))
        return value
