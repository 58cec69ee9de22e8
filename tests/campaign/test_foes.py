from dataclasses import replace
from random import Random

import pytest

from gambeson.battle.scenario import Side
from gambeson.campaign.foes import (
    FEWEST,
    MOST,
    band_of_foes,
    foe,
    foes_of,
    matched,
    reinforcement,
    themes,
    with_foes,
)
from gambeson.campaign.laws import laws
from gambeson.campaign.strength import band_strength, plain_band, reference_strength, strength
from gambeson.files.maps import load_map
from gambeson.landscape import COUNTRIES
from gambeson.rules.catalog import find_rule
from gambeson.rules.sheet import Armor
from gambeson.rules.weapons import Kind
from gambeson.shipped import MAPS

RULE = laws()["needles-eye"].rule


def strength_of(foes):
    return band_strength((each.sheet for each in foes), RULE)


def test_the_plain_band_is_the_unit_of_strength():
    assert band_strength(plain_band(), RULE) == pytest.approx(4) == reference_strength(RULE, 0)
    assert reference_strength(RULE, 1) > reference_strength(RULE, 0.5) > 4


def test_armor_that_wears_out_or_comes_back_each_round_counts():
    knight = foe("knight").sheet
    for rule in map(find_rule, ("armor-points", "block")):
        assert strength(knight, rule) > 1.1 * strength(replace(knight, armor=Armor.NONE), rule)


def test_a_power_counts():
    sage = foe("sage").sheet
    assert strength(sage, RULE) > strength(replace(sage, powers=()), RULE)


def test_one_who_cannot_be_hurt_has_a_finite_strength():
    goblin = foe("goblin").sheet
    assert strength(goblin, RULE) < strength(replace(goblin, immune=tuple(Kind)), RULE) < 20


def test_every_theme_can_be_mustered_and_every_country_has_several():
    for theme in themes().values():
        assert all(foe(kind).sheet.name for kind in (*theme.chiefs, *theme.ranks))
        assert set(theme.countries) <= set(COUNTRIES)
    for country in COUNTRIES:
        assert sum(country in theme.countries for theme in themes().values()) >= 4


@pytest.mark.parametrize("country", COUNTRIES)
@pytest.mark.parametrize("wanted", [2.5, 6])
def test_a_band_suits_its_country_and_has_the_strength_wanted(country, wanted):
    band = band_of_foes(Random(country), RULE, wanted, country)
    assert band == band_of_foes(Random(country), RULE, wanted, country)
    assert country in themes()[band.theme].countries
    assert band.foes[0].name in themes()[band.theme].names
    assert FEWEST <= len(band.foes) <= MOST
    assert strength_of(band.foes) == pytest.approx(wanted, rel=0.1)


def test_a_theme_already_met_gives_way():
    first = band_of_foes(Random(1), RULE, 4, "forest")
    assert band_of_foes(Random(1), RULE, 4, "forest", met=[first.theme]).theme != first.theme


@pytest.mark.parametrize("wanted", [2.5, 7])
def test_a_landmark_keeps_its_chief_and_his_place(wanted):
    drawn = load_map(MAPS / "campaign" / "fen.tmx")
    foes = matched(foes_of(drawn)[:5], RULE, wanted)
    assert strength_of(foes) == pytest.approx(wanted, rel=0.12)
    assert "crocodile" in {each.fighter for each in foes}
    squad = with_foes(drawn, (*foes, reinforcement(foes)), keep_places=True).squad(Side.B)
    assert squad[0] == drawn.squad(Side.B)[0]._replace(sheet=foes[0].sheet)
    assert [each.leader for each in squad].count(True) == 1
    assert len({each.cell for each in squad}) == len(foes) + 1
