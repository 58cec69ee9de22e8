"""The steps that roll no dice: telling, turning, spending, and gaining or losing a condition."""

from dataclasses import dataclass

from gambeson.battle import events as ev
from gambeson.battle.components import Effort
from gambeson.battle.step import Step
from gambeson.battle.table import Table
from gambeson.battle.view import Fighter
from gambeson.field.geometry import Cell, towards
from gambeson.rules.condition import Condition


@dataclass(slots=True)
class Tell(Step):
    event: ev.Event

    def __call__(self, table: Table) -> None:
        table.emit(self.event)


@dataclass(slots=True)
class TurnTo(Step):
    other: Fighter | Cell

    def __call__(self, table: Table) -> None:
        fighter, other = table.now(self.on), self.other
        if isinstance(other, Fighter):
            if table.now(other).gone:
                return
            other = table.now(other).cell
        if fighter.upright and other != fighter.cell and towards(fighter.cell, other) is not fighter.facing:
            table.emit(ev.Turned(fighter.id, towards(fighter.cell, other)))


@dataclass(slots=True)
class Spend(Step):
    left: Effort

    def __call__(self, table: Table) -> None:
        table.world.put(self.on.id, self.left)

    def supposed(self, fighter: Fighter) -> Fighter:
        return fighter._replace(effort=self.left)


@dataclass(slots=True)
class Gain(Step):
    condition: Condition

    def __call__(self, table: Table) -> None:
        if not table.now(self.on).gone:
            table.inflict(self.on, self.condition)

    def supposed(self, fighter: Fighter) -> Fighter:
        return fighter.under(fighter.conditions.gaining(self.condition))


@dataclass(slots=True)
class Lift(Step):
    kind: type[Condition]

    def __call__(self, table: Table) -> None:
        table.set_condition(self.on, self.kind(0))

    def supposed(self, fighter: Fighter) -> Fighter:
        return fighter.under(fighter.conditions.having(self.kind(0)))


def tending(patient: Fighter) -> list[Step]:
    return [Lift(patient, type(each)) for each in patient.conditions if each.tended]
