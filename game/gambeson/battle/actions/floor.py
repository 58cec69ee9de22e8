from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack, flooring, too_large
from gambeson.battle.step import Step
from gambeson.battle.view import Fighter, View
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Weapon

KEEPS_ITS_FEET = "The target is prone, or has just risen."


class Floor(Attack):
    id = "floor"
    name = "Floor"
    meaning = "A blow with a die two sizes smaller. If it lands, even on armor, the target is knocked down."
    story = "{attacker} swings low."
    icon = "floor"
    motion = "floor"
    place = 12
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.HAMMER

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.melee

    def weapon(self, fighter: Fighter) -> Weapon:
        return fighter.sheet.weapon.stepped(-2)

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        down = None if flooring(target) else KEEPS_ITS_FEET
        return super().refusal(view, fighter, target) or too_large(fighter, target) or down

    def if_it_lands(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        return flooring(target)
