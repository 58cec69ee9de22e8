"""Battles from the first turn to the result, through posted events alone."""

import pytest

from gambeson.ai import make_player
from gambeson.battle import events as ev
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Reason
from gambeson.field.geometry import steps_between
from gambeson.match.match import Match
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.kit.keys import Input
from gambeson.ui.words.choices import option_label
from tests.drawn import sheet

FIELD = """
    .    .  .  .  .    .
    .a>  .  .  .  .    .n<
    .    .  "  .  .    .
    .    .  .  .  .    .
    .b>  .  .  .  .o<  .
"""
SHEETS = {"a": sheet(shield=True), "b": sheet("shortbow"), "o": sheet("spear")}


def nearest_to_enemy(seat):
    prospects = seat.planner.prospects
    enemies = prospects.view.squad(prospects.fighter.side.enemy)
    return min(prospects.routes, key=lambda cell: min(steps_between(cell, each.cell) for each in enemies))


def act_by_mouse(seat):
    if seat.planner.caution:
        seat.click(seat.planner.caution.go_on)
        return
    if choice := seat.battle.view.progress.choice:
        seat.click(option_label(choice, choice.options[0]))
        return
    for fighter in seat.planner.idle_fighters():
        seat.click(f"Fighter {fighter.id}")
        if fighter.prone:
            seat.click("Stand")
            return
        if targets := seat.planner.targets:
            seat.click(seat.at(next(iter(targets))))
            return
    seat.end_turn()


def act_by_keyboard(seat):
    if seat.planner.caution:
        seat.press(Input.CONFIRM)
        return
    if seat.battle.view.progress.choice:
        seat.press(Input.MOVE)
        return
    for _ in seat.planner.idle_fighters():
        fighter = seat.planner.selected
        if fighter.prone:
            seat.press(Input.WITHDRAW)
            return
        if seat.planner.targets:
            seat.press(Input.ATTACK, Input.CONFIRM)
            return
        if fighter.can_act and (goal := nearest_to_enemy(seat)) != fighter.cell:
            steer(seat, goal)
            seat.press(Input.CONFIRM)
            return
        seat.press(Input.NEXT_FIGHTER)
    seat.press(Input.END_TURN)


def steer(seat, goal):
    x, y = seat.planner.cursor or seat.planner.selected.cell
    seat.press(*[Input.CURSOR_RIGHT if goal[0] > x else Input.CURSOR_LEFT] * abs(goal[0] - x))
    seat.press(*[Input.CURSOR_DOWN if goal[1] > y else Input.CURSOR_UP] * abs(goal[1] - y))


@pytest.mark.parametrize(
    ("mode", "rule", "act"),
    [
        ("solo", "classic", act_by_mouse),
        ("solo", "opposed", act_by_keyboard),
        ("hotseat", "opposed", act_by_mouse),
        ("hotseat", "wound-reduction", act_by_keyboard),
    ],
)
def test_people_play_to_the_result(seat, mode, rule, act):
    seat.open(FIELD, rule, mode, sheets=SHEETS)
    for step in range(400):
        if seat.director.over:
            break
        act(seat)
        if step % 10 == 0:
            seat.wait(0.3)
            seat.screenshot()
        seat.ready()
    assert isinstance(seat.scene, ResultScene)
    assert seat.battle.view.progress.verdict.reason is Reason.DEFEAT
    assert {seat.fighter(blow.attacker).side for blow in seat.happened(ev.Struck)} == set(Side)
    assert len(seat.director.log) == len(seat.battle.events)


@pytest.mark.parametrize("rule", ["two-rolls", "opposed"])
def test_a_watched_battle_is_the_one_that_is_fought_with_no_window(seat, rule):
    seat.open(FIELD, rule, "watch", sheets=SHEETS)
    seat.click("1×")
    seat.click("2×")
    seat.until(lambda: isinstance(seat.scene, ResultScene))
    match = seat.screen.match
    unseen = match.battle()
    Match(unseen, {side: make_player("normal", match.seed) for side in Side}).play_out()
    assert seat.battle.events == unseen.events

    seat.settle()
    seat.press(Input.CANCEL)
    assert seat.scene is seat.screen
    seat.screenshot()
    seat.press(Input.CANCEL)
    assert isinstance(seat.scene, ResultScene)


def test_a_watched_battle_can_be_paused_and_given_another_rule(seat):
    seat.open(FIELD, "opposed", "watch", sheets=SHEETS)
    seat.until(lambda: seat.happened(ev.Struck))
    seat.click("Pause")
    seat.settle()
    commands = len(seat.battle.commands)
    seat.wait(3)
    assert len(seat.battle.commands) == commands

    seat.press(Input.NEXT_RULE)
    assert seat.battle.view.rule(Side.B).id != "opposed"
    seat.press(Input.CONFIRM)
    seat.until(lambda: isinstance(seat.scene, ResultScene))
