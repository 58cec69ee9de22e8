from gambeson.dice.notation import d
from gambeson.dice.roll import Dice, Roll
from gambeson.rules.options import Switch
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow, Hazard

CAPPED_AC = "by_class(fighter=min(ac, 20), rogue=min(ac, 17), sage=min(ac, 15), monster=ac)"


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
    notice = "It is simple, and many swings come to nothing."
    credit = "In the manner of Dungeons & Dragons, by Gary Gygax and Dave Arneson."
    rulings = ("Under `max_ac`, monsters have no cap.",)

    crit = Switch(True, "A natural 20 adds a second roll of the weapon's dice.")
    max_ac = Switch(False, "Caps ac at 20 for fighters, 17 for rogues and 15 for sages.")

    def formulas(self) -> dict[str, str]:
        return terms("attack", "hp") | {"ac": CAPPED_AC if self.max_ac else "ac"}

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        attack = blow.attack_roll(dice)
        if not attack.meets(blow.target.ac):
            return self.miss(blow, attack)
        damage = blow.roll_w(dice)
        if self.crit and attack.shows(20):
            return self.critical(blow, damage, max(0, dice.roll(blow.weapon.damage, "critical").total))
        return blow.deals(damage)

    def miss(self, blow: Blow, attack: Roll) -> Outcome:
        unarmored = blow.target.ac - 2 * blow.target.T - blow.target.M
        if attack.shows(max(2, unarmored - attack.plus)):
            return blow.ends(Result.GLANCED, "{target}'s armor stops the blow.")
        return blow.ends(Result.MISSED, "{attacker} misses {target} cleanly.")

    def critical(self, blow: Blow, damage: int, extra: int) -> Outcome:
        return blow.deals(
            damage + extra, story="A natural 20! {attacker} strikes {target} hard.", critical=True
        )

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        return fall.deals(fall.roll(dice, d(6, fall.levels // 2)) if fall.levels > 1 else 0)
