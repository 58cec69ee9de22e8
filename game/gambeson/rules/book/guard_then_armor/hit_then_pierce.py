from gambeson.dice.notation import d
from gambeson.dice.roll import Dice
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow, Danger


class HitThenPierce(Rule):
    """Roll 2d6 + `attack` + m against `evasion`. A hit takes 2d6 + `power` - `armor` off hp, which may be
    nothing. With advantage or disadvantage, roll 3d6 to hit and keep the higher or lower two.
    """

    id = "hit-then-pierce"
    name = "Hit, then Pierce"
    family = Family.GUARD_THEN_ARMOR
    motto = "2d6 to hit, then 2d6 plus power against the armor."
    summary = (
        "Hitting is a 2d6 roll against evasion, so bonuses count for a lot. "
        "Damage is a second 2d6, plus the weapon's power and minus a large armor value."
    )
    tip = "Send your strongest at their clumsiest."
    notice = "You get the joy of a hit, and sometimes nothing comes of it."
    credit = "In the manner of Iron Kingdoms."

    def formulas(self) -> dict[str, str]:
        return terms("attack", "hp") | {
            "evasion": "8 + guard + dex",
            "power": "heft + (0 if missile else str)",
            "armor": "5 + T + S + M",
        }

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        attack = dice.roll(d(6, 2), "hit", plus=blow.attacker.attack + blow.m, edge=blow.edge, spare_die=True)
        if not attack.meets(blow.target.evasion):
            return blow.ends(Result.DODGED)
        pierce = dice.roll(d(6, 2), "pierce", plus=blow.attacker.power)
        if not pierce.meets(blow.target.armor + 1):
            return blow.ends(Result.GLANCED, "{attacker} hits, but cannot pierce {target}'s armor.")
        return blow.deals(pierce.total - blow.target.armor)

    def subtracts(self, threat: Danger, dice: Dice) -> int:
        return threat.target.armor
