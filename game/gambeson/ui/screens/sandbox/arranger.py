"""The sandbox's planner. While arranging, the board takes edits; otherwise, orders for either side."""

from collections.abc import Callable
from typing import NamedTuple

from gambeson.battle.commands import Answer, Command
from gambeson.battle.edits import Edit, LoadDice, Place, Ready, Relocate, SetTrack
from gambeson.battle.legality import check
from gambeson.battle.scenario import Side
from gambeson.battle.view import Fighter
from gambeson.field.geometry import Cell, Facing, steps_between, towards
from gambeson.rules.sheet import Sheet
from gambeson.rules.tracks import Gauge
from gambeson.ui.battle.director import Director
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.battle.planning.plans import Order


class Recruit(NamedTuple):
    """A fighter that is waiting to be set down."""

    source: str
    sheet: Sheet
    side: Side


class Arranger(Planner):
    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self.arranging = True
        self.recruit: Recruit | None = None
        self.track = 0  # the one that the keys set, by its place among the held fighter's
        self.picking = True  # whether an attack asks how it should go
        self.ask_result: Callable[[Order], object] = self.roll
        self._held = 0
        self._picked: list[LoadDice] = []

    @property
    def held(self) -> Fighter | None:
        """Whom the edits are for."""
        fighter = self.view.fighters.get(self._held)
        return fighter if self.arranging and fighter and fighter.on_board else None

    @property
    def gauges(self) -> tuple[Gauge, ...]:
        return self.held.combatant.gauges if self.held and not self.held.gone else ()

    @property
    def under_cursor(self) -> Fighter | None:
        """The fallen too."""
        lying = (each for each in self.view.fighters.values() if each.on_board and each.cell == self.cursor)
        return self.pointed_at or next(lying, None)

    @property
    def pending(self) -> Place | Relocate | None:
        """The edit that a click on the cursor's cell would ask for."""
        if not (self.arranging and self.cursor):
            return None
        if recruit := self.recruit:
            return Place(*recruit, self.cursor, self._facing_the_enemy(self.cursor, recruit.side))
        held = self.held
        return Relocate(held.id, self.cursor) if held and not (held.gone or self.under_cursor) else None

    def _facing_the_enemy(self, cell: Cell, side: Side) -> Facing:
        cells = (each.cell for each in self.view.squad(side.enemy) if each.cell != cell)
        nearest = min(cells, key=lambda other: steps_between(cell, other), default=(cell[0], cell[1] + 1))
        return towards(cell, nearest)

    def hold(self, fighter: int) -> None:
        self._held, self.recruit = fighter, None

    def switch(self, arranging: bool) -> None:
        """The fighter in hand stays in hand, and on going to fight it is given a turn if it has none."""
        if arranging == self.arranging:
            return
        self.director.skip()
        if not self.director.taking_orders:
            return
        view = self.view
        if arranging:
            self.hold(self.selected.id if self.selected else 0)
            self.prospects = self.plan = self._seen = None
            self.arranging, self.mode, self.chosen = True, Mode.MOVE, None
            return
        held = self.held if self.held and not self.held.gone else None
        fighter = held or next(iter(view.squad(view.progress.turn) or view.occupants.values()), None)
        if fighter and not fighter.effort.ready:
            self.edit(Ready(fighter.id))
        self.arranging, self.recruit = False, None
        self.select(fighter and self.view.fighters[fighter.id])

    def edit(self, edit: Edit) -> None:
        self.director.skip()
        self.director.order(edit)
        self.director.skip()

    def set_track(self, index: int, value: int) -> None:
        self.track, gauge = index, self.gauges[index]
        if value != gauge.value:
            self.edit(SetTrack(self._held, gauge.track.name, value))

    def step_track(self, step: int) -> None:
        self.track = (self.track + step) % max(len(self.gauges), 1)

    def nudge_track(self, step: int) -> None:
        if self.gauges:
            index = self.track % len(self.gauges)
            self.set_track(index, self.gauges[index].value + step)

    def catch_up(self) -> bool:
        if not self.arranging:
            return super().catch_up()
        self.studied = self.held  # for its card
        return False

    def select(self, fighter: Fighter | None) -> None:
        if self.arranging:
            self.hold(fighter.id if fighter else 0)
        else:
            super().select(fighter)

    def select_next(self) -> None:
        if not self.arranging:
            if self.view.squad(self.view.progress.turn):
                super().select_next()
        elif fighters := [each for each in self.view.fighters.values() if each.on_board]:
            fighter = self._next_after(self.held, fighters)
            self.hold(fighter.id)
            self.point(fighter.cell)

    def confirm(self) -> None:
        if self.arranging:
            self._arrange()
        elif self.picking and self.plan and self.plan.forecast:
            self.ask_result(self.plan)
        else:
            super().confirm()

    def _arrange(self) -> None:
        edit = self.pending
        if edit and not check(self.view, edit):
            self.edit(edit)
            if isinstance(edit, Place):
                self.hold(max(self.view.fighters))
        elif not edit and self.under_cursor:
            self.hold(self.under_cursor.id)

    def roll(self, plan: Order) -> None:
        self.director.order(*plan.commands)

    def stage_result(self, plan: Order, faces: tuple[int, ...], defense: str) -> None:
        """The dice are loaded after the move, or a free attack on the way would use them."""
        *moves, attack = plan.commands
        self._picked.append(LoadDice(faces))
        answers: list[Command] = [Answer(defense)] if defense else []
        self.director.order(*moves, self._picked[-1], attack, *answers)

    def step_back(self) -> bool:
        if not self.arranging:
            return super().step_back()
        busy = bool(self.recruit or self.held)
        self.hold(self._held if self.recruit else 0)
        return busy

    def study(self) -> bool:
        return not self.arranging and super().study()

    def undo(self) -> None:
        """An attack goes back together with the dice that were picked for it."""
        battle, last = self.director.battle, self.selected
        if not self.director.undo():
            return
        if battle.commands and any(battle.commands[-1] is each for each in self._picked):
            self.director.undo()
        self.prospects = self.plan = self.studied = self._seen = None
        fighter = self.view.fighters.get(self.director.actor or (last.id if last else 0))
        if fighter and not self.arranging and not fighter.gone and fighter.side is self.view.progress.turn:
            self.select(fighter)
