from gambeson.dice.notation import d
from gambeson.dice.roll import Dice
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, terms
from gambeson.rules.situation import Modifier
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import off_body, off_fight, split


class TwoRolls(FightAndBody):
    """Throw three things together: an attack roll against `defense`, a d12 against `armor12`, and W. Past
    defense only, W comes off fight. Past both, W is split between body and fight. A missile has advantage on
    the d20. At long range that only cancels the disadvantage, and the d20 is rolled plain.

    Once the target has no fight left, skip the d20: d12 + m against `armor12` takes W off body. A fighter is
    injured at half body and out at none.
    """

    id = "two-rolls"
    name = "Two Rolls"
    family = Family.GUARD_THEN_ARMOR
    motto = "One die to get past the guard, another to get through the armor."
    summary = (
        "A d20 tries to get past the target's guard and a d12 to get through its armor. "
        "A blow that armor stops still tires the target, and once its fight is gone only armor protects it."
    )
    tip = "Bring bows: an arrow gets past a guard more easily than a blade."
    notice = "Each die has a meaning: parried, rang off the plate, found the gap."
    rulings = (
        "A blow that armor stops never spills into body.",
        "At 0 fight, advantage and disadvantage apply to the d12.",
    )

    def formulas(self) -> dict[str, str]:
        return terms("attack", "defense", "armor12", "fight", "body")

    def range_modifiers(self, blow: Blow) -> list[Modifier]:
        hard_to_parry = [Modifier("Missile", edge=1)] if blow.state.has("fight") else []
        return hard_to_parry + super().range_modifiers(blow)

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        if not blow.state.has("fight"):
            return self.strike_the_spent(blow, dice)
        guard = blow.attack_roll(dice, "guard")
        armor = dice.roll(d(12), "armor")
        damage = blow.damage_roll(dice)
        if not guard.meets(blow.target.defense):
            return blow.ends(blow.fended_off)
        if armor.meets(blow.target.armor12):
            return blow.deals(blow.w(damage), split, "{attacker} finds the gap and wounds {target}.")
        story = "The blow rings off {target}'s armor." if blow.target.T else "{target} is only grazed."
        return blow.deals(blow.w(damage), off_fight, story, result=Result.GLANCED)

    def strike_the_spent(self, blow: Blow, dice: Dice) -> Outcome:
        armor = dice.roll(d(12), "armor", plus=blow.m, edge=blow.edge)
        damage = blow.damage_roll(dice)
        if armor.meets(blow.target.armor12):
            return blow.deals(blow.w(damage), off_body, "{target} has no guard left, and the blow goes home.")
        return blow.ends(Result.GLANCED, "{target} has no guard left, but the blow glances off.")
