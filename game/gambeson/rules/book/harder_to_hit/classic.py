from gambeson.dice.notation import d
from gambeson.dice.roll import Dice
from gambeson.rules.armor_class import CLASS_CAP, miss
from gambeson.rules.options import Switch
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow, Hazard


class Classic(Rule):
    """Make an attack roll against `ac`. A hit takes W off hp, and a natural 20 adds a second roll of the
    weapon's dice. A fall deals 1d6 for every two full levels.
    """

    id = "classic"
    name = "Classic"
    family = Family.HARDER_TO_HIT
    motto = "One roll against one number. Armor makes you harder to hit."
    summary = (
        "Armor, shield and agility add up to one armor class, and a d20 has to meet it. "
        "A hit does full damage and a miss does none."
    )
    tip = "Get behind their shields, and shoot from close range."
    notice = "It is simple, and many swings come to nothing."
    credit = "In the manner of Dungeons & Dragons."
    rulings = ("Under `max_ac`, monsters have no cap.",)

    crit = Switch(True, "A natural 20 adds a second roll of the weapon's dice.")
    max_ac = Switch(False, "Caps ac at 20 for fighters, 17 for rogues and 15 for sages.")

    def formulas(self) -> dict[str, str]:
        return terms("attack", "hp") | {"ac": self.ac_formula()}

    def ac_formula(self) -> str:
        return f"min(ac, {CLASS_CAP})" if self.max_ac else "ac"

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        attack = blow.attack_roll(dice)
        if not attack.meets(blow.target.ac):
            return miss(blow, attack)
        if self.crit and attack.shows(20):
            return self.critical(blow, dice)
        return blow.deals(blow.roll_w(dice))

    def critical(self, blow: Blow, dice: Dice) -> Outcome:
        damage = sum(blow.critical_rolls(dice))
        return blow.deals(damage, story="A natural 20! {attacker} strikes {target} hard.", critical=True)

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        return fall.deals(fall.roll(dice, d(6, fall.levels // 2)) if fall.levels > 1 else 0)
