"""What pointing shows, and what a click then does."""

import pygame
import pytest

from gambeson.battle import events as ev
from gambeson.battle.commands import EndTurn, Move, Use
from gambeson.battle.refusals import Refusal
from gambeson.field.geometry import Facing
from gambeson.field.knockback import Ending
from gambeson.ui.dialogs.pause import PauseMenu
from gambeson.ui.hud.forecast import ForecastPanel
from gambeson.ui.kit.keys import Input
from tests.drawn import sheet
from tests.orders import forecast_of, shove, strike

KNOLL = """
    .    .  .1   .
    .a>  .  .n<  .
    .    .  .    .
    .b>  .  .    .
"""
LEDGE = """
    .2a>  .  .
    .2    .  .n<
"""


def test_the_forecast_shown_is_from_where_the_fighter_would_stand(seat, monkeypatch):
    shown = []
    monkeypatch.setattr(ForecastPanel, "draw", lambda *given: shown.append(given[6]) or pygame.FRect())
    seat.open(KNOLL)
    seat.hover(seat.at((2, 1)))
    seat.screenshot()
    assert [modifier.label for modifier in shown[-1].modifiers] == ["Higher ground"]

    seat.click(seat.at((2, 1)))
    assert shown[-1] == forecast_of(seat.battle.view, strike(1, 3))
    seat.ready()
    assert seat.battle.commands == [Move(1, (2, 0)), strike(1, 3)]
    assert seat.happened(ev.Struck)[0].situation == shown[-1].situation


def test_the_cell_last_hovered_is_the_one_to_attack_from(seat):
    seat.open(KNOLL)
    seat.hover(seat.at((2, 2)))
    seat.hover(seat.at((2, 1)))
    assert seat.planner.plan.fighter.cell == (2, 2)


def test_a_key_steps_through_every_cell_to_attack_from(seat):
    seat.open(KNOLL)
    seat.press(Input.ATTACK)
    offered = []
    for _ in seat.planner.standpoints:
        offered.append(seat.planner.plan.fighter.cell)
        seat.press(Input.MOVE)
    assert offered == seat.planner.standpoints
    assert len(offered) >= 3


def test_an_archer_stays_put_unless_the_pointer_rests_on_another_cell(seat):
    seat.open(KNOLL, sheets={"a": sheet("shortbow")})
    seat.hover(seat.at((2, 2)))
    seat.hover(seat.at((2, 1)))
    assert seat.planner.plan.commands == [strike(1, 3)]
    seat.hover(seat.at((1, 3)))
    seat.wait(0.5)
    seat.hover(seat.at((2, 1)))
    assert seat.planner.plan.commands == [Move(1, (1, 3)), strike(1, 3)]


def test_a_shove_is_planned_from_the_side_that_sends_the_target_over_the_edge(seat):
    seat.open(".a> . . \n . .n< . \n . _ .")
    seat.click("Shove")
    seat.hover(seat.at((1, 1)))
    seat.screenshot()
    assert seat.planner.plan.commands == [Move(1, (1, 0)), shove(1, 2)]
    assert seat.planner.plan.forecast.landing.ending is Ending.CHASM


def test_leaving_a_pinned_cell_warns_of_the_free_attack_until_the_fighter_withdraws(seat):
    seat.open(". . . \n .n> .a< . \n . . .")
    seat.hover(seat.at((2, 2)))
    assert [enemy.id for enemy in seat.planner.plan.provoked] == [2]
    seat.press(Input.WITHDRAW)
    seat.ready()
    assert seat.planner.plan.provoked == ()


@pytest.mark.parametrize(("hp", "sent"), [(99, [Move, Use]), (1, [Move])])
def test_a_planned_attack_follows_a_free_attack_only_if_the_fighter_is_still_up(seat, hp, sent):
    sheets = {
        "a": sheet(numbers={"classic": {"hp": hp, "ac": 1}}),
        "n": sheet(numbers={"classic": {"attack": 20}}),
    }
    seat.open(".n> .a< . \n . . . \n .b> . .o^", sheets=sheets)
    seat.click(seat.at((2, 2)))
    assert "be attacked by" in seat.planner.caution.warning
    assert not seat.battle.commands
    seat.click("Go anyway")
    seat.ready()
    assert seat.happened(ev.Struck)[0].situation.free
    assert [type(command) for command in seat.battle.commands] == sent
    assert not seat.planner.selected.gone


