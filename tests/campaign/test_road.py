from collections import Counter

import pytest

from gambeson.battle.scenario import Side
from gambeson.campaign import Halt, begin, field_of, foes_at, next_scenario, story
from gambeson.campaign.route import route
from gambeson.campaign.tale import landmark_map
from gambeson.errors import BadInput
from gambeson.files.maps import shipped_maps
from gambeson.rules.catalog import find_rule
from tests.campaign.staged import fresh, marched

CLASSIC = find_rule("classic")


@pytest.fixture(scope="module")
def routes():
    return [route(seed) for seed in range(60)]


def test_every_road_has_seven_to_nine_battles_and_no_dead_end(routes):
    assert {sites[-1].place.leg + 1 for sites in routes} == {7, 8, 9}
    for sites in routes:
        places = [each.place for each in sites]
        widths = Counter(each.leg for each in places)
        assert widths[0] > 1 == widths[places[-1].leg] and max(widths.values()) <= 3
        assert {to for each in places for to in each.next} == {each.id for each in places if each.leg}
        assert all({places[to].leg for to in each.next} == {each.leg + 1} for each in places[:-1])
        ends = [to for each in places for to in each.next]
        assert ends == sorted(ends)  # so no two ways cross
    assert len({tuple(each.place for each in sites) for sites in routes}) == len(routes)


def test_the_ways_of_a_fork_differ_in_law_goal_and_halt(routes):
    for sites in routes:
        for leg in range(sites[-1].place.leg):
            here = [each for each in sites if each.place.leg == leg]
            for facts in zip(*((each.land.law.id, each.goal, each.halt) for each in here), strict=True):
                assert len(set(facts)) == len(here)


def test_a_land_spans_one_or_two_legs_and_a_border_changes_the_law(routes):
    spans = Counter()
    for sites in routes:
        spans.update(Counter(each.land for each in sites).values())
        for each in sites:
            for onward in (sites[to].land for to in each.place.next):
                assert (onward == each.land) == (onward.law == each.land.law)
    assert set(spans) == {1, 2}


def test_the_landmarks_come_in_order_from_the_first_leg_to_the_last(routes):
    for sites in routes:
        marks = [each for each in sites if each.landmark]
        assert [each.landmark for each in marks] == ["mill", "fen", "barrow", "stair", "hoard"]
        assert (marks[0].place.leg, marks[-1]) == (0, sites[-1])


def test_each_landmark_has_room_for_the_band_and_its_latecomers_and_is_no_scenario():
    for landmark in story().landmarks.values():
        scenario = landmark_map(landmark.id)
        assert (scenario.warnings, len(scenario.squad(Side.A))) == ((), 6)
        assert set(landmark.latecomers) <= {each.name for each in scenario.placements}
        assert scenario.origin.path not in shipped_maps().values()


def test_a_seed_is_its_road():
    assert begin(1, rule=CLASSIC) == begin(1, rule=CLASSIC)


def test_one_rule_is_the_law_of_every_land_and_leaves_no_charm():
    road = begin(1, rule=CLASSIC).road
    assert {each.land.law.rule for each in road.stops} == {road.home.law.rule} == {CLASSIC}
    assert [each.land.name for each in road.stops] == [each.land.name for each in route(1)]
    assert all(spoil.kind != "charm" for each in road.stops for spoil in each.prize.spoils)
    met = [choice for each in road.stops if each.event for choice in each.event.choices]
    assert met and all(each.effects.gear != "charm" for each in met)


def test_every_stop_is_what_its_fork_shows():
    campaign = fresh()
    for stop in campaign.road.stops:
        assert (field_of(stop).goal, field_of(stop).title) == (stop.goal, stop.title)
        assert (stop.halt is Halt.EVENT) == bool(stop.event)
        assert len(stop.prize.spoils) == (3 if stop.next else 0)
        assert sum(each.fighter == "dragon" for each in stop.foes) == (stop.landmark == "hoard")
    for way, stop in enumerate(campaign.ways):
        met = next_scenario(marched(campaign, way)).squad(Side.B)
        assert [each.sheet for each in met] == [each.sheet for each in foes_at(campaign, stop)]


def test_difficulty_sets_the_enemy_and_the_gold():
    easy, hard = (begin(1, each, CLASSIC) for each in ("easy", "hard"))
    assert (easy.level, hard.level) == ("easy", "hard")
    assert easy.gold > hard.gold
    levels = [sum(foe.sheet.level for stop in each.road.stops for foe in stop.foes) for each in (easy, hard)]
    assert levels[0] < levels[1]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"difficulty": "brutal"}, "brutal"),
        ({"band": ["Maud", "Osk", "Linnet", "Nobody"]}, "Nobody"),
        ({"band": ["Maud", "Maud", "Osk", "Linnet"]}, "4 different"),
    ],
)
def test_a_bad_start_is_refused(asked, cause):
    with pytest.raises(BadInput, match=cause):
        begin(1, **asked)
