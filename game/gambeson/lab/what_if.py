"""One attack on the field as another rule would have it."""

from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.aiming import contested, striker
from gambeson.battle.commands import Attack
from gambeson.battle.forecast import NEVER, Forecast, forecast, landing_odds
from gambeson.battle.legality import check_attack, stakes
from gambeson.battle.view import Fighter, View
from gambeson.rules.combatant import Combatant
from gambeson.rules.contests import chance_of, contest
from gambeson.rules.exchange import CERTAIN, exchange_odds
from gambeson.rules.situation import Intent
from gambeson.rules.tracks import Status


class Supposed(NamedTuple):
    forecast: Forecast
    hurts: Fraction  # the chance that the target loses any health
    loss: Fraction  # the share of its full health that it can expect to lose


def suppose(view: View, attacker: Fighter, attack: Attack) -> Supposed | str:
    """The attack's odds, or why it cannot be made. The attacker may stand where it is about to move to."""
    target, intent = view.fighters[attack.target], attack.intent
    if refusal := check_attack(view, attacker, target, intent):
        return refusal
    stake = attack.stake if attack.stake in stakes(view, attacker) else 0
    odds = forecast(view, attacker, target, intent, stake)
    before = target.combatant.standing.health
    losses = [(before - _health(left), chance) for left, chance in _fates(view, attacker, target, odds)]
    hurts = sum((chance for loss, chance in losses if loss > 0), NEVER)
    return Supposed(odds, hurts, sum((loss * chance for loss, chance in losses), NEVER))


def _health(fighter: Combatant | None) -> Fraction:
    return NEVER if fighter is None or fighter.status is Status.OUT else fighter.standing.health


def _fates(
    view: View, attacker: Fighter, target: Fighter, odds: Forecast
) -> list[tuple[Combatant | None, Fraction]]:
    """What the blow leaves of the target and then, for a shove, what the landing does."""
    situation = odds.situation
    endings = [(target.combatant, CERTAIN, True)]
    if not contested(target, situation.intent):
        exchanges = exchange_odds(striker(attacker, situation.intent), target.combatant, situation)
        endings = [
            (each.target, chance, any(effect.contested for effect in each.outcome.effects))
            for each, chance in exchanges
        ]
    fates: list[tuple[Combatant | None, Fraction]] = []
    for victim, chance, wrestled in endings:
        won = NEVER
        if wrestled and odds.landing and situation.intent is Intent.SHOVE and victim.status is not Status.OUT:
            won = chance * chance_of(contest(situation.intent, attacker.combatant, victim, situation.m))
            landed = landing_odds(view, target._replace(combatant=victim), odds.landing)
            fates += [(left, won * further) for left, further in landed.items()]
        fates.append((victim, chance - won))
    return fates