def test_an_attack_by_way_of_a_trap_has_to_be_confirmed(seat):
    seat.open("a> ! . n<")
    seat.click(seat.at((3, 0)))
    assert seat.planner.caution.warning.endswith("would tread on 1 trap.")
    seat.press(Input.CANCEL)
    assert (seat.planner.caution, seat.battle.commands) == (None, [])


def test_ending_a_turn_asks_only_while_someone_is_unused(seat):
    seat.open("a> . . . . . . . . . n<")
    seat.press(Input.END_TURN)
    assert seat.planner.caution.warning.endswith("has yet to act.")
    seat.click("Go back")
    seat.click(seat.at((1, 0)))
    seat.ready()
    seat.press(Input.END_TURN)
    assert [type(command) for command in seat.battle.commands] == [Move, EndTurn]


def test_one_who_has_yet_to_act_comes_before_one_who_can_only_move(seat):
    seat.open("a> . \n b> n< \n c> .", sheets={"n": sheet(numbers={"classic": {"hp": 99}})})
    seat.director.order(strike(2, 4))
    seat.ready()
    seat.planner.select(seat.fighter(1))
    seat.press(Input.NEXT_FIGHTER)
    assert seat.planner.selected.id == 3


def test_a_leap_has_to_be_confirmed_and_a_double_click_does_not(seat):
    seat.open(LEDGE)
    seat.double_click(seat.at((1, 0)))
    assert "Leap" in seat.labels()
    seat.click(seat.at((1, 0)), pygame.BUTTON_RIGHT)
    assert "Leap" not in seat.labels()
    assert not seat.battle.commands

    seat.click(seat.at((1, 0)))
    seat.click("Leap")
    assert seat.battle.commands == [Move(1, (1, 0), leap=True)]


def test_a_move_can_be_undone_but_an_attack_cannot(seat):
    seat.open(KNOLL)
    seat.click(seat.at((1, 2)))
    seat.ready()
    seat.press(Input.NEXT_FIGHTER, Input.UNDO)
    assert seat.planner.selected.cell == seat.fighter(1).cell == (0, 1)
    assert len(seat.director.log) == len(seat.battle.events)

    seat.click(seat.at((2, 1)))
    seat.ready()
    seat.press(Input.UNDO)
    assert len(seat.battle.commands) == 2
    assert seat.widget("Undo").refusal


def test_the_next_fighter_is_selected_when_one_is_done(seat):
    seat.open(KNOLL)
    seat.hover(seat.at((1, 1)))
    seat.click(seat.at((2, 1)))
    seat.ready()
    assert seat.planner.selected.id == 2
    seat.click(seat.at(seat.fighter(1).cell))
    assert seat.widget("Strike").refusal == Refusal.ACTED


@pytest.mark.parametrize(("turns", "facing"), [(0, Facing.NORTH), (1, Facing.WEST)])
def test_an_arrow_key_faces_the_way_that_is_seen(seat, turns, facing):
    seat.open(KNOLL)
    seat.press(*[Input.ROTATE_RIGHT] * turns)
    seat.until(lambda: seat.screen.stage.camera.turn.quarters == turns)
    seat.press(Input.FACE, Input.CURSOR_UP)
    assert seat.fighter(1).facing is facing


def test_facing_by_mouse(seat):
    seat.open(KNOLL)
    seat.click("Face")
    seat.screenshot()
    seat.click(seat.at((0, 2)))
    assert seat.fighter(1).facing is Facing.SOUTH


def test_escape_steps_back_before_it_opens_the_menu(seat):
    seat.open(KNOLL)
    seat.press(Input.TRIP, Input.CANCEL)
    assert seat.scene is seat.screen
    seat.press(Input.CANCEL)
    assert isinstance(seat.scene, PauseMenu)


@pytest.mark.parametrize("button", [pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT])
def test_a_drag_pans_and_is_no_click(seat, button):
    seat.open(KNOLL)
    before, start = seat.screen.stage.camera.origin, seat.at((1, 2))
    seat.drag(start, (start[0] + 40, start[1]), button)
    assert seat.screen.stage.camera.origin == (before[0] + 40, before[1])
    assert seat.scene is seat.screen
    assert not seat.battle.commands
