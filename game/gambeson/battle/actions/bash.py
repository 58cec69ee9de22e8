from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack
from gambeson.battle.step import Step
from gambeson.battle.steps.pushing import Push
from gambeson.battle.view import Fighter, View
from gambeson.dice.notation import d
from gambeson.field.geometry import towards
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Kind, Weapon

# Natural, so that a mishap with it leaves the weapon in the other hand alone.
SHIELD = Weapon("shield", d(6), Kind.BLUNT, natural=True)


class Bash(Attack):
    id = "bash"
    name = "Bash"
    meaning = "A d6 blow with the shield. Hit or miss, an enemy who is no larger is pushed a cell."
    story = "{attacker} bashes with the shield."
    icon = "bash"
    motion = "bash"
    place = 12
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is not Arm.HAMMER

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.shield

    def weapon(self, fighter: Fighter) -> Weapon:
        return SHIELD

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        light = target.sheet.size.rank <= fighter.sheet.size.rank
        return (
            super().steps(view, fighter, target)
            + [Push(target, fighter, towards(fighter.cell, target.cell))] * light
        )
