from types import MappingProxyType

from gambeson.dice.roll import Dice, Roll
from gambeson.rules.options import Switch
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import Refill


class ComplexDefense(Rule):
    """Make one attack roll. Below `to_hit` it misses, below `to_wound` it strikes without wounding, and
    otherwise it takes W off hp.

    A strike that does not wound sets off the target's trait: one that is grounded when struck cannot fly on
    its next turn, and one that is provoked must aim its next attack at the striker.
    """

    id = "complex-defense"
    name = "Complex Defense"
    family = Family.HARDER_TO_HIT
    motto = "One roll, two numbers: one to touch, a higher one to wound."
    summary = (
        "Every fighter has a number to be touched and a higher one to be wounded. "
        "A roll between the two connects without hurting, which some creatures cannot ignore."
    )
    tip = "Pick off the unarmored first: plate takes twice the blows."
    notice = (
        "A sprite and a golem are equally hard to hurt, and you can see that it is for different reasons."
    )
    scars = MappingProxyType({"dents": Refill.TOWN})

    dent = Switch(False, "Each strike that does not wound lowers to_wound by 1, but not below to_hit.")

    def formulas(self) -> dict[str, str]:
        return terms("attack", "hp") | {"to_hit": "10 + dex", "to_wound": "10 + dex + 2*T + 2*S + M"}

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        to_hit, to_wound = blow.target.to_hit, blow.target.to_wound
        if self.dent:
            to_wound = max(min(to_hit, to_wound), to_wound - blow.state["dents"])
        attack = blow.attack_roll(dice)
        if not attack.meets(to_hit):
            return blow.ends(Result.MISSED)
        if attack.meets(to_wound):
            return self.wound(blow, dice, attack, to_wound)
        story = (
            "{attacker} dents {target}'s armor."
            if self.dent
            else "{attacker} strikes {target}, but cannot wound."
        )
        struck = blow.ends(Result.GLANCED, story, blow.state.plus("dents", self.dent))
        return struck.causing(*(each.when_struck for each in blow.target_conditions if each.when_struck))

    def wound(self, blow: Blow, dice: Dice, attack: Roll, to_wound: int) -> Outcome:
        return blow.deals(blow.roll_w(dice))
