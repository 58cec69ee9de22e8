"""What one attack asks of the people at the table."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from gambeson.dice.exhaustive import float_chances
from gambeson.dice.readings import Throw
from gambeson.dice.roll import Dice, Role, Roll
from gambeson.rules.combatant import Combatant
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Attacker, Blow


class Cost(NamedTuple):
    dice: float
    rolls: float
    defender_acts: float


class _Counting(Dice):
    def __init__(self, real: Dice) -> None:
        self._real = real
        self.dice = self.rolls = 0
        self.by_target = False

    def _throw(self, throw: Throw, by: Role) -> Roll:
        if throw.sides:  # a fixed amount is no roll
            extra = 0 if not throw.edge else 1 if throw.spare_die else len(throw.sides)
            self.dice += len(throw.sides) + extra
            self.rolls += 1
            self.by_target |= by is Role.TARGET
        return self._real._throw(throw, by)


def cost_with(attacker: Attacker, target: Combatant, situation: Situation) -> Callable[[Dice], Cost]:
    """For one fall of the dice. Those of a free attack in answer belong to that attack."""
    blow = Blow(attacker, target, situation)
    chooses = len(target.rule.defenses(blow)) > 1

    def counted(dice: Dice) -> Cost:
        counting = _Counting(dice)
        outcome = target.rule.strike(blow, counting)
        offered = outcome.offer is not None and outcome.offer.to is Role.TARGET
        acts = chooses or counting.by_target or offered or Effect.FREE_ATTACK in outcome.effects
        return Cost(counting.dice, counting.rolls, acts)

    return counted


@lru_cache(maxsize=8192)
def cost_of(attacker: Attacker, target: Combatant, situation: Situation) -> tuple[Cost, int]:
    """On average, and how many runs of the rule it takes to find that."""
    odds, runs = float_chances(cost_with(attacker, target, situation))
    return Cost(*(sum(cost[field] * chance for cost, chance in odds.items()) for field in range(3))), runs
