from gambeson.dice.roll import Dice
from gambeson.rules.armor_class import CLASS_CAP, FENCING_AC
from gambeson.rules.options import Amount, OneOf
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.sheet import Armor
from gambeson.rules.threat import Blow, Danger


class Fencing(Rule):
    """Make an attack roll against `fencing_ac` + 2S, which comes from class and level and needs a melee
    weapon in hand. A hit takes W off hp, less `soak` unless armor is given another job.
    """

    id = "fencing"
    name = "Fencing"
    family = Family.HARDER_TO_HIT
    motto = "Skill with a blade keeps you from being hit. Armor comes second."
    summary = (
        "How hard you are to hit comes from class and level, as long as you hold a melee weapon. "
        "Armor is left to soak damage, or to help only until skill outgrows it."
    )
    tip = "Disarm a swordsman to open him up, and bring a big weapon for plate."
    notice = "A master in a shirt is harder to hit than a recruit in plate, until disarmed."
    rulings = ("Under the cap, armor never makes its wearer easier to hit, even if it is cursed.",)

    heavy_penalty = Amount(0, "Taken off the number to hit one who wears chain or plate.", least=0, most=20)
    armor = OneOf(
        "Armor soaks damage, adds to the number up to the class cap, or does nothing.", "soak", "cap", "none"
    )

    def formulas(self) -> dict[str, str]:
        armor = {"soak": terms("soak"), "cap": {"cap": CLASS_CAP}, "none": {}}[self.armor]
        return terms("attack", "hp") | {"fencing_ac": FENCING_AC} | armor

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        target = blow.target
        needed = target.fencing_ac + 2 * target.S
        if self.armor == "cap":
            needed = max(needed, min(needed + 2 * target.T + target.M, target.cap))
        if target.sheet.armor in (Armor.CHAIN, Armor.PLATE):
            needed -= self.heavy_penalty
        if not blow.attack_roll(dice).meets(needed):
            return blow.ends(blow.fended_off)
        return blow.deals(blow.roll_w(dice) - self.subtracts(blow, dice))

    def subtracts(self, threat: Danger, dice: Dice) -> int:
        return threat.target.soak if self.armor == "soak" else 0
