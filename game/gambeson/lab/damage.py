"""How much damage a fighter deals, and how widely that varies. `odds` and `compare` share this."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import strike_odds
from gambeson.rules.routine import blows_of
from gambeson.rules.situation import Situation

Spread = Sequence[tuple[int, Fraction]]  # amounts of damage, each with its chance


class Damage(NamedTuple):
    """In the units of the target's rule, after armor. A miss counts as 0."""

    mean: float
    sd: float  # the standard deviation

    @classmethod
    def of(cls, spread: Spread) -> "Damage":
        """The chances need not add up to 1, so that several spreads can be pooled."""
        whole = sum(chance for _, chance in spread)
        mean = sum(amount * chance for amount, chance in spread) / whole
        square = sum(amount**2 * chance for amount, chance in spread) / whole
        return cls(float(mean), sqrt(square - mean**2))


def attack_spread(attacker: Combatant, target: Combatant, situation: Situation) -> Spread:
    """Of one blow with the weapon in hand. It counts in full even where the target had less to lose."""
    outcomes = strike_odds(attacker.as_attacker, target, situation)
    return [(outcome.damage, chance) for outcome, chance in outcomes.items()]


def damage_a_round(attacker: Combatant, target: Combatant, situation: Situation) -> float:
    """The mean over all the blows of one action, each against the target as it is now."""
    blows = (attacker.holding(weapon) for weapon in blows_of(attacker.sheet))
    return sum(Damage.of(attack_spread(each, target, situation)).mean for each in blows)
