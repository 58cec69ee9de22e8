"""Which cell a player means to attack from, told by how the cursor came to the target."""

from gambeson.field.geometry import Cell
from gambeson.ui.battle.planning.prospects import Prospects

RESTING_SECONDS = 0.35  # on a cell, before it counts as the one to attack from


class Approach:
    def __init__(self) -> None:
        self.rested_on: Cell | None = None
        self.came_from: Cell | None = None
        self._rested = 0.0

    def leave(self, cell: Cell | None) -> None:
        self.came_from, self._rested = cell, 0

    def rest(self, dt: float, cell: Cell | None) -> None:
        """`cell` is None unless the fighter can stand there."""
        self._rested += dt
        if self._rested >= RESTING_SECONDS and cell:
            self.rested_on = cell

    def standpoint(self, prospects: Prospects, cells: list[Cell], attacking: bool) -> Cell:
        """A cell merely crossed on the way steers only a fighter who has to close in anyway."""
        fighter, crossed = prospects.fighter, self.came_from
        if self.rested_on in cells:
            return self.rested_on
        closing_in = attacking and fighter.cell not in cells and not fighter.sheet.weapon.missile
        if closing_in and crossed in cells and not prospects.perils(crossed):
            return crossed
        return cells[0]
