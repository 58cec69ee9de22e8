from gambeson.dice.roll import Dice, Role
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow, Hazard
from gambeson.rules.tracks import Status

INJURED_AT = 9


class DefenseDie(Rule):
    """Roll W, and the target rolls its `defense_die`. If the die exceeds W, the blow is fended off. Otherwise
    make an attack roll against `plating`, which takes W off hp or bounces.

    A fighter is injured at 9 hp or less, once it has lost any. A fall comes off hp, and can break a bone.
    """

    id = "defense-die"
    name = "Defense Die"
    family = Family.GUARD_THEN_ARMOR
    motto = "Beat their defense die with your damage, then beat their armor."
    summary = (
        "The target rolls a die for its weapon and shield, and fends off any blow that rolled less damage. "
        "What it cannot fend off must still get through the armor."
    )
    tip = "Swing something heavy, and disarm them to weaken their defense."
    notice = "Light blows are parried and heavy ones are not, so the hits that land are big."
    rulings = (
        "Plating is 3 lower than under other rules.",
        "A fighter who starts at 9 hp or less is not injured until it loses some.",
    )

    def formulas(self) -> dict[str, str]:
        die = "(12 if melee else 10) if S else (8 if melee else 4)"
        return terms("attack", "hp") | {"defense_die": die, "plating": "plating - 3"}

    def status(self, fighter: Numbers, state: Counts) -> Status:
        if not state["hp"]:
            return Status.OUT
        return Status.INJURED if state["hp"] <= min(INJURED_AT, fighter.hp - 1) else Status.OK

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        damage, sides = blow.roll_w(dice), blow.target.defense_die
        if sides > 0 and dice.check(sides, at_least=damage + 1, label="defense", by=Role.TARGET):
            return blow.ends(Result.BLOCKED if blow.target.S else blow.fended_off)
        if blow.attack_roll(dice, "armor").meets(blow.target.plating):
            return blow.deals(damage)
        return blow.ends(Result.GLANCED, "The blow gets past {target}'s guard, and bounces.")

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        damage = fall.roll(dice)
        return fall.broken_bone() if fall.breaks_a_bone(dice, fall.half_the_feet) else fall.deals(damage)
