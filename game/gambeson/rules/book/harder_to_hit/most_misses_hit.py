from gambeson.dice.notation import d
from gambeson.dice.roll import Dice
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.options import Amount
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.rule import Family, terms
from gambeson.rules.threat import Blow


class MostMissesHit(FightAndBody):
    """Make an attack roll, and roll the weapon's dice twice. A natural roll up to `miss_on` misses. Any other
    lands: the higher damage roll is W if the attack meets `ac`, and the lower if not. A natural 20 deals
    both. Damage comes off fight and spills into body, and a fighter is injured at half body.

    A natural 1 is a mishap. On a d6, 1 to 3 drops the weapon, 4 or 5 leaves the attacker prone, and 6 breaks
    the weapon.
    """

    id = "most-misses-hit"
    name = "Most Misses Hit"
    family = Family.HARDER_TO_HIT
    motto = "Nearly every swing lands. Armor decides which of two damage rolls counts."
    summary = (
        "Only a low natural roll misses outright. "
        "Damage is rolled twice, and beating the armor class earns the better roll rather than the worse."
    )
    tip = "Swing at whoever is in reach: armor and a better angle count for little."
    notice = "Turns are seldom wasted, and a natural 1 can turn a fight."
    rulings = (
        "A fighter adds its level to fight, since nearly every swing tells.",
        "`miss_on` goes by the natural roll, whatever the total.",
        "A mishap drops the weapon on 1 to 3, floors the attacker on 4 or 5, and breaks the weapon on 6.",
        "An attacker with no weapon to lose falls prone on any mishap.",
    )

    clean_bonus = Amount(
        0, "Added to damage whenever ac is met, so that equal dice still differ.", least=0, most=100
    )

    def formulas(self) -> dict[str, str]:
        return terms("attack", "ac", "body") | {
            "fight": "fight + level",
            "miss_on": "by_agility(slow=1, normal=5, agile=10)",
        }

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        attack = blow.attack_roll(dice)
        if not attack.shows(2):
            return self.mishap(blow, dice)
        if not attack.shows(blow.target.miss_on + 1):
            return blow.ends(Result.DODGED, "{attacker} rolls too low to touch {target}.")
        clean = attack.meets(blow.target.ac)
        if attack.shows(20):
            damage = sum(blow.critical_rolls(dice)) + self.clean_bonus
            return blow.deals(damage, story="A natural 20! Both rolls land on {target}.", critical=True)
        damage = blow.w(dice.roll(blow.weapon.damage, "damage", plus=blow.strength, edge=1 if clean else -1))
        if clean:
            return blow.deals(
                damage + self.clean_bonus, story="{attacker} hits {target} cleanly: the higher roll."
            )
        return blow.deals(damage, story="{target} takes the sting out of it: the lower roll.")

    def mishap(self, blow: Blow, dice: Dice) -> Outcome:
        face = dice.roll(d(6), "mishap").total
        if face in (4, 5) or not blow.weapon.droppable:
            return blow.ends(Result.FUMBLED, "A mishap: {attacker} slips and falls.").causing(Effect.STUMBLE)
        if face == 6:
            return blow.ends(Result.FUMBLED, "A mishap: {attacker}'s weapon breaks.").causing(
                Effect.BREAK_WEAPON
            )
        return blow.ends(Result.FUMBLED, "A mishap: {attacker} drops the weapon.").causing(Effect.DROP_WEAPON)
