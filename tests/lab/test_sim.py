import pytest

import gambeson
from gambeson.battle import events as ev
from gambeson.battle.battle import Battle
from gambeson.battle.verdict import Reason, Verdict
from gambeson.field.geometry import Facing
from gambeson.files.maps import load_map
from gambeson.lab import intervals
from gambeson.lab.harm_sources import harm_in
from gambeson.rules.catalog import find_rule
from gambeson.rules.counts import Counts
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.situation import Situation
from gambeson.rules.threat import COLLISION
from tests.files.drawn import fighter, layer, properties, write_map


@pytest.fixture
def lane(tmp_path):
    pair = fighter(0, 0, "barbarian", side="a"), fighter(3, 1, "barbarian", side="b")
    return write_map(tmp_path, layer("....", "...."), *pair)


def test_the_seed_alone_decides_the_document(lane):
    document = gambeson.simulate(lane, 12, seed=3, rule="classic", settings={"crit": False})
    assert document == gambeson.simulate(lane, 12, seed=3, rule="classic", settings={"crit": False}, jobs=2)
    assert document["wins_a"] + document["wins_b"] + document["draws"] == 12
    assert document["wins_a"] and document["wins_b"]
    others = [gambeson.simulate(lane, 4, seed=seed, rule="classic")["mean_rounds"] for seed in range(4)]
    assert len(set(others)) > 1


@pytest.mark.parametrize(("first", "wins"), [("alternate", (2, 2)), ("map", (0, 4)), ("a", (4, 0))])
def test_who_moves_first(tmp_path, monkeypatch, first, wins):
    def first_mover_wins(match, listener):
        return Verdict(match.battle.view.progress.turn, Reason.DEFEAT, 1)

    monkeypatch.setattr("gambeson.lab.series.Match.play_out", first_mover_wins)
    document = gambeson.simulate(write_map(tmp_path, properties(first="b"), layer("....")), 4, first=first)
    assert (document["wins_a"], document["wins_b"]) == wins


def test_squads_and_settings_reach_the_battle(lane):
    unbeatable = {"hp": 500, "attack": 30}
    document = gambeson.simulate(lane, 4, rule="classic", squad_b=["goblin"], settings_b=unbeatable)
    assert document["wins_b"] == 4


def test_ctrl_c_leaves_the_start_of_the_whole_run(lane):
    presses = iter([False, False, True])

    def press():
        if next(presses):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        gambeson.simulate(lane, 50, on_battle=press)
    assert stop.value.document == gambeson.simulate(lane, 3) | {"interrupted": True}


def test_intervals():
    assert intervals.of_share(55, 100) == pytest.approx((0.4524, 0.6439), abs=1e-4)
    assert intervals.of_share(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert intervals.of_mean([4, 5, 6]) == pytest.approx((2.5159, 7.4841), abs=1e-4)
    assert intervals.of_mean([4]) is None


def test_harm_is_put_down_to_its_source(tmp_path):
    pair = fighter(0, 0, "knight", side="a"), fighter(1, 0, "archer", side="b", facing="east")
    rule = find_rule("classic", {"hp": 10})
    view = Battle(load_map(write_map(tmp_path, layer("..."), *pair)), (rule, rule), seed=0).view
    knight, archer = view.fighters

    def left(hp):
        return Counts(), Outcome(Result.WOUNDED, Counts(hp=hp)), ()

    events = [
        ev.Struck(knight, archer, Situation(), *left(9)),
        ev.Turned(archer, Facing.WEST),
        ev.Struck(knight, archer, Situation(), *left(7)),
        ev.Struck(archer, knight, Situation(), *left(5)),
        ev.Harmed(archer, COLLISION, knight, *left(4)),
        ev.Plunged(archer, (1, 0), (2, 0)),
    ]
    assert harm_in(view, events) == {
        "flanks": 0.1,
        "front": 0.2,
        "missiles": 0.5,
        "shoves": 0.3,
        "falls": 0.4,
    }
