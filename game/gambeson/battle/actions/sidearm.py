from functools import lru_cache

from gambeson.battle.arms import Arm, arm_of
from gambeson.battle.attack import Attack
from gambeson.battle.view import Fighter, View
from gambeson.errors import BadInput
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import strike_odds
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet, Size
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import WEAPONS, Weapon

DAGGER = WEAPONS["dagger"]


class Sidearm(Attack):
    id = "sidearm"
    name = "Sidearm"
    meaning = "Stab with a dagger. It is offered only where the rule makes it better than the main weapon."
    story = "{attacker} stabs with a dagger."
    icon = "sidearm"
    motion = "sidearm"
    place = 14
    special = True

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        return (
            arm_of(sheet) in (Arm.SWORD, Arm.AXE, Arm.HAMMER, Arm.SPEAR, Arm.GREAT)
            and sheet.size.rank <= Size.MEDIUM.rank
        )

    def weapon(self, fighter: Fighter) -> Weapon:
        return DAGGER

    def relevant(self, view: View, fighter: Fighter) -> bool:
        enemy = fighter.side.enemy
        sheets = {id(each.sheet): each.sheet for each in view.squad(enemy)}.values()  # a crowd shares a few
        return any(_dagger_is_better(fighter.sheet, each, view.rule(enemy)) for each in sheets)

    def useful_against(self, fighter: Combatant, enemy: Combatant) -> bool:
        return _dagger_is_better(fighter.standing.sheet, enemy.standing.sheet, enemy.rule)


@lru_cache(maxsize=1024)
def _dagger_is_better(attacker: Sheet, target: Sheet, rule: Rule) -> bool:
    own, enemy = Combatant.fresh(attacker, rule), Combatant.fresh(target, rule)

    def damage(striker: Combatant) -> float:
        odds = strike_odds(striker.as_attacker, enemy, Situation(alone=False))
        return sum(outcome.damage * float(chance) for outcome, chance in odds.items())

    try:
        return damage(own.holding(DAGGER)) > damage(own)
    except BadInput:  # a failing house rule gets its notice when an attack is really made
        return False
