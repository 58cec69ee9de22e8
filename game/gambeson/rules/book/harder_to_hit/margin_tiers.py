from gambeson.dice.roll import Dice
from gambeson.rules.armor_class import miss
from gambeson.rules.options import Switch
from gambeson.rules.outcome import Effect, Outcome
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow

EFFECTS = (Effect.KNOCKBACK, Effect.KNOCKDOWN, Effect.SHAKE, Effect.BLEED)
STORIES = (
    "{attacker} hits {target}.",
    "{attacker} hits {target} hard.",
    "{attacker} hits {target} brutally.",
)


class MarginTiers(Rule):
    """Make an attack roll against `ac`. A hit takes 1 + `base` off hp, and 1 more if it beats `ac` by 5, or 2
    more if by 10.

    A natural 20 adds 2, and the attacker picks an effect: knockback, knockdown, disadvantage on the target's
    next attack, or bleeding, which costs 1 hp at the start of each of its turns until it is tended.
    """

    id = "margin-tiers"
    name = "Margin Tiers"
    family = Family.HARDER_TO_HIT
    motto = "Damage is fixed, and rises for every 5 you beat the armor by."
    summary = (
        "There is no damage roll: a hit deals a small fixed amount, and more for each five points of margin. "
        "A natural 20 also lets the attacker choose an effect."
    )
    tip = "Get behind a shield, or find someone unarmored: easy hits hurt more."
    notice = "Every bonus to hit is a bonus to damage, and small numbers are easy to plan around."
    credit = "In the manner of DC20."

    effects_on_margin = Switch(False, "Beating ac by 5 also earns an effect.")

    def formulas(self) -> dict[str, str]:
        return terms("attack", "ac") | {"hp": "ceil(hp/2)", "base": "max(1, min(4, heft - 1))"}

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        attack = blow.attack_roll(dice)
        if not attack.meets(blow.target.ac):
            return miss(blow, attack)
        tier = sum(attack.shows(blow.target.ac + margin - attack.plus) for margin in (5, 10))
        critical = attack.shows(20)
        story = "A natural 20! " * critical + STORIES[tier]
        hit = blow.deals(1 + blow.attacker.base + tier + 2 * critical, story=story, critical=critical)
        return hit.offering(*EFFECTS) if critical or (tier and self.effects_on_margin) else hit
