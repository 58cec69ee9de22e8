from collections.abc import Collection, Iterable

from gambeson.battle import events as ev
from gambeson.battle.action import Action
from gambeson.battle.components import Effort
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Tell
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell


class Dash(Action[None]):
    id = "dash"
    name = "Dash"
    meaning = "Move again, in place of acting."
    story, caption = "{user} breaks into a run.", "Dashes"
    icon = "move"
    place = 41

    def origins(
        self, view: View, fighter: Fighter, target: None, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[fighter.cell]]  # it comes to the same anywhere along the way

    def paid(self, view: View, fighter: Fighter) -> Effort:
        return fighter.effort.acted()._replace(moves=fighter.effort.moves + fighter.speed)

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        return [Tell(fighter, ev.Acted(fighter.id, self.id, self.story))]
