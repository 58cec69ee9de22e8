from fractions import Fraction

import pytest

from gambeson.dice.roll import Role
from gambeson.rules.outcome import Effect, Offer, Result
from gambeson.rules.situation import Intent
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import Band
from tests.drawn import sheet
from tests.rules.table import fresh, spread, swing, tracks

KNIGHT = sheet(armor="plate", shield=True, level=3, strength=2, con=1)


def test_classic_tells_a_clean_miss_from_armor_and_doubles_a_twenty():
    knight = fresh(KNIGHT, "classic")
    assert swing(knight, knight, 6).outcome.result is Result.MISSED
    assert swing(knight, knight, 7).outcome.result is Result.GLANCED
    assert tracks(swing(knight, knight, 15, 4).target) == {"hp": 12}
    assert tracks(swing(knight, knight, 20, 4, 8).target) == {"hp": 4}
    assert swing(knight, knight, 1, m=30).outcome.result is Result.MISSED


@pytest.mark.parametrize(
    ("faces", "result", "after"),
    [
        ((8, 12, 8), Result.PARRIED, {"fight": 3, "body": 8}),
        ((9, 9, 5), Result.GLANCED, {"fight": 0, "body": 8}),
        ((9, 10, 3), Result.WOUNDED, {"fight": 1, "body": 5}),
        ((9, 10, 8), Result.WOUNDED, {"fight": 0, "body": 1}),
    ],
)
def test_two_rolls_gives_each_die_its_meaning(faces, result, after):
    exchange = swing(fresh(KNIGHT, "two-rolls"), fresh(KNIGHT, "two-rolls", fight=3), *faces)
    assert (exchange.outcome.result, tracks(exchange.target)) == (result, after)


def test_two_rolls_drops_the_d20_at_no_fight():
    exchange = swing(fresh(KNIGHT, "two-rolls"), fresh(KNIGHT, "two-rolls", fight=0), 9, 2, m=1)
    assert (tracks(exchange.target), exchange.target.status) == ({"fight": 0, "body": 4}, Status.INJURED)


@pytest.mark.parametrize(("band", "blocked"), [(Band.MEDIUM, Fraction(9, 25)), (Band.LONG, Fraction(3, 5))])
def test_two_rolls_gives_missiles_advantage_until_long_range(band, blocked):
    archer, knight = fresh(sheet("shortbow"), "two-rolls"), fresh(KNIGHT, "two-rolls")
    assert spread(archer, knight, lambda each: each.outcome.result, band=band)[Result.BLOCKED] == blocked


@pytest.mark.parametrize(
    ("weapon", "face", "after"),
    [
        ("longsword", 3, {"hp": 0, "wounds": 0}),
        ("longsword", 8, {"hp": 0, "wounds": 2}),
        ("warhammer", 8, {"hp": 0, "wounds": 3}),
        ("spear", 6, {"hp": 0, "wounds": 0}),
        ("longbow", 7, {"hp": 0, "wounds": 2}),
    ],
)
def test_wound_reduction_soaks_only_what_gets_past_hp(weapon, face, after):
    attacker = fresh(sheet(weapon, strength=3), "wound-reduction")
    assert tracks(swing(attacker, fresh(sheet(armor="chain"), "wound-reduction"), face).target) == after


def test_opposed_spends_one_defense_and_offers_the_winner_a_push():
    knight = fresh(KNIGHT, "opposed")
    tie = swing(knight, knight, 10, 10, defense="block")
    assert (tie.outcome.result, tie.outcome.offer) == (
        Result.BLOCKED,
        Offer(Role.TARGET, (Effect.DRIVE_BACK,)),
    )
    unopposed = swing(knight, tie.target, 8, 3)
    assert (tracks(unopposed.target), unopposed.outcome.offer.to) == (
        {"defenses": 0, "hp": 13},
        Role.ATTACKER,
    )


def test_opposed_resolves_a_shove_as_an_attack_for_half():
    knight = fresh(KNIGHT, "opposed")
    outcome = swing(knight, knight, 15, 2, 5, intent=Intent.SHOVE).outcome
    assert (outcome.damage, outcome.effects) == (3, (Effect.SHOVE,))


def test_cursed_armor_never_lowers_a_capped_fencing_target():
    cursed = fresh(sheet(armor="leather", armor_magic=-4), "fencing", {"armor": "cap"})
    assert swing(cursed, cursed, 10).outcome.damage == 0
    assert swing(cursed, cursed, 11, 3).outcome.damage == 3
