"""One roll decides."""

from dataclasses import replace
from typing import ClassVar

from icepool import d6

from tests.rules.reference.fighter import UNARMED
from tests.rules.reference.model import Ending, Model

HP_ONLY = """classic complex-defense single-roll margin-tiers fencing armor-saves armor-subtracts defense-die
hit-then-pierce effect-roll attempt-recover low-roll-riposte damage-reduction die-limit point-limit"""


def sign(value):
    return (value > 0) - (value < 0)


class BattleInTheMind(Model):
    id = "battle-in-the-mind"
    options: ClassVar = {"fallback": tuple(HP_ONLY.split()), "tie": ("survive", "die")}
    numbers = "hp heft"

    def strike(self, blow):
        if blow.missile or blow.free:
            fallback = Model.registry[self.option("fallback")]()
            return fallback.strike(replace(blow, rule=fallback))
        state, tied = blow.state, int(self.option("tie") == "survive")
        endings = {
            1: Ending(state.having(hp=0)),
            0: Ending(state.having(hp=tied), attacker_left=tied),
            -1: Ending(state, attacker_left=0),
        }
        attacker, target = blow.attacker, blow.target
        if self.armed(attacker) != self.armed(target):
            return endings[self.armed(attacker) - self.armed(target)]
        lead = attacker.level - target.level
        if abs(lead) >= 2:
            return endings[sign(lead)]
        edge = (
            2 * lead
            + sign(self.kit(attacker) - self.kit(target))
            + sign(target.age - attacker.age)
            + self.temper(attacker, blow.hurt)
            - self.temper(target, state("hp") < self.whole(target)["hp"])
        )
        return (d6 + edge - d6).map(lambda margin: endings[sign(margin)])

    def armed(self, fighter):
        return fighter.weapon != UNARMED or "kung-fu" in fighter.traits

    def kit(self, fighter):
        return fighter.T + fighter.M + fighter.shield + self.number(fighter, "heft")

    def temper(self, fighter, hurt):
        return ("blade-art" in fighter.traits) - ("angry" in fighter.traits) - hurt
