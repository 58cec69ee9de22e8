"""How each side's dice fell, against the exact odds of every roll.

Harm is measured as the AI measures it, in whole fighters, so that it means the same under every rule.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from gambeson.ai.values import Judge
from gambeson.ai.worth import worth
from gambeson.battle import events as ev
from gambeson.battle.action import find_action
from gambeson.battle.attack import Grapple
from gambeson.battle.battle import Battle
from gambeson.battle.retrace import retrace
from gambeson.battle.scenario import Side
from gambeson.battle.steps.pushing import CHASM_SAVE, CLINGING
from gambeson.battle.view import Fighter, View
from gambeson.rules.contests import chance_of, contest, save
from gambeson.rules.exchange import harm_odds, strike_odds
from gambeson.rules.outcome import Effect, Outcome


class Fortune(NamedTuple):
    """One roll that could harm an enemy."""

    round: int
    order: int  # its place among the battle's events
    event: ev.Struck | ev.Harmed | ev.Contested | ev.Saved
    harm: float
    expected: float
    variance: float
    as_good: float  # the chance of at least this much harm
    as_bad: float  # and of no more

    @property
    def luck(self) -> float:
        return self.harm - self.expected


@dataclass
class Luck:
    rolls: list[Fortune] = field(default_factory=list)

    @property
    def harm(self) -> float:
        return sum(each.harm for each in self.rolls)

    @property
    def expected(self) -> float:
        return sum(each.expected for each in self.rolls)

    @property
    def percentile(self) -> float:
        """The share of throws of the same rolls that would do less harm, by the normal approximation."""
        spread = sqrt(sum(each.variance for each in self.rolls))
        return NormalDist().cdf((self.harm - self.expected) / spread) if spread else 0.5


def luck(battle: Battle) -> dict[Side, Luck]:
    """Falls, traps and blasts count for the enemy of whoever suffers them, and a contest for its prize."""
    sides = {side: Luck() for side in Side}
    for order, (view, event, _) in enumerate(retrace(battle)):
        if not isinstance(event, ev.Struck | ev.Harmed | ev.Contested | ev.Saved):
            continue
        victim = view.fighters[event.target if isinstance(event, ev.Struck | ev.Contested) else event.fighter]
        harm, odds = _stakes(view, event, victim)
        mean = sum(each * chance for each, chance in odds)
        variance = sum((each - mean) ** 2 * chance for each, chance in odds)
        if variance > 1e-12:
            as_good = sum(chance for each, chance in odds if each >= harm)
            as_bad = sum(chance for each, chance in odds if each <= harm)
            fortune = Fortune(view.progress.round, order, event, harm, mean, variance, as_good, as_bad)
            sides[victim.side.enemy].rolls.append(fortune)
    return sides


Stakes = tuple[float, list[tuple[float, float]]]  # the harm done, and each harm that might have been


def _stakes(view: View, event: ev.Struck | ev.Harmed | ev.Contested | ev.Saved, victim: Fighter) -> Stakes:
    match event:
        case ev.Struck():
            attacker = view.fighters[event.attacker]
            blow = attacker.combatant.holding(
                find_action(event.action).weapon_in(attacker, event.situation)
            ).as_attacker
            odds = strike_odds(blow, victim.combatant, event.situation)
            return _of_outcomes(event.outcome, odds.items(), victim, worth(attacker.combatant))
        case ev.Harmed():
            return _of_outcomes(event.outcome, harm_odds(event.harm, victim.combatant).items(), victim)
        case ev.Contested() if event.rolls:
            attacker = view.fighters[event.attacker]
            chance = chance_of(contest(event.intent, attacker.combatant, victim.combatant, event.m))
            grapple = find_action(event.action or event.intent)
            assert isinstance(grapple, Grapple)
            prize = Judge(view, attacker, victim).value(grapple.prize(view, attacker, victim))
            return _all_or_nothing(prize, event.won, chance)
        case ev.Saved() if event.trial.id == CLINGING.id:
            falls = 1 - chance_of(save(victim.combatant, "dex", CHASM_SAVE))
            return _all_or_nothing(worth(victim.combatant), not event.passed, falls)
    return 0, []


def _of_outcomes(
    outcome: Outcome, odds: Iterable[tuple[Outcome, Fraction]], victim: Fighter, at_risk: float = 0
) -> Stakes:
    def harm(outcome: Outcome) -> float:
        loss = worth(victim.combatant) - worth(victim.combatant.having(outcome.state))
        return loss - at_risk * (Effect.ATTACKER_FALLS in outcome.effects)

    return harm(outcome), [(harm(each), float(chance)) for each, chance in odds]


def _all_or_nothing(prize: float, won: bool, chance: Fraction) -> Stakes:
    return prize * won, [(prize, float(chance)), (0, float(1 - chance))]
