from gambeson.dice.roll import Dice
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Family, terms
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import off_body, off_fight, split


class AcOverDefense(FightAndBody):
    """Make one attack roll. Past `defense`, W comes off fight. Past `ac` as well, W is split between body and
    fight. If the target already has no fight, passing `defense` takes W off body. A fighter is injured at
    half body.
    """

    id = "ac-over-defense"
    name = "AC over Defense"
    family = Family.GUARD_THEN_ARMOR
    motto = "A low roll tires them. A high roll gets through the armor too."
    summary = (
        "One d20 meets a low number to tire the target and a high one, set by armor, to wound it. "
        "Once its fight is gone, the low number is enough."
    )
    tip = "Take the long shot, even at plate: range and armor count for little."
    notice = "Most swings do something, and armor is no help to the exhausted."
    rulings = ("A blow that armor stops never spills into body.",)

    def formulas(self) -> dict[str, str]:
        return terms("attack", "fight", "body") | {"defense": "defense - 5", "ac": "12 + 2*T + M"}

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        attack = blow.attack_roll(dice)
        if not attack.meets(blow.target.defense):
            return blow.ends(blow.fended_off)
        if not blow.state.has("fight"):
            return blow.deals(blow.roll_w(dice), off_body, "{target} is spent, and the blow goes home.")
        if attack.meets(blow.target.ac):
            return blow.deals(blow.roll_w(dice), split, "{attacker} gets past {target}'s guard and armor.")
        return blow.deals(blow.roll_w(dice), off_fight)
