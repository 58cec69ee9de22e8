"""Bonus goals, under `classic`: how they are judged, read from a map and remembered."""

from dataclasses import replace

import pytest

from gambeson.battle.battle import Battle
from gambeson.battle.bonus import judge_bonus
from gambeson.battle.commands import Use
from gambeson.battle.scenario import Bonus, Feat, Side
from gambeson.dice.played import ScriptedDice
from gambeson.errors import BadInput
from gambeson.files.earned_bonuses import bonus_earned, remember_bonus
from gambeson.files.folders import HOME_VARIABLE, user_folder
from gambeson.files.maps import load_map
from gambeson.files.saves import Recorder, load
from gambeson.rules.catalog import find_rule
from tests.battle.play import END_A, END_B, play
from tests.drawn import battle, scenario, sheet
from tests.files.drawn import fighter, layer, properties, write_map

FRAIL = sheet(numbers={"classic": {"hp": 1}}, name="Frail")
SHEETS = {"a": sheet(shield=True), "b": FRAIL, "n": FRAIL, "o": sheet()}
HIT, STRIKE = (15, 4), Use(1, "strike", 2)
LIVES = 20  # the save of one who is out, when the battle ends
FLANKS, PUSHES, NO_LOSSES = Bonus(Feat.FLANKS), Bonus(Feat.PUSHES), Bonus(Feat.NO_LOSSES)


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "home"))


def judged(bonus, picture, faces, *commands):
    fight = battle(picture, *faces, LIVES, LIVES, sheets=SHEETS, bonus=bonus)
    play(fight, *commands)
    return judge_bonus(fight)[1:]


@pytest.mark.parametrize(
    ("bonus", "result"),
    [
        (NO_LOSSES, (0, True)),
        (Bonus(Feat.ROUNDS, 2), (2, True)),
        (Bonus(Feat.ROUNDS, 1), (2, False)),
        (FLANKS, (0, False)),
        (PUSHES, (0, False)),
        (Bonus(Feat.MOVE, 1, "bash"), (0, False)),
    ],
)
def test_a_plain_blow_from_the_front_in_round_two(bonus, result):
    assert judged(bonus, ".a> .n<", HIT, END_A, END_B, STRIKE) == result


def test_a_blow_in_the_back_counts_once():
    behind = ".a> .n> .b<", HIT, Use(1, "strike", 3)
    assert judged(FLANKS, *behind) == (1, True)
    assert judged(Bonus(Feat.FLANKS, 2), *behind) == (1, False)


@pytest.mark.parametrize("bonus", [PUSHES, Bonus(Feat.MOVE, 1, "bash")])
def test_a_bash_into_a_wall_is_both_a_push_and_the_move(bonus):
    assert judged(bonus, ".a> .n< #", (2, 4), Use(1, "bash", 2)) == (1, True)


def test_a_loss_spoils_it():
    orders = END_A, Use(3, "strike", 2), END_B, Use(1, "strike", 3)
    assert judged(NO_LOSSES, ".a> .n> .b<", HIT * 2, *orders) == (1, False)


def test_it_takes_a_victory():
    fight = battle(".b> .n<", *HIT, LIVES, sheets=SHEETS, bonus=Bonus(Feat.ROUNDS, 5))
    assert judge_bonus(fight) is None
    play(fight, END_A, Use(2, "strike", 1))
    assert judge_bonus(fight) == (Side.A, 1, False)


def won(computer):
    drawn, rules = scenario(".a> .n<", SHEETS, bonus=NO_LOSSES, title="Pit"), (find_rule("classic"),) * 2
    fight = Battle(drawn, rules, 0, ScriptedDice(*HIT, LIVES), computer=computer)
    play(fight, END_A, END_B)
    fight.computer = [Side.B] if computer else []
    play(fight, STRIKE)
    return fight


@pytest.mark.parametrize(("computer", "kept"), [([Side.B], True), ([], False), (list(Side), False)])
def test_it_is_remembered_only_if_a_person_fought_the_computer_throughout(computer, kept):
    fight = won(computer)
    remember_bonus(fight)
    assert bonus_earned(fight.scenario) is kept


def test_a_mark_is_for_one_map_bonus_and_pair_of_squads_and_keeps_its_name():
    remember_bonus(fight := won([Side.B]))
    others = scenario(".a> .o<", SHEETS).placements
    for change in ({"title": "Well"}, {"bonus": FLANKS}, {"placements": others}):
        assert not bonus_earned(replace(fight.scenario, **change))
    assert [each.name for each in user_folder("bonuses").iterdir()] == ["a0c1c4caeb06fa7e.json"]


def test_a_folder_that_cannot_be_written_is_told_of():
    user_folder("bonuses").parent.mkdir(parents=True, exist_ok=True)
    user_folder("bonuses").write_text("")
    with pytest.raises(BadInput, match="cannot be written"):
        remember_bonus(won([Side.B]))


def map_with(folder, typed):
    pair = fighter(0, 0, side="a") + fighter(3, 0, "goblin", side="b")
    return load_map(write_map(folder, properties(bonus_goal=typed), layer("...."), pair))


@pytest.mark.parametrize(
    ("typed", "bonus"),
    [
        ("", None),
        ("No losses", NO_LOSSES),
        ("rounds 6", Bonus(Feat.ROUNDS, 6)),
        ("flanks", FLANKS),
        (" Pin-down 2", Bonus(Feat.MOVE, 2, "pin-down")),
    ],
)
def test_a_maps_bonus_is_read_and_saved_with_the_battle(tmp_path, typed, bonus):
    drawn = map_with(tmp_path, typed)
    Recorder(Battle(drawn, (find_rule(), find_rule()), 0), (None, None)).save(tmp_path / "saved.json")
    assert (drawn.bonus, drawn.warnings) == (bonus, ())
    assert load(tmp_path / "saved.json").scenario.bonus == bonus


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("flank 2", "flanks"),
        ("rounds", "needs a number"),
        ("no-losses 2", "takes no number"),
        ("pushes -1", "from 1 to"),
        ("pushes 1.5", "whole number"),
    ],
)
def test_a_bad_bonus_is_a_warning(tmp_path, typed, cause):
    drawn = map_with(tmp_path, typed)
    [warning] = drawn.warnings
    assert drawn.bonus is None and "bonus_goal" in warning and cause in warning
