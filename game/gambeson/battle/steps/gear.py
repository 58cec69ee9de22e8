"""Weapons and shields that are lost or taken in hand."""

from dataclasses import dataclass

from gambeson.battle import events as ev
from gambeson.battle.action import on_disarming
from gambeson.battle.components import Tracks
from gambeson.battle.step import Step
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter
from gambeson.dice.notation import d
from gambeson.field.geometry import Cell, neighbours
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.refitting import spent_of_gear
from gambeson.rules.routine import taking_up
from gambeson.rules.weapons import GearLoss


@dataclass(slots=True)
class LoseGear(Step):
    how: GearLoss
    shield: bool = False
    beside: Fighter | None = None  # whom it lands by, if not its owner
    underfoot: bool = False  # it lands on that fighter's own cell

    def __call__(self, table: Table) -> None:
        fighter = table.now(self.on)
        if not fighter.combatant.can_lose(self.shield):
            return
        broken = self.how is GearLoss.BROKEN
        near = table.now(self.beside or fighter).cell
        cell = None if broken else near if self.underfoot else _scatter(table, near)
        table.emit(ev.GearLost(fighter.id, self.how, None if self.shield else fighter.sheet.weapon, cell))
        if cell:
            lying = table.view.lying[-1]
            table.world.put(lying.id, lying.what._replace(spent=_spent(table, fighter)))
        table.refit(fighter)
        if not self.shield:
            table.next(*on_disarming(fighter))

    def supposed(self, fighter: Fighter) -> Fighter:
        return fighter.being(fighter.combatant.losing(self.shield))


@dataclass(slots=True)
class TakeInHand(Step):
    event: ev.PickedUp | ev.Swapped
    spent: Counts = NOTHING  # of the points that it brings

    def __call__(self, table: Table) -> None:
        before = table.now(self.on)
        table.emit(self.event)
        table.refit(before, self.spent)

    def supposed(self, fighter: Fighter) -> Fighter:
        weapon, sheet = self.event.weapon, fighter.combatant.sheet
        if weapon:
            return fighter.being(fighter.combatant.refitted(taking_up(sheet, weapon), self.spent))
        return fighter.being(fighter.combatant.equipped(sheet.weapon, True, self.spent))


def _scatter(table: Table, beside: Cell) -> Cell:
    view = table.view
    free = [
        cell for cell in neighbours(beside) if view.board.joined(beside, cell) and cell not in view.occupants
    ]
    face = table.dice.roll(d(len(free)), "scatter").total if len(free) > 1 else 1
    table.dice.gather()
    return free[face - 1] if free else beside


def _spent(table: Table, before: Fighter) -> Counts:
    """What was already gone of the points that some lost gear gave, under any rule fought by so far."""
    sheet, rule, state, _ = before.combatant
    now = table.now(before).gear.sheet
    states = [(each.rule, each.state) for each in table.world.get(before.id, Tracks).memories]
    spent: dict[str, int] = {}
    for each in (*states, (rule, state)):
        spent |= spent_of_gear(*each, sheet, now)
    return Counts.of(spent)
