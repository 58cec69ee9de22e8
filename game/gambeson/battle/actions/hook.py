from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Gain
from gambeson.battle.view import Fighter, View
from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Weapon


class Hooked(Condition):
    id = "hooked"
    name = "Hooked"
    meaning = "Until its next turn, every melee blow at it counts as from the rear."
    icon = "hook"
    gained = "{target} is hooked, and wide open."
    lasts = Lasts.UNTIL_ITS_TURN
    needs_grid = exposes = True


class Hook(Attack):
    id = "hook"
    name = "Hook"
    meaning = (
        "A blow with a die one size smaller. Hit or miss, friends then strike the target as from the rear."
    )
    story = "{attacker} hooks with the axe."
    icon = "hook"
    motion = "hook"
    place = 13
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.AXE

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.melee

    def weapon(self, fighter: Fighter) -> Weapon:
        return fighter.sheet.weapon.stepped(-1)

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        return [*super().steps(view, fighter, target), Gain(target, Hooked())]
