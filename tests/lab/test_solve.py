import json

import pytest

import gambeson
from gambeson import BadInput
from gambeson.cli import main
from gambeson.lab.solve import measuring


def compared(key, *fighters, **flags):
    return gambeson.compare(*fighters, **flags)["rows"][0]["measures"][key]


def test_the_hp_for_a_four_round_duel_agrees_with_duel():
    found = gambeson.solve("knight", rule="classic", vary="hp=2..30", aim="rounds_mean=4")
    low, at, high = (
        gambeson.duel("knight", "knight", rule="classic", settings={"hp": found["best"] + step})[
            "mean_rounds"
        ]
        for step in (-1, 0, 1)
    )
    assert found["value"] == pytest.approx(at)
    assert abs(at - 4) < min(abs(low - 4), abs(high - 4))
    assert (found["near"], found["interval"], found["warnings"]) == (True, None, [])
    assert len(found["tried"]) + found["untried"] == 29


def test_the_soak_that_makes_plate_worth_as_much_is_plates_alone():
    found = gambeson.solve("spearman", rule="damage-reduction", vary="soak=0..4", aim="worth_plate=classic")
    assert found["aim"] == compared("worth_plate", "spearman", rules="classic")
    settings = {"soak": found["formula"]}
    assert found["value"] == compared("worth_plate", "spearman", rules="damage-reduction", settings=settings)
    assert found["value"] > 0
    assert (found["tried"][0]["at"], found["tried"][0]["value"]) == (0, 0)


@pytest.mark.parametrize(
    ("vary", "aim", "said"),
    [("hp=2..4", "win_a=0.7", "write a.hp or b.hp"), ("rear=0..2", "rounds_mean=4", "only in a battle")],
)
def test_a_setting_that_changes_nothing_comes_with_the_reason(vary, aim, said):
    assert said in gambeson.solve("goblin", rule="classic", vary=vary, aim=aim)["warnings"][0]


def test_no_wider_range_is_advised_when_all_values_were_asked_for():
    found = gambeson.solve("spearman", "goblin", rule="dice-pool", vary="b.division=all", aim="win_a=0")
    assert not found["near"]
    assert "wider" not in found["conclusion"]


def test_a_sample_that_shows_no_difference_does_not_claim_that_there_is_none():
    squads = {"squad_a": ["ogre"], "squad_b": ["goblin*N"]}
    found = gambeson.solve(**squads, vary="N=1..2", aim="draws=1", battles=1)
    assert found["measure"] == "map_draws"
    assert found["conclusion"].startswith("The sample shows no effect of N")


def test_a_measure_may_be_named_as_duel_names_it():
    assert (
        gambeson.solve("goblin", rule="classic", vary="hp=2,3", aim="mean_rounds=2")["measure"]
        == "rounds_mean"
    )


@pytest.mark.parametrize(
    ("vary", "said"),
    [("hp=2..4", "Nothing in the range comes near 40.00"), ("b.wis=0..2", "b.wis changes nothing")],
)
def test_a_search_that_fails_says_so(vary, said):
    found = gambeson.solve("goblin", rule="classic", vary=vary, aim="rounds_mean=40")
    assert not found["near"]
    assert found["warnings"][0].startswith(said)


def test_a_count_of_goblins_is_the_same_at_any_jobs(monkeypatch):
    monkeypatch.setattr(measuring, "WORTH_A_PROCESS", 1)
    asked = {"squad_a": ["goblin"], "squad_b": ["goblin*N"], "vary": "N=1..2", "aim": "map_wins_a=50%"}
    one, two = (gambeson.solve(**asked, battles=2, seed=3, jobs=jobs) for jobs in (1, 2))
    assert one == two
    assert [(each["at"], each["battles"]) for each in one["tried"]] == [(1, 2), (2, 2)]
    assert one["interval"][0] <= one["value"] <= one["interval"][1]
    assert one["not_ruled_out"] == [3 - one["best"]]


@pytest.mark.parametrize(
    ("vary", "aim", "said"),
    [
        ("hp", "win_a=0.5", "--vary takes"),
        ("hp=1..99999", "win_a=0.5", "2 to 10,000"),
        ("hp=1..9", "win_a=50", "0.25 or 25%"),
        ("hp=1..9", "round_mean=4", "did you mean 'rounds_mean'"),
        ("hp=1..9", "win_a=clasic", "a number or a rule"),
        ("hp=1..9", "map_wins_a=0.5", "needs a --map"),
        ("soak=0..3", "win_a=0.5", "soak belongs to .*, not classic; choose from .*hp"),
        ("level=1..30", "win_a=0.5", "level=30"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(vary, aim, said):
    with pytest.raises(BadInput, match=said):
        gambeson.solve("goblin", rule="classic", vary=vary, aim=aim)


def test_the_command_prints_the_document_or_its_conclusion(capsys):
    command = [
        "solve",
        "goblin",
        "--rule",
        "classic",
        "--vary",
        "b.armor=all",
        "--for",
        "win_a=0.3",
        "--seed",
        "1",
    ]
    printed = []
    for extra in (["--json"], []):
        with pytest.raises(SystemExit) as end:
            main(command + extra)
        assert not end.value.code
        printed.append(capsys.readouterr())
    document = json.loads(printed[0].out)
    assert document["conclusion"] in " ".join(printed[1].out.split())
    assert len(document["tried"]) == 5
    assert "--seed has no effect" in printed[1].err
