from gambeson.dice.notation import d
from gambeson.dice.roll import Dice, Role, Roll
from gambeson.rules.counts import Counts
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, terms
from gambeson.rules.situation import Modifier
from gambeson.rules.threat import Blow, Danger, Hazard
from gambeson.rules.tracks import off_body
from gambeson.rules.weapons import Band

RANGE = {Band.MEDIUM: Modifier("Medium range", m=-3), Band.LONG: Modifier("Long range", m=-6)}


class NoAttackRolls(FightAndBody):
    """In melee, roll W*, and the target rolls its `armor_die`, stepped up the dice chain by M. The difference
    comes off fight, and spills into body. A fighter is injured at 0 fight.

    A missile needs an attack roll against `size_target` + 2S, 3 harder at medium range and 6 at long. Then W,
    less the armor die, comes straight off body. So does a fall, which also calls for a save against its feet.
    """

    id = "no-attack-rolls"
    name = "No Attack Rolls"
    family = Family.EVERY_SWING_TELLS
    motto = "Your damage die against their armor die."
    summary = (
        "In melee both sides just roll a die, weapon against armor, and the difference is damage. "
        "Only missiles roll to hit, and they go straight for the body."
    )
    tip = "Get a big weapon behind them: a small one seldom beats the armor die."
    notice = "It is fast and both players roll, and armor is never quite dependable."

    def formulas(self) -> dict[str, str]:
        return terms("attack", "fight", "body") | {
            "armor_die": "by_armor(none=0, leather=3, scale=4, chain=6, plate=8)",
            "size_target": "by_size(tiny=16, small=13, medium=10, large=7, huge=4)",
        }

    def injured(self, fighter: Numbers, state: Counts) -> bool:
        return not state["fight"]

    def range_modifiers(self, blow: Blow) -> list[Modifier]:
        return [RANGE[blow.situation.band]] if blow.situation.band in RANGE else []

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        if not blow.missile:
            damage, armor = blow.telling_roll(dice), self.armor_roll(blow, dice)
            if not armor:
                return blow.deals(blow.w_star(damage))
            least = max(0, 1 + blow.m)  # of W*
            damage.totals_with(armor, lambda w, stopped: max(0, max(least, w) - stopped))
            return blow.deals(blow.w_star(damage) - armor.total)
        if not blow.attack_roll(dice).meets(blow.target.size_target + 2 * blow.target.S):
            return blow.ends(Result.MISSED)
        return blow.deals(blow.roll_w(dice) - self.subtracts(blow, dice), off_body)

    def subtracts(self, threat: Danger, dice: Dice) -> int:
        armor = self.armor_roll(threat, dice)
        return armor.total if armor else 0

    def armor_roll(self, threat: Danger, dice: Dice) -> Roll | None:
        target = threat.target
        if target.armor_die < 1:
            return None
        steps = 0 if target.overridden("armor_die") else target.M
        return dice.roll(d(target.armor_die).stepped(steps), "armor", by=Role.TARGET)

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        damage = fall.roll(dice)
        return fall.broken_bone() if fall.breaks_a_bone(dice, fall.feet) else fall.deals(damage, off_body)
