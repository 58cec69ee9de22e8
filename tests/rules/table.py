"""Two fighters toe to toe, for trying a rule."""

from collections import defaultdict
from fractions import Fraction

from gambeson.dice.played import ScriptedDice
from gambeson.rules.catalog import find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds, play_exchange
from gambeson.rules.situation import Situation


def fresh(sheet, rule, settings=None, **tracks):
    fighter = Combatant.fresh(sheet, find_rule(rule, settings))
    for track, value in tracks.items():
        fighter = fighter.having(fighter.state.having(track, value))
    return fighter


def swing(attacker, target, *faces, **situation):
    """One exchange with scripted dice, all of which must be used."""
    dice = ScriptedDice(*faces)
    exchange = play_exchange(attacker, target, Situation(**situation), dice)
    assert not dice.faces, "some dice were never rolled"
    return exchange


def tracks(fighter):
    return {gauge.track.name: gauge.value for gauge in fighter.gauges}


def spread(attacker, target, read, **situation):
    """The exact distribution of something read from the exchange."""
    found = defaultdict(Fraction)
    for exchange, chance in exchange_odds(attacker, target, Situation(**situation)):
        found[read(exchange)] += chance
    return dict(found)


def mean_damage(attacker, target, **situation):
    damage = spread(attacker, target, lambda exchange: exchange.outcome.damage, **situation)
    return sum(amount * chance for amount, chance in damage.items())
