from gambeson.battle.aiming import Aim
from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack, too_large
from gambeson.battle.step import Step
from gambeson.battle.steps.pushing import Push
from gambeson.battle.steps.simple import Gain
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import STEPS, towards
from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.sheet import Sheet, Size
from gambeson.rules.situation import Modifier, Situation
from gambeson.rules.weapons import Weapon

RUN_UP = 2  # cells
NO_RUN_UP = "A charge needs a run of two cells towards its target."


class Overreached(Condition):
    id = "overreached"
    name = "Overreached"
    meaning = "Attacks on it have +2 until its next turn."
    icon = "charge"
    lasts = Lasts.UNTIL_ITS_TURN

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        return Modifier("Overreached", m=2)


class Charge(Attack):
    id = "charge"
    name = "Charge"
    meaning = (
        "Run two cells, strike at +2 with a die two sizes larger, and push. Attacks on you then have +2."
    )
    story = "{attacker} charges."
    icon = "charge"
    motion = "charge"
    place = 13
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return arm_of(sheet) in (Arm.GREAT, Arm.SPEAR) and sheet.size.rank <= Size.MEDIUM.rank

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        return sheet.weapon.melee

    def weapon(self, fighter: Fighter) -> Weapon:
        return fighter.sheet.weapon.stepped(2)

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        (x, y), (start_x, start_y) = fighter.cell, fighter.effort.began_at
        across, down = STEPS[towards(fighter.cell, target.cell)]
        run = (x - start_x) * across + (y - start_y) * down
        return super().refusal(view, fighter, target) or (None if run >= RUN_UP else NO_RUN_UP)

    def aim(self, view: View, fighter: Fighter, target: Fighter) -> Aim:
        return super().aim(view, fighter, target).plus(Modifier("Charge", m=2))

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        push = (
            [] if too_large(fighter, target) else [Push(target, fighter, towards(fighter.cell, target.cell))]
        )
        return [*super().steps(view, fighter, target), *push, Gain(fighter, Overreached())]
