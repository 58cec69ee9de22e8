from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from gambeson.campaign.lands import draw_land, land_names
from gambeson.campaign.laws import Plate, law_of, laws
from gambeson.campaign.route import route
from gambeson.campaign.strength import strength
from gambeson.files.recipes import rebuilt, recipe
from gambeson.landscape import COUNTRIES
from gambeson.rules.catalog import find_rule
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import strike_odds
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import WEAPONS

SOLDIER = Sheet("Soldier", level=2, strength=2, dex=1, con=1, weapon=WEAPONS["longsword"])


def gain(law_id, **gear):
    rule = laws()[law_id].rule
    return strength(replace(SOLDIER, **gear), rule) / strength(SOLDIER, rule)


@pytest.mark.parametrize("law", laws().values(), ids=laws())
def test_plate_is_what_the_law_says(law):
    least, most = {Plate.FORTUNE: (1.35, 9), Plate.FAIR: (1.05, 1.6), Plate.TRAP: (0, 1.05)}[law.plate]
    assert least < gain(law.id, armor=Armor.PLATE) < most


def test_the_laws_reward_the_gear_that_their_lines_name():
    assert max(Armor, key=lambda armor: gain("fencers-code", armor=armor)) is Armor.SCALE
    assert gain("bare-truth", armor=Armor.PLATE) < gain("bare-truth", armor=Armor.SCALE) == pytest.approx(1)
    assert gain("broken-boards", shield=True) > gain("broken-boards", weapon=WEAPONS["greataxe"])
    assert gain("red-harvest", shield=True) < gain("red-harvest", weapon=WEAPONS["greataxe"])
    assert gain("needles-eye", weapon=WEAPONS["shortbow"]) > gain("needles-eye", weapon=WEAPONS["longbow"])
    assert gain("poachers-right", weapon=WEAPONS["longbow"]) > gain("iron-tithe", weapon=WEAPONS["longbow"])


@pytest.mark.parametrize("law", laws().values(), ids=laws())
@pytest.mark.parametrize("weapon", ["dagger", "greataxe"])
def test_any_blade_can_cost_a_knight_something(law, weapon):
    attacker = Combatant.fresh(Sheet("Weakling", weapon=WEAPONS[weapon]), law.rule)
    knight = Combatant.fresh(replace(SOLDIER, armor=Armor.PLATE, shield=True), law.rule)
    assert any(each.state != knight.state for each in strike_odds(attacker.as_attacker, knight, Situation()))


def test_a_stored_rule_is_known_again_as_its_law():
    assert [law_of(rebuilt(recipe(law.rule))) for law in laws().values()] == list(laws().values())


def test_a_law_is_still_known_after_a_long_sweep_of_settings():
    known = list(laws().values())
    for fight in range(1, 1100):
        find_rule("two-rolls", {"fight": fight})
    assert [law_of(rebuilt(recipe(law.rule))) for law in known] == known


def test_any_other_rule_goes_by_its_own_name():
    rule = find_rule("fencing")
    assert (law_of(rule).name, law_of(rule).line, law_of(rule).plate) == (rule.name, rule.tip, None)


def road(seed):
    random, lands = Random(seed), []
    for _ in range(9):
        lands.append(draw_land(random, lands[-1:], lands))
    return lands


def test_neighbouring_lands_differ():
    assert set(land_names()) == set(COUNTRIES)
    for lands in map(road, range(20)):
        assert len({land.name for land in lands}) == len(lands)
        for one, other in pairwise(lands):
            assert one.country != other.country
            assert one.law.plate is not other.law.plate


def test_one_rule_for_the_whole_road_leaves_the_lands_as_they_were():
    rule = find_rule("block")
    assert [each.land for each in route(3, rule)] == [
        each.land._replace(law=law_of(rule)) for each in route(3)
    ]
