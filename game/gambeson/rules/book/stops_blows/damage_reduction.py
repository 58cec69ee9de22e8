from gambeson.dice.roll import Dice
from gambeson.rules.book.stops_blows.stops_blows import StopsBlows
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import terms
from gambeson.rules.threat import Blow, Danger


class DamageReduction(StopsBlows):
    """There is no roll to hit. W* - `soak` - S comes off hp."""

    id = "damage-reduction"
    name = "Damage Reduction"
    motto = "No roll to hit. Armor and shield come off the damage."
    summary = "Every attack goes straight to its damage roll. Armor and a shield take a fixed amount off it."
    tip = "Get behind the shield, and meet plate with a big weapon."
    notice = "Fights are short, and daggers are useless against plate."
    credit = "In the manner of Into the Odd."
    rulings = ("A shield takes 1 more point off the damage.",)

    def armor_formulas(self) -> dict[str, str]:
        return terms("soak")

    def land(self, blow: Blow, dice: Dice) -> Outcome:
        return blow.deals(self.damage(blow, dice) - self.subtracts(blow, dice))

    def subtracts(self, threat: Danger, dice: Dice) -> int:
        return threat.target.soak + threat.target.S
