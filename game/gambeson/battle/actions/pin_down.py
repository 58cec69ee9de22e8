from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Gain
from gambeson.battle.view import Fighter, View
from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Weapon

LIGHT_BOW = 8  # the highest roll of the heaviest that is quick enough


class Hobbled(Condition):
    id = "hobbled"
    name = "Pinned down"
    meaning = "Its next move is halved."
    icon = "pin-down"
    gained = "{target} is pinned down."
    lasts = Lasts.THROUGH_ITS_TURN
    needs_grid = True

    def speed(self, points: int) -> int:
        return points // 2


class PinDown(Attack):
    id = "pin-down"
    name = "Pin down"
    meaning = "A shot with a die one size smaller. Hit or miss, the target’s next move is halved."
    story = "{attacker} shoots at {target}'s feet."
    icon = "pin-down"
    motion = "pin-down"
    place = 13
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.BOW and sheet.weapon.damage.highest <= LIGHT_BOW

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.missile

    def weapon(self, fighter: Fighter) -> Weapon:
        return fighter.sheet.weapon.stepped(-1)

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        return [*super().steps(view, fighter, target), Gain(target, Hobbled())]
