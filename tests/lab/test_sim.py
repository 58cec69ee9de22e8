import pytest

import gambeson
from gambeson.battle.verdict import Reason, Verdict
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
    def first_mover_wins(battle, players):
        return Verdict(battle.view.progress.turn, Reason.DEFEAT, 1)

    monkeypatch.setattr("gambeson.lab.series.play_out", first_mover_wins)
    document = gambeson.simulate(write_map(tmp_path, properties(first="b"), layer("....")), 4, first=first)
    assert (document["wins_a"], document["wins_b"]) == wins


def test_squads_and_settings_reach_the_battle(lane):
    unbeatable = {"hp": 500, "attack": 30}
    document = gambeson.simulate(lane, 4, rule="classic", squad_b=["goblin"], settings_b=unbeatable)
    assert document["wins_b"] == 4
