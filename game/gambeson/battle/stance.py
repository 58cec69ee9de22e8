"""What the moves share that spend an action on lying in wait."""

from collections.abc import Collection, Iterable
from typing import ClassVar

from gambeson.battle import events as ev
from gambeson.battle.action import Reaction
from gambeson.battle.aiming import aim
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Gain, Lift, Tell
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.rules.condition import Condition


class Stance(Reaction):
    """It strikes once. Its `story` is of that blow, with {attacker} and {target} for the names."""

    special = True
    condition: ClassVar[type[Condition]]
    readied: ClassVar[str]  # for the log, in which {user} stands for the name

    def covers(self, view: View, fighter: Fighter) -> Collection[Cell]:
        """The cells that it would watch."""
        return ()

    def held_by(self, fighter: Fighter) -> bool:
        return bool(fighter.conditions.get(self.condition)) and fighter.upright and self.had_by(fighter.sheet)

    def watched(self, view: View, fighter: Fighter) -> Collection[Cell]:
        return self.covers(view, fighter) if self.held_by(fighter) else ()

    def origins(
        self, view: View, fighter: Fighter, target: None, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[fighter.cell]]

    def area(self, view: View, fighter: Fighter, target: None) -> tuple[Cell, ...]:
        return tuple(self.covers(view, fighter))

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        return [Gain(fighter, self.condition()), Tell(fighter, ev.Acted(fighter.id, self.id, self.readied))]

    def on_arriving(self, view: View, mover: Fighter) -> list[Step]:
        waiting = (each for each in view.squad(mover.side.enemy) if each.conditions)
        return [
            step
            for each in waiting
            if mover.cell in self.watched(view, each)
            for step in self.answer(view, each, mover)
        ]

    def on_disarming(self, fighter: Fighter) -> list[Step]:
        return [Lift(fighter, self.condition)] if fighter.conditions.get(self.condition) else []

    def answer(self, view: View, fighter: Fighter, enemy: Fighter) -> list[Step]:
        aimed = aim(view, fighter, enemy, self.weapon(fighter))
        aimed = aimed._replace(situation=aimed.situation._replace(free=True))
        return [Swing(enemy, fighter, self, aimed), Lift(fighter, self.condition)]
