import pytest

import gambeson
from gambeson.battle import events as ev
from gambeson.battle.battle import Battle
from gambeson.errors import BadInput
from gambeson.files.maps import load_map
from gambeson.lab import intervals
from gambeson.lab.fortunes import fortunes
from gambeson.rules.catalog import find_rule
from gambeson.rules.counts import Counts
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.situation import Situation
from tests.files.drawn import fighter, layer, write_map


@pytest.fixture
def lane(tmp_path):
    pair = fighter(3, 1, "goblin*2", side="b"), fighter(0, 0, "barbarian", side="a")
    return write_map(tmp_path, layer("....", "...."), *pair)


def test_fighters_add_up_to_the_battles(lane):
    document = gambeson.simulate(lane, 8, rule="classic")
    hero, *goblins = document["fighters"]
    assert [each["name"] for each in document["fighters"]] == ["Barbarian", "Goblin 1", "Goblin 2"]
    assert hero["p_out"] == document["p_any_out_a"] == document["wins_b"] / 8
    assert hero["harm_dealt"] == pytest.approx(sum(each["harm_taken"] for each in goblins))
    assert all(each["health_left"] == pytest.approx(1 - each["harm_taken"]) for each in goblins)
    assert 1 <= document["p10_rounds"] <= document["median_rounds"] <= document["p90_rounds"]


def test_harm_to_a_friend_is_taken_but_not_dealt(lane):
    rule = find_rule("classic", {"hp": 10})
    view = Battle(load_map(lane), (rule, rule), 0).view

    def blow(attacker, target, hp):
        return ev.Struck(attacker, target, Situation(), Counts(), Outcome(Result.WOUNDED, Counts(hp=hp)), ())

    hero, first, second = fortunes(view, [blow(1, 2, 7), blow(1, 3, 6), blow(3, 2, 5)], view)
    assert (hero.harm_dealt, first.harm_dealt, second.harm_taken) == pytest.approx((0.2, 0.4, 0.5))


def test_percentiles_are_rounds_that_were_seen():
    rounds = list(range(1, 101))
    assert [intervals.percentile(rounds, share) for share in (0.1, 0.9)] == [10, 90]
    assert intervals.of_percentile(rounds, 0.5) == (40, 61)  # as in printed tables for the median
    assert intervals.of_percentile(rounds[:20], 0.9) is None


def test_a_mean_keeps_within_what_is_possible():
    assert intervals.of_mean([2, 9], least=1)[0] == 1
    assert intervals.of_mean([0.2, 0.9], most=1) == (0, 1)


def test_squads_with_no_map_meet_on_the_open_field():
    assert gambeson.simulate(battles=1, squad_a=["ogre"], squad_b=["goblin"])["title"] == "The Open Field"
    with pytest.raises(BadInput, match="name a map"):
        gambeson.simulate()
