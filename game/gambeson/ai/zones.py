"""What a side's places are worth where a zone is to be held. One fighter in it does as well as four."""

from collections.abc import Mapping
from math import prod

from gambeson.battle.goals import holds_alone, zone_of
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import ROUNDS_TO_HOLD
from gambeson.battle.view import View
from gambeson.field.distances import distances
from gambeson.field.geometry import Cell

# Of one more round held alone, by how many would then be left to hold.
A_ROUND = (4.0, 0.7, 0.3)
A_STEP = 0.02  # for each step between the zone and the nearest fighter
RALLY = 0.08  # for each step of each fighter without a bow, and again for each round that the enemy has held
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
        # The enemy may line the zone's edge, and then it takes more than one turn and one fighter to get in.
        held = view.progress.held[side.enemy is Side.B]
        self._rally = RALLY * (1 + held) if holds_alone(view, side.enemy) else 0
        self._rallying = {each.id for each in view.squad(side) if not each.sheet.weapon.missile}
        self.cells = self.zone | self._theirs
        self._walks = distances(view.board, tuple(sorted(self.cells)), view.traps, False)

    def value(self, places: Mapping[int, Cell], survival: Mapping[int, float]) -> float:
        """Both are by fighter: where the side's own end, and the chance that an enemy outlasts the turn."""

        def cleared(enemies: list[int]) -> float:
            return prod(1 - survival.get(enemy, 1) for enemy in enemies)

        cells, walks = places.values(), {id_: self._walks.get(cell, FAR) for id_, cell in places.items()}
        value = -A_STEP * min(walks.values()) - self._rally * sum(walks[id_] for id_ in self._rallying)
        if not self.zone.isdisjoint(cells):
            value += self._ours_worth * cleared(self._intruders)
        if self._theirs.isdisjoint(cells):
            value -= self._theirs_worth * (1 - cleared(self._holders))
        return value
