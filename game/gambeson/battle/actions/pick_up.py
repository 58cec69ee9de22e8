from collections.abc import Collection, Iterable

from gambeson.battle import events as ev
from gambeson.battle.action import Action
from gambeson.battle.components import Effort, Loose
from gambeson.battle.step import Step
from gambeson.battle.steps.gear import TakeInHand
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell

NOTHING_HERE = "None of this fighter's gear lies here."


class PickUp(Action[None]):
    id = "pick-up"
    name = "Pick up"
    meaning = "Take up what lies here, for 1 point of the move."
    icon = "pick_up"
    place = 81
    free = True

    def relevant(self, view: View, fighter: Fighter) -> bool:
        return any(each.what.owner == fighter.id for each in view.lying)

    def origins(
        self, view: View, fighter: Fighter, target: None, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        own = dict.fromkeys(each.cell for each in view.lying if each.what.owner == fighter.id)
        return [[cell] for cell in own if cell in cells]

    def refusal(self, view: View, fighter: Fighter, target: None) -> str | None:
        return None if _underfoot(view, fighter) else NOTHING_HERE

    def paid(self, view: View, fighter: Fighter) -> Effort:
        return fighter.effort.walked(1)

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        gear = _underfoot(view, fighter)[0]
        return [TakeInHand(fighter, ev.PickedUp(fighter.id, gear.weapon), gear.spent)]


def _underfoot(view: View, fighter: Fighter) -> list[Loose]:
    return [each.what for each in view.lying if (each.cell, each.what.owner) == (fighter.cell, fighter.id)]
