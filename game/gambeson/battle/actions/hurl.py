from gambeson.battle.attack import Grapple, flooring
from gambeson.battle.step import Step
from gambeson.battle.steps.harm import Hurt
from gambeson.battle.steps.pushing import Push
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import towards
from gambeson.rules.sheet import Sheet, Size
from gambeson.rules.situation import Intent
from gambeson.rules.threat import COLLISION

NOT_SMALLER = "Only a smaller fighter can be hurled."


class Hurl(Grapple):
    id = "hurl"
    name = "Hurl"
    meaning = "Win a shove’s contest, and throw a smaller enemy two cells. It lands prone, and is hurt."
    story = "{attacker} grabs."
    won, lost = "{attacker} hurls {target}.", "{target} twists out of {attacker}'s grip."
    outcome = "Hurled"
    icon = "hurl"
    motion = "heave"
    place = 13
    intent = Intent.SHOVE
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return sheet.size.rank > Size.MEDIUM.rank and sheet.weapon.droppable

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        smaller = target.sheet.size.rank < fighter.sheet.size.rank
        return super().refusal(view, fighter, target) or (None if smaller else NOT_SMALLER)

    def prize(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        throw = Push(target, fighter, towards(fighter.cell, target.cell), 2)
        return [throw, Hurt(target, COLLISION, fighter), *flooring(target)]
