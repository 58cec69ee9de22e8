from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.stance import Stance
from gambeson.battle.step import Step
from gambeson.battle.view import Fighter, View
from gambeson.field.reach import striking_cells
from gambeson.rules.condition import Condition, Lasts, Mood
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Modifier, Situation


class Poised(Condition):
    id = "poised"
    name = "Poised"
    meaning = (
        "Melee blows from the front are at a disadvantage, and it answers the first that does no damage."
    )
    icon = "riposte"
    pose = "guard"
    mood = Mood.GOOD
    lasts = Lasts.UNTIL_ITS_TURN

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        return Modifier("Poised", edge=-1) if situation.front and not (missile or situation.prone) else None


class Riposte(Stance):
    id = "riposte"
    name = "Riposte"
    meaning = (
        "For a turn, melee blows from the front are at a disadvantage. Strike back at the first to fail."
    )
    readied, caption = "{user} invites an attack.", "Poised"
    story = "{attacker} ripostes."
    icon = "riposte"
    motion = "riposte"
    place = 13
    condition = Poised

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.SWORD

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.melee

    def on_failing(self, view: View, attacker: Fighter, target: Fighter, situation: Situation) -> list[Step]:
        near = attacker.cell in striking_cells(view.board, target.cell, target.sheet.weapon.reach)
        return (
            self.answer(view, target, attacker) if self.held_by(target) and situation.front and near else []
        )
