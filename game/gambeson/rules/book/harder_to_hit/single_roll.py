from functools import cached_property

from gambeson.dice.roll import Dice, Roll
from gambeson.rules.book.harder_to_hit.complex_defense import ComplexDefense
from gambeson.rules.injuries import MayCountInjuries
from gambeson.rules.options import Switch
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import terms
from gambeson.rules.threat import Blow


class SingleRoll(MayCountInjuries, ComplexDefense):
    """Make one attack roll, and no other. Below `to_hit` it misses, and below `to_wound` it strikes without
    wounding, which sets off the target's trait. Otherwise it takes off hp the weapon's `heft` plus the amount
    by which it beat `to_wound`.
    """

    id = "single-roll"
    name = "Single Roll"
    motto = "No damage roll: the better the attack, the deeper the wound."
    summary = (
        "One d20 is held against a number to touch and a number to wound. "
        "Damage is the weapon's weight plus whatever the roll had to spare."
    )
    tip = "Take every bonus to hit, and aim at the clumsy."
    notice = "Accuracy and power become the same thing."
    rulings = (
        "Under `resist` the save is con + T against 10 + the damage, and other harm counts injuries too.",
        "A sheet's numbers for `complex-defense` hold here too.",
    )

    resist = Switch(
        False, "Count injuries instead of hp: a wound injures unless the target saves against it."
    )

    @cached_property
    def answers_to(self) -> tuple[str, ...]:
        return (ComplexDefense.id, *super().answers_to)

    @property
    def counts_injuries(self) -> bool:
        return self.resist

    def formulas(self) -> dict[str, str]:
        defenses = {name: text for name, text in super().formulas().items() if name != "hp"}
        return defenses | terms("heft") | self.health_formulas()

    def wound(self, blow: Blow, dice: Dice, attack: Roll, to_wound: int) -> Outcome:
        damage = blow.attacker.heft + max(0, attack.total - to_wound)
        if not self.resist:
            return blow.deals(damage)
        against = 10 + blow.felt(damage)
        if blow.saves(dice, plus=blow.target.con + blow.target.T, against=against, label="resist"):
            return blow.reckoned(blow.ends(Result.GLANCED, "{target} shrugs off the wound."))
        return blow.deals(1, story="{attacker} injures {target}.", felt=True)
