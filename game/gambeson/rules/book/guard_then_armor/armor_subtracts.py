from gambeson.dice.notation import Handful
from gambeson.dice.roll import Dice, Roll
from gambeson.rules.options import OneOf, Switch
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow, Hazard
from gambeson.rules.weapons import Weapon


class ArmorSubtracts(Rule):
    """Make an attack roll against `defense`. A hit takes W - `absorb` off hp. Armor lessens a blast too."""

    id = "armor-subtracts"
    name = "Armor Subtracts"
    family = Family.GUARD_THEN_ARMOR
    motto = "Skill keeps blows off. Armor takes a little from each that lands."
    summary = (
        "The attack roll has only skill and shield to beat, and hits come often. "
        "Armor takes a fixed amount off each one, or off each die."
    )
    tip = "Send your biggest weapon at plate. A dagger barely scratches it."
    notice = "One big die beats many small ones, most of all when armor counts against each die."
    rulings = (
        "Defense is 2 lower than under other rules.",
        "Under `per_die`, a blast is absorbed before a save halves it.",
    )

    per_die = Switch(False, "Absorb comes off each die, and str counts only if something is left.")
    bigger_dice = Switch(False, "Weapons step once up the dice chain.")
    area = OneOf("Against a blast, armor absorbs damage or adds to the save.", "absorb", "save")

    def formulas(self) -> dict[str, str]:
        return terms("attack", "hp") | {"defense": "defense - 2", "absorb": "T + M"}

    def weapon_dice(self, weapon: Weapon) -> Handful:
        return weapon.damage.stepped(self.bigger_dice)

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        if not blow.attack_roll(dice).meets(blow.target.defense):
            return blow.ends(blow.fended_off)
        damage = blow.damage_roll(dice, self.weapon_dice(blow.weapon))
        absorb = blow.target.absorb
        return blow.deals(_past_each_die(damage, absorb) if self.per_die else blow.w(damage) - absorb)

    def blast(self, blast: Hazard, dice: Dice) -> Outcome:
        absorb = blast.target.absorb
        if self.area == "save":
            damage = blast.roll(dice)
            return blast.deals(damage // 2 if self.dodges_blast(blast, dice, absorb) else damage)
        if not self.per_die:
            return blast.deals(self.blast_damage(blast, dice) - absorb)
        damage = _past_each_die(dice.roll(blast.damage, str(blast.peril)), absorb)
        return blast.deals(damage // 2 if self.dodges_blast(blast, dice) else damage)


def _past_each_die(damage: Roll, absorb: int) -> int:
    left = damage.scored(lambda face: max(0, face - absorb)).total
    return max(1, left + damage.plus) if left else 0
