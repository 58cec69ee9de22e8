from gambeson.dice.roll import Dice
from gambeson.rules.counts import Counts
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, terms
from gambeson.rules.threat import Blow, Hazard
from gambeson.rules.tracks import off_body, off_fight

DODGE = 12


class TwoDamageRolls(FightAndBody):
    """While the target has fight, W* comes off it with no roll to hit. Once it has none, an attack roll
    against `plating` takes W off body.

    A missile ignores fight: an attack roll against `plating` + 2S takes W off body, unless it can be dodged
    and the target makes a dex save against 12. A breath is such a missile. A fall comes off fight, and if it
    leaves none, calls for a save against its feet.
    """

    id = "two-damage-rolls"
    name = "Two Damage Rolls"
    family = Family.EVERY_SWING_TELLS
    motto = "Wear them out with no roll to hit. Then armor is all they have."
    summary = (
        "Melee attacks always tire their target, and armor plays no part until its fight is gone. "
        "Missiles skip that stage and go straight for the body."
    )
    tip = "Shoot them: arrows skip the wearing down and go straight for the body."
    notice = "A fight has two acts, and an archer threatens even a fresh hero."
    rulings = (
        "A boulder or a breath can be dodged with a dex save against 12.",
        "A breath makes an attack roll against each fighter in it, to which position and range add nothing.",
    )

    def formulas(self) -> dict[str, str]:
        return terms("attack", "plating", "fight", "body")

    def injured(self, fighter: Numbers, state: Counts) -> bool:
        return False

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        target = blow.target
        if blow.state.has("fight") and not blow.missile:
            damage = blow.roll_w_star(dice)
            return blow.deals(damage, off_fight) if damage else blow.ends(blow.fended_off)
        if not blow.attack_roll(dice).meets(target.plating + 2 * target.S * blow.missile):
            return blow.ends(Result.GLANCED if target.T else Result.MISSED)
        dodgeable = blow.missile and blow.weapon.dodgeable
        if dodgeable and blow.saves(dice, plus=target.dex, against=DODGE, label="dodge"):
            return blow.ends(Result.DODGED)
        return blow.deals(blow.roll_w(dice), off_body)

    def blast(self, blast: Hazard, dice: Dice) -> Outcome:
        breath = blast.as_missile()
        return self.strike(breath, dice) if breath else super().blast(blast, dice)

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        damage = fall.roll(dice) if fall.state["fight"] else 0
        if damage >= fall.state["fight"] and fall.breaks_a_bone(dice, fall.feet):
            return fall.broken_bone()
        return fall.deals(damage, off_fight)
