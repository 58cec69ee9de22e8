from functools import cache

from gambeson.dice.roll import Dice
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, terms
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import Loss, off_body, off_fight


@cache
def _cutting(depth: int) -> Loss:
    """The damage comes off fight, and so much besides off body."""
    return lambda state, damage: off_fight(off_body(state, depth), damage)


class DamageFirst(FightAndBody):
    """Roll W first. It always comes off fight. If it exceeds `defense`, make an attack roll against
    `plating`, and on a success the excess comes off body too. A target that already has no fight has a
    defense of 0. A fighter is injured at half body.
    """

    id = "damage-first"
    name = "Damage First"
    family = Family.GUARD_THEN_ARMOR
    motto = "Roll damage first. Only a heavy blow earns a roll against the armor."
    summary = (
        "Every attack tires its target by the damage rolled. "
        "A blow too strong to fend off then rolls against armor, and wounds by its excess."
    )
    tip = "Go for the low levels first, however nimble they are."
    notice = "Nothing is wasted, and the d20 comes out only when it matters."
    rulings = (
        "At 0 fight, defense is 0.",
        "A hero's body grows by 2 for each level after the first, so that one blow seldom fells a master.",
    )

    def formulas(self) -> dict[str, str]:
        defense = "min(8, by_class(monster=level/3, other=guard + S))"
        body = "body + by_class(monster=0, other=2*(level - 1))"
        return terms("attack", "plating", "fight") | {"defense": defense, "body": body}

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        damage = blow.roll_w(dice)
        excess = damage - (blow.target.defense if blow.state.has("fight") else 0)
        if excess <= 0:
            return blow.deals(damage, off_fight, "{target} fends it off, and tires.")
        if not blow.attack_roll(dice, "armor").meets(blow.target.plating):
            story = "The blow breaks {target}'s guard, but not the armor."
            return blow.deals(
                damage if blow.state.has("fight") else 0, off_fight, story, result=Result.GLANCED
            )
        story = "The blow breaks {target}'s guard and armor."
        return blow.deals(damage, _cutting(blow.felt(excess)), story, result=Result.WOUNDED)
