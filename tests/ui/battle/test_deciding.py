"""Turns, choices and rules, with two people at one keyboard."""

import pytest

from gambeson.battle import events as ev
from gambeson.battle.choice import Asking
from gambeson.battle.commands import Answer, EndTurn
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.rules.catalog import STARTERS
from gambeson.ui.battle.action_keys import OPTION_KEYS
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.dialogs.rule_picker import RulePicker
from gambeson.ui.kit.keys import Input
from gambeson.ui.words.choices import option_label
from gambeson.ui.words.phrases import percent
from tests.drawn import sheet
from tests.orders import forecast_of, strike

TOE_TO_TOE = """
    .  .    .    .
    .  .a>  .n<  .
    .  .    .    .
"""


def test_a_double_click_ends_one_turn(seat):
    seat.open(TOE_TO_TOE)
    seat.click("End turn")
    seat.double_click("End turn")
    seat.ready()
    assert seat.battle.commands == [EndTurn(Side.A)]
    seat.end_turn()
    assert seat.battle.commands == [EndTurn(Side.A), EndTurn(Side.B)]


def test_a_key_that_bounces_or_is_held_ends_one_turn(seat):
    seat.open(TOE_TO_TOE)
    seat.press(Input.END_TURN, Input.END_TURN)
    for _ in range(20):
        seat.hold(Input.END_TURN)
        seat.wait(0.1)
    assert seat.battle.commands == [EndTurn(Side.A)]


def test_haste_does_not_answer_the_other_players_choice(seat):
    seat.open(TOE_TO_TOE, "opposed")
    seat.press(Input.ATTACK, Input.CONFIRM, Input.CONFIRM, Input.ATTACK, Input.MOVE)
    assert seat.battle.commands == [strike(1, 2)]
    assert "Orange decides" in seat.labels()

    seat.ready()
    seat.double_click("Dodge")
    seat.ready()
    assert seat.battle.commands == [strike(1, 2), Answer("dodge")]


def test_a_defense_shows_its_exact_chance_of_being_hurt(seat):
    seat.open(TOE_TO_TOE, "opposed")
    odds = forecast_of(seat.battle.view, strike(1, 2))
    seat.click(seat.at((2, 1)))
    seat.ready()
    shown = seat.widget(odds.defense.capitalize()).consequence
    assert shown.startswith(f"Hurt {percent(sum(odds.damage.values()))}")


def test_the_rule_is_swapped_by_key_by_pill_and_from_the_picker(seat):
    seat.open(TOE_TO_TOE)
    first = seat.battle.view.rule(Side.A)
    seat.press(Input.NEXT_RULE)
    second = seat.battle.view.rule(Side.B)
    assert second is not first
    assert seat.widget("Armor rule").text == second.name
    seat.hover(seat.at((2, 1)))
    assert seat.planner.plan.target.combatant.rule is second

    seat.click("Armor rule: previous")
    assert seat.battle.view.progress.rules == (first, first)
    seat.press(Input.PICK_RULE)
    assert isinstance(seat.scene, RulePicker)
    seat.press(Input.CURSOR_DOWN, Input.CONFIRM)
    assert [each.id for each in seat.battle.view.progress.rules] == [STARTERS[1]] * 2


def test_a_swap_waits_for_a_pending_choice(seat):
    seat.open(TOE_TO_TOE, "opposed")
    seat.click(seat.at((2, 1)))
    seat.press(Input.NEXT_RULE)
    assert not seat.happened(ev.RulesChanged)
    while seat.battle.view.progress.choice:
        seat.ready()
        seat.press(Input.MOVE)
    seat.ready()
    assert len(seat.happened(ev.RulesChanged)) == 1


def test_a_prompt_does_not_hide_the_fighters_it_is_about(seat):
    seat.open(". . . . . \n" * 4 + ". . . .a> .n<", "opposed")
    seat.press(Input.ATTACK, Input.CONFIRM)
    seat.ready()
    assert seat.screen.stage.point((4, 4)).y < seat.widget("Orange decides").rect.top


def defenses_declared(seat):
    return [each.option for each in seat.happened(ev.Chose) if each.choice.asking is Asking.DEFENSE]


def attack_next_round(seat):
    while seat.battle.view.progress.choice:
        seat.click("Decline")
        seat.ready()
    seat.director.order(EndTurn(Side.A), EndTurn(Side.B), strike(1, 2))
    seat.ready()


def test_a_standing_defense_answers_until_it_is_switched_back(seat):
    seat.open(". a> n< .", "opposed", sheets={"n": sheet(level=9)})  # with no room to step aside
    seat.press(Input.ATTACK, Input.CONFIRM)
    seat.ready()
    seat.press(Input.REMEMBER)
    seat.click("Dodge")
    seat.ready()
    attack_next_round(seat)
    assert defenses_declared(seat) == ["dodge", "dodge"]

    seat.click("Orange’s defense: always dodge")
    attack_next_round(seat)
    best = seat.battle.view.progress.choice.options[0]
    seat.click("Always best")
    seat.ready()
    attack_next_round(seat)
    assert defenses_declared(seat)[2:] == [best, best]
    assert "Blue’s defense: ask" in seat.labels()


def test_a_rematch_keeps_the_rules_in_force_at_the_end(seat):
    seat.open(TOE_TO_TOE, mode="watch")
    seat.press(Input.NEXT_RULE)
    rules = seat.director.rules
    assert rules != seat.screen.match.rules
    seat.until(lambda: isinstance(seat.scene, ResultScene))
    seat.settle()
    seat.click("Rematch")
    assert seat.scene.battle.view.progress.rules == rules


@pytest.mark.parametrize("how", ["button", "cell", "digit", "cursor"])
def test_a_push_goes_the_way_that_is_chosen(seat, how):
    seat.open(TOE_TO_TOE, "dice-pool-effects", sheets={"a": sheet(level=7), "n": sheet(level=3)})
    seat.press(Input.ATTACK, Input.CONFIRM)
    seat.ready()
    seat.click("Push aside")
    seat.ready()
    choice = seat.battle.view.progress.choice
    if how == "button":
        seat.click(option_label(choice, "south"))
    elif how == "cell":
        seat.click(seat.at((2, 2)))
    elif how == "digit":
        seat.press(OPTION_KEYS[choice.options.index("south")])
    else:
        seat.hover(seat.at((1, 2)))
        seat.press(Input.CURSOR_RIGHT, Input.CONFIRM)
    assert seat.fighter(2).cell == (2, 2)


def test_the_winner_of_a_duel_of_minds_may_show_mercy(seat):
    seat.open(TOE_TO_TOE, "battle-in-the-mind")
    seat.press(Input.ATTACK, Input.CONFIRM)
    seat.ready()
    loser = seat.battle.view.progress.choice.other
    seat.click("Spare")
    assert seat.fighter(loser).gone.fate is Fate.YIELDED
