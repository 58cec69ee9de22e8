"""Holding back, the footwork of each defense, and what is said before a duel of minds."""

import pytest

from gambeson.ai.answers import best_answer
from gambeson.battle import events as ev
from gambeson.battle.commands import Answer
from gambeson.battle.scenario import Side
from gambeson.match.standing_orders import BEST, StandingOrders, defenses_of
from gambeson.rules.situation import HOLD_BACK, USE_ARMOR
from gambeson.ui.words.choices import consequence
from gambeson.ui.words.prospects import prospects
from tests.battle.play import NO_MOVES, left, play, who
from tests.drawn import battle, only, sheet
from tests.orders import forecast_of, strike

BETWEEN = "a> n< b<"  # fighters 1, 3 and 2
OPEN = """
    .  .   .   .
    .  .a> .n< .
    .  .   .   .
"""


def beset(rule, *faces, picture=BETWEEN, first="dagger", later="greatsword", armor="chain", **fields):
    sheets = {"a": sheet(first), "b": sheet(later, strength=3), "n": sheet(armor=armor, level=5)}
    if first == later:
        sheets["a"] = sheets["b"]
    return battle(picture, *faces, rule=rule, sheets=sheets, **fields)


def asked(fight):
    play(fight, strike(1, max(fight.view.fighters)))
    return fight.view.progress.choice


@pytest.mark.parametrize(
    ("rule", "track", "faces"),
    [
        ("opposed", "defenses", (1,)),
        ("block", "blocks", (2,)),
        ("block-die", "blocks", (1, 1)),
        ("splinter", "suit", (2,)),
    ],
)
def test_holding_back_keeps_what_the_blow_would_have_used(rule, track, faces):
    fight = beset(rule, *faces)
    before = left(fight, 3)[track]
    assert asked(fight).options[-1] == HOLD_BACK
    struck = only(play(fight, Answer(HOLD_BACK)), ev.Struck)
    assert left(fight, 3)[track] == before
    assert struck.outcome.damage == (0 if rule == "opposed" else 2)


def test_using_armor_is_the_bare_rule():
    fight = beset("splinter")
    assert asked(fight).options == (USE_ARMOR, HOLD_BACK)
    assert consequence(fight.view, fight.view.progress.choice, USE_ARMOR) == "Unhurt, suit 2 to 1"
    play(fight, Answer(USE_ARMOR))
    assert left(fight, 3)["suit"] == 1


@pytest.mark.parametrize(
    "changes",
    [
        {"picture": "a> n<"},
        {"picture": "a> n< . . . . . . . . . . b<"},
        {"picture": "a> n< . . . . . . . . . . b<", "first": "greatsword"},
        {"armor": "plate"},  # a block for each of them
        {"settings": NO_MOVES},
    ],
)
def test_nobody_is_asked_where_holding_back_cannot_pay(changes):
    assert asked(beset("block", **changes)) is None


def test_nobody_is_asked_for_the_sake_of_a_lighter_blow_or_one_already_struck():
    fight = beset("block", 1)
    play(fight, strike(2, 3))
    assert fight.view.progress.choice is None
    fight = beset("block", armor="plate")
    play(fight, strike(2, 3))
    assert asked(fight) is None


def test_the_computer_keeps_its_block_for_the_heavy_blow():
    fight = beset("block")
    choice = asked(fight)
    assert best_answer(fight.view, choice) == HOLD_BACK


def test_a_standing_order_answers_for_armor():
    fight, orders = beset("splinter"), StandingOrders()
    choice = asked(fight)
    answers = []
    for _ in range(3):
        orders.step(fight.view, Side.B)
        answers.append((orders.of[Side.B], orders.answer(choice)))
    assert answers == [(BEST, USE_ARMOR), (HOLD_BACK, HOLD_BACK), ("ask", None)]
    assert defenses_of(beset("splinter", settings=NO_MOVES).view, Side.B) == []


def defended(defense, *faces, picture=OPEN, **fields):
    fight = battle(picture, *faces, rule="opposed", sheets={"n": sheet(shield=True)}, **fields)
    play(fight, strike(1, 2), Answer(defense))
    return fight


def test_of_the_defenses_that_win_only_a_parry_may_drive_back():
    assert defended("parry", 1, 20).view.progress.choice.side is Side.B
    assert not any(defended(each, 1, 20).view.progress.choice for each in ("block", "dodge"))


def test_a_block_that_loses_cannot_be_driven_back():
    assert defended("block", 20, 1, 1).view.progress.choice is None
    assert defended("parry", 20, 1, 1).view.progress.choice.side is Side.A


def test_a_dodge_steps_aside_where_there_is_room():
    assert who(defended("dodge", 1, 20), 2).cell in {(2, 0), (2, 2)}
    assert who(defended("dodge", 1, 20, picture="a> n<"), 2).cell == (1, 0)


@pytest.mark.parametrize("defense", ["parry", "block", "dodge"])
def test_without_moves_every_defense_is_alike(defense):
    fight = defended(defense, 1, 20, settings=NO_MOVES)
    assert (who(fight, 2).cell, fight.view.progress.choice.side) == ((2, 1), Side.B)


def test_the_forecast_tells_who_would_win_a_duel_and_who_prevents_it():
    def rows(picture):
        sheets = {"a": sheet(level=5)}
        view = battle(picture, rule="battle-in-the-mind", sheets=sheets).view
        return prospects(view, forecast_of(view, strike(1, 2)))

    assert rows("a> n< . . o<") == [("a wins the duel", "100%")]
    assert rows("a> n< . o<") == [("No duel: o is too near", ""), ("Alone, a would win", "100%")]
