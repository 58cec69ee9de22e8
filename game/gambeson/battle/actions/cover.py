from collections.abc import Collection, Iterable

from gambeson.battle import events as ev
from gambeson.battle.action import Action
from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Gain, Tell
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.rules.condition import Condition, Lasts, Mood
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Modifier, Situation

ALONE = "No friend stands beside it."


class Covered(Condition):
    id = "covered"
    name = "Covered"
    meaning = "Behind a shield: attacks from the front are at a disadvantage until its next turn."
    icon = "cover"
    mood = Mood.GOOD
    lasts = Lasts.UNTIL_ITS_TURN

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        return Modifier("Covered", edge=-1) if situation.front else None


class Cover(Action[None]):
    id = "cover"
    name = "Cover"
    meaning = "Attacks from the front, on it and on the friends beside it, are at a disadvantage for a turn."
    story, caption = "{user} raises the shield over the line.", "Covers"
    icon = "cover"
    motion = "cover"
    place = 13
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.HAMMER

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.shield

    def origins(
        self, view: View, fighter: Fighter, target: None, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[fighter.cell]]

    def refusal(self, view: View, fighter: Fighter, target: None) -> str | None:
        return None if _friends(view, fighter) else ALONE

    def area(self, view: View, fighter: Fighter, target: None) -> tuple[Cell, ...]:
        return tuple(each.cell for each in _friends(view, fighter))

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        gains = [Gain(each, Covered()) for each in (fighter, *_friends(view, fighter))]
        return [Tell(fighter, ev.Acted(fighter.id, self.id, self.story)), *gains]


def _friends(view: View, fighter: Fighter) -> list[Fighter]:
    return [each for each in view.enemies_beside(fighter.cell, fighter.side.enemy) if each.id != fighter.id]
