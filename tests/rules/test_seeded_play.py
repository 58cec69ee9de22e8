"""Under every rule and option, exact odds sum to 1 and seeded play agrees with them."""

import os
from collections import Counter
from itertools import accumulate
from math import log

import pytest

from gambeson.dice.notation import d
from gambeson.dice.played import SeededDice
from gambeson.rules.catalog import all_rules
from gambeson.rules.exchange import exchange_odds, harm_odds, play_exchange, suffer
from gambeson.rules.options import Amount, OneOf
from gambeson.rules.situation import Situation
from gambeson.rules.threat import COLLISION, TRAP, Harm, Peril
from gambeson.rules.weapons import Band
from tests.drawn import sheet
from tests.rules.table import fresh

THROWS = int(os.environ.get("GAMBESON_THROWS", "300"))
FALSE_ALARM = 1e-9  # for each comparison, so under 1 in 10,000 for the whole file, whatever the seed

SWORDSMAN = sheet(armor="leather", level=3, strength=2)
ARCHER = sheet("longbow", level=3, dex=2)
TARGET = sheet("warhammer", "scale", level=3, dex=1)
HARMS = (Harm.fall(3), TRAP, Harm(Peril.BLAST, d(8, 4)), COLLISION)


def other_values(option):
    if isinstance(option, OneOf):
        return [word for word in option.words if word != option.default]
    if isinstance(option, Amount):
        return [option.default + 1]
    return [not option.default]


VARIANTS = [pytest.param(rule.id, {}, id=rule.id) for rule in all_rules()] + [
    pytest.param(rule.id, {name: value}, id=f"{rule.id}:{name}={value}")
    for rule in all_rules()
    for name, option in rule.options().items()
    for value in other_values(option)
]


def plausible(count, throws, chance):
    """Chernoff's bound: an honest count strays this far from its chance less often than FALSE_ALARM."""
    shares = [(count / throws, chance), (1 - count / throws, 1 - chance)]
    if any(seen and not expected for seen, expected in shares):
        return False
    divergence = sum(seen * log(seen / expected) for seen, expected in shares if seen)
    return throws * divergence <= log(2 / FALSE_ALARM)


def assert_agree(odds, played):
    """Each outcome alone, and each run of outcomes from the first, which shows up a slight drift."""
    assert sum(odds.values()) == 1
    assert set(played) <= set(odds)
    counts, chances = [played[each] for each in odds], list(odds.values())
    for count, chance in zip([*counts, *accumulate(counts)], [*chances, *accumulate(chances)], strict=True):
        assert plausible(count, played.total(), chance)


def test_the_bound_catches_loaded_dice():
    assert plausible(160, 300, 0.5)
    assert not plausible(210, 300, 0.5)
    assert not plausible(1, 300, 0)


def ending(exchange):
    """All but the story and the effects on offer, which play may draw from faces that change no odds."""
    outcomes = tuple(stroke.outcome._replace(story="", offer=None) for stroke in exchange.strokes)
    return outcomes, exchange.attacker, exchange.target


@pytest.mark.parametrize(("rule", "settings"), VARIANTS)
def test_attacks_play_as_forecast(rule, settings):
    dice, target = SeededDice(rule), fresh(TARGET, rule, settings)
    # The second blow meets a target that the first has worn, so that spent pieces and empty tracks are met.
    for striker, situation in ((SWORDSMAN, Situation(m=1)), (ARCHER, Situation(band=Band.CLOSE))):
        attacker = fresh(striker, rule, settings)
        odds, exchanges = Counter(), exchange_odds(attacker, target, situation)
        for exchange, chance in exchanges:
            odds[ending(exchange)] += chance
        played = Counter(ending(play_exchange(attacker, target, situation, dice)) for _ in range(THROWS))
        assert_agree(odds, played)
        standing = [each.target for each, _ in exchanges if each.target.status != "out"]
        target = min(standing, key=lambda fighter: fighter.standing.worth, default=target)


@pytest.mark.parametrize(("rule", "settings"), VARIANTS)
def test_other_harm_plays_as_forecast(rule, settings):
    dice, target = SeededDice(rule), fresh(TARGET, rule, settings)
    for harm in HARMS:
        played = Counter()
        for _ in range(THROWS // 3):
            played[suffer(harm, target, dice)] += 1
            dice.gather()
        assert_agree(harm_odds(harm, target), played)
