"""Initiative, alternating fighters, morale, and dying."""

import pytest

from gambeson.battle.battle import Battle
from gambeson.battle.commands import Face, Move
from gambeson.battle.components import Fate
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.dice.played import ScriptedDice
from gambeson.field.geometry import Facing
from gambeson.rules.catalog import find_rule
from tests import orders
from tests.battle.play import END_A, END_B, KILL, left, play, saves, to, who
from tests.drawn import battle, kinds, scenario, sheet

ALTERNATE = (("turns", "alternate"),)
MORALE = (("morale", "true"),)


def against_computer(picture, *faces, rule="classic", **fields):
    rules = (find_rule(rule),) * 2
    return Battle(scenario(picture, **fields), rules, 0, ScriptedDice(*faces), computer=[Side.B])


def ready(fight):
    return [fighter.id for fighter in fight.view.fighters.values() if fighter.effort.ready]


def test_only_those_who_pass_the_dex_save_act_before_the_enemy():
    fight = battle("a> b> . n<", 8, 9, rule="wound-reduction", sheets={"a": sheet(dex=2)})
    assert (ready(fight), check(fight.view, Move(2, (2, 0)))) == ([1], Refusal.NOT_READY)
    play(fight, END_A, END_B)
    assert ready(fight) == [1, 2]


def test_the_enemy_starts_if_nobody_passes():
    assert battle("a> . n<", 9, settings=(("initiative", "true"),)).view.decider is Side.B


def test_alternating_sides_act_one_fighter_at_a_time():
    fight = battle("a> b> c> . n<", settings=ALTERNATE)
    play(fight, Face(2, Facing.NORTH))
    assert ready(fight) == [2]
    fight.undo()
    assert ready(fight) == [1, 2, 3]
    play(fight, Face(2, Facing.NORTH), END_A)
    assert ready(fight) == [4]
    play(fight, END_B)
    assert ready(fight) == [1, 3]
    play(fight, END_A)  # a pass spends a fighter's turn, and side b has nobody left to go
    assert (ready(fight), fight.view.progress.round) == ([3], 1)
    play(fight, END_A)
    assert (ready(fight), fight.view.progress.round) == ([1, 2, 3], 2)


def test_alternating_refills_blocks_once_a_round():
    fight = battle("a> n< b<", rule="block", sheets={"n": sheet(armor="plate")}, settings=ALTERNATE)
    play(fight, orders.strike(1, 3), END_A, END_B, orders.strike(2, 3))
    assert left(fight, 3)["blocks"] == 0
    play(fight, END_A)
    assert left(fight, 3)["blocks"] == 2


def test_breath_is_caught_only_beside_no_enemy():
    sheets = {"a": sheet(numbers={"wound-reduction": {"hp": 6}})}
    fight = battle("o^ . a> n<", 10, 10, 3, rule="wound-reduction", sheets=sheets, first=Side.B)
    play(fight, orders.strike(2, 1), END_B, orders.withdraw(1))
    assert kinds(play(fight, Move(1, (1, 0)))) == ["Moved"]


@pytest.mark.parametrize(("save", "fate"), [(10, Fate.OUT), (9, Fate.DEAD)])
def test_the_fallen_save_at_the_end_of_their_sides_next_turn(save, fate):
    fight = battle("a> n< o<", *KILL, save)
    assert not saves(play(fight, orders.strike(1, 2), END_A), "death")
    play(fight, END_B, END_A, END_B)
    assert who(fight, 2).gone.fate is fate


def test_one_who_falls_in_its_own_turn_has_until_the_end_of_the_next():
    fight = battle("b> . a> n<", *KILL, 9)
    assert not saves(play(fight, Move(1, (1, 0)), END_A, END_B), "death")
    assert saves(play(fight, END_A), "death") == [(1, False)]


def test_the_tended_do_not_die():
    fight = battle("a> n< . o<", *KILL)
    play(fight, orders.strike(1, 2), END_A)
    assert check(fight.view, orders.tend(3, 2)) is Refusal.OUT_OF_REACH
    play(fight, Move(3, (2, 0)), orders.tend(3, 2))
    assert not who(fight, 3).can_act
    play(fight, END_B, END_A)
    assert (who(fight, 2).gone.fate, check(fight.view, orders.tend(3, 2))) == (Fate.OUT, Refusal.NO_PATIENT)


def test_at_the_end_victors_tend_their_own_and_the_beaten_save():
    fight = battle("a> n< b<", *KILL, *KILL, 9, first=Side.B)
    events = play(fight, orders.strike(3, 1), END_B, orders.strike(2, 3))
    assert saves(events, "death") == [(3, False)]
    assert [who(fight, each).gone.fate for each in (1, 3)] == [Fate.OUT, Fate.DEAD]


def test_half_a_side_out_tests_morale_once():
    fight = against_computer("a> n< o<", *KILL, 10, 10, settings=MORALE)
    assert saves(play(fight, orders.strike(1, 2), END_A, END_B), "morale") == [(3, True)]


def test_morale_spares_a_human_side_and_is_off_by_default():
    for fight in (battle("a> n< o<", *KILL, settings=MORALE), against_computer("a> n< o<", *KILL)):
        assert not saves(play(fight, orders.strike(1, 2)), "morale")


@pytest.mark.parametrize(("damage", "tested"), [(4, []), (5, [(2, True)])])
def test_with_only_hp_half_of_it_counts_against_morale(damage, tested):
    fight = against_computer("a> n<", 15, damage, 10, settings=MORALE)
    assert saves(play(fight, orders.strike(1, 2)), "morale") == tested


def test_morale_comes_and_goes_with_side_as_rule_unless_it_was_set():
    for settings, expected in (((), [True, False]), ((("morale", "false"),), [False, False])):
        fight = battle("a> n<", settings=settings)
        assert [
            play(fight, to(rule)) and fight.view.morale for rule in ("wound-reduction", "block")
        ] == expected


def test_those_who_fail_run_for_the_nearest_edge_and_leave():
    fight = against_computer("# # # # #\n# a> n< . .\n# # # # #", 15, 5, 9, 2, settings=MORALE)
    events = play(fight, orders.strike(1, 2), END_A)
    assert kinds(events)[-5:] == ["Struck", "Moved", "Turned", "Left", "Ended"]
    assert (who(fight, 2).gone, fight.view.progress.verdict.winner) == ((Fate.FLED, True), Side.A)


@pytest.mark.parametrize("row", ["# a> n< #", ". a> n< #"], ids=["walled in", "barred"])
def test_the_cornered_yield(row):
    fight = against_computer(f"# # # #\n{row}\n# # # #", 15, 5, 9, settings=MORALE)
    play(fight, orders.strike(1, 2), END_A)
    assert who(fight, 2).gone.fate is Fate.YIELDED
