from gambeson.dice.roll import Dice
from gambeson.rules.options import OneOf
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow, Danger

FLAT_LOW = 2


class LowRollRiposte(Rule):
    """There is no roll to hit: W* - `soak` comes off hp. If the weapon's dice total 2 or less in melee, the
    target answers with a free attack, unless it is out or holds a missile weapon.
    """

    id = "low-roll-riposte"
    name = "Low Roll Riposte"
    family = Family.EVERY_SWING_TELLS
    motto = "Every blow lands, but a low damage roll invites a riposte."
    summary = (
        "Attacks roll only damage, and armor soaks some of it. "
        "A very low roll leaves the attacker open to an answer."
    )
    tip = "Leave the daggers behind, and swing the biggest weapon you have."
    notice = "One die tells both halves of the story, and small weapons are answered far more often."

    low = OneOf("A low roll is 2 or less, or up to a quarter of the dice's highest total.", "flat", "quarter")
    answer = OneOf("The target answers at once, or gets +2 to m on its next attack.", "attack", "bonus")

    def formulas(self) -> dict[str, str]:
        return terms("soak", "hp")

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        weapon, damage = blow.attacker.sheet.bare_damage, blow.telling_roll(dice)
        hit = blow.deals(blow.w_star(damage) - blow.target.soak)
        low = FLAT_LOW if self.low == "flat" else max(1, weapon.highest // 4)
        if not blow.can_be_answered or damage.natural + weapon.bonus > low:
            return hit
        feeble = hit._replace(
            result=Result.FUMBLED, story="A feeble blow leaves {attacker} open to {target}."
        )
        return feeble.causing(Effect.FREE_ATTACK if self.answer == "attack" else Effect.OPENING)

    def subtracts(self, threat: Danger, dice: Dice) -> int:
        return threat.target.soak
