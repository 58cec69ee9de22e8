from gambeson.dice.notation import d
from gambeson.dice.roll import Dice
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow, Danger

TARGET = 8


class EffectRoll(Rule):
    """Roll 2d6 + half `attack` + m - S against 8. A hit takes off hp W, plus the amount over 8, less
    `absorb`. With advantage or disadvantage, roll 3d6 and keep the higher or lower two. A fighter who has not
    moved this turn has aimed, for +1.
    """

    id = "effect-roll"
    name = "Effect Roll"
    family = Family.GUARD_THEN_ARMOR
    motto = "Roll 8 or more on 2d6. Whatever is left over adds to the damage."
    summary = (
        "Every attack needs 8 on 2d6, whoever the target is. "
        "The margin adds to damage and armor subtracts from it."
    )
    tip = "Stand still to aim, or take a flank: every +1 both hits and hurts."
    notice = "Standing still to aim pays twice, and skill is all offense."
    credit = "In the manner of Traveller."
    rulings = ("Armor absorbs its tier plus its magic.",)

    def formulas(self) -> dict[str, str]:
        return terms("attack", "hp") | {"absorb": "T + M"}

    def aim_bonus(self) -> int:
        return 1

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        plus = blow.attacker.attack // 2 + blow.m - blow.target.S
        attack = dice.roll(d(6, 2), "attack", plus=plus, edge=blow.edge, spare_die=True)
        if not attack.meets(TARGET):
            return blow.ends(Result.BLOCKED if attack.total + blow.target.S >= TARGET else Result.MISSED)
        return blow.deals(blow.roll_w(dice) + attack.total - TARGET - blow.target.absorb)

    def subtracts(self, threat: Danger, dice: Dice) -> int:
        return threat.target.absorb
