from gambeson.battle.aiming import Aim
from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Modifier
from gambeson.rules.weapons import Weapon

NO_GAP = "The target must be flanked, turned away or prone."


class Backstab(Attack):
    id = "backstab"
    name = "Find the gap"
    meaning = "On a flank, a back or the prone: one blow at +2, with a die four sizes larger."
    story = "{attacker} stabs at a gap."
    icon = "backstab"
    motion = "backstab"
    place = 12
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) is Arm.DAGGER

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.melee

    def weapon(self, fighter: Fighter) -> Weapon:
        return fighter.sheet.weapon.stepped(4)

    def aim(self, view: View, fighter: Fighter, target: Fighter) -> Aim:
        return super().aim(view, fighter, target).plus(Modifier("In the gap", m=2))

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        if refusal := super().refusal(view, fighter, target):
            return refusal
        return None if target.prone or self.aim(view, fighter, target).arc is not Arc.FRONT else NO_GAP
