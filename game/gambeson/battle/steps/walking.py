"""Walking, and the reactions that it sets off."""

from collections.abc import Container
from dataclasses import dataclass, replace

from gambeson.battle import events as ev
from gambeson.battle.action import on_arriving, on_leaving
from gambeson.battle.moving import after_walking, wary_facing
from gambeson.battle.step import Step
from gambeson.battle.steps.pushing import falling, treading
from gambeson.battle.steps.simple import Spend
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.paths import Route


def moving(view: View, fighter: Fighter, route: Route) -> list[Step]:
    spend = Spend(fighter, after_walking(view, fighter, route).effort)
    return [spend, *on_leaving(view, fighter), Walk(fighter, route.path, route.fall)]


@dataclass(slots=True)
class Walk(Step):
    """As far as the next trap or ledge, since what happens there may end the move."""

    path: tuple[Cell, ...]
    fall: int

    def __call__(self, table: Table) -> None:
        fighter = table.now(self.on)
        if not fighter.upright or fighter.cell != self.path[0]:
            return
        on_foot = self.path[:-1] if self.fall else self.path
        traps = () if self.on.flying else table.view.traps
        if (clear := self._cut_short(table.view, on_foot, traps)) is not None:
            if len(clear) > 1:
                table.next(Walk(self.on, clear, 0))
            return
        trap = next((index for index, cell in enumerate(on_foot) if index and cell in traps), None)
        if trap:
            table.emit(ev.Moved(fighter.id, on_foot[: trap + 1]))
            table.next(*treading(table.view, fighter, on_foot[trap]), replace(self, path=self.path[trap:]))
            return
        if len(on_foot) > 1:
            table.emit(ev.Moved(fighter.id, on_foot))
        view, fighter = table.view, table.now(fighter)
        if not self.fall and (facing := wary_facing(view, fighter)) is not fighter.facing:
            table.emit(ev.Turned(fighter.id, facing))
            view, fighter = table.view, table.now(fighter)
        table.next(
            *(falling(view, fighter, self.path[-1], self.fall) if self.fall else on_arriving(view, fighter))
        )

    def _cut_short(
        self, view: View, on_foot: tuple[Cell, ...], traps: Container[Cell]
    ) -> tuple[Cell, ...] | None:
        """What is left of the way, if a reaction has pushed somebody into it since it was planned."""
        for index, cell in enumerate(on_foot[1:], 1):
            other, stops = view.occupants.get(cell), cell in traps or cell == self.path[-1]
            if other and (stops or other.side is not self.on.side):
                while index > 1 and not _has_room(view, on_foot[index - 1]):
                    index -= 1
                return on_foot[:index]
        return None


def _has_room(view: View, cell: Cell) -> bool:
    return view.board.standable(cell) and cell not in view.occupants
