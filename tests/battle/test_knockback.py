from fractions import Fraction

import pytest

from gambeson.battle.actions.trip import JUST_ROSE
from gambeson.battle.choice import DECLINE, Asking
from gambeson.battle.commands import Answer, EndTurn, Move
from gambeson.battle.events import Fell, Harmed, Left
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.field.knockback import Ending
from gambeson.rules.sheet import Size
from tests import orders
from tests.drawn import battle, kinds, only, sheet

SHOVE = orders.shove(1, 2)
TRIP = orders.trip(1, 2)
WIN = (20, 1)


@pytest.mark.parametrize(
    ("picture", "faces", "expected"),
    [
        ("a> n< .", (), ["Pushed"]),
        ("a> n< #", (1,), ["Collided", "Harmed"]),
        ("a> n<", (1,), ["Collided", "Harmed"]),
        ("a> n< .1", (1,), ["Collided", "Harmed"]),
        ("a> n< o< .", (1, 1), ["Collided", "Harmed", "Harmed", "Pushed"]),
        ("a> n< !", (1,), ["Pushed", "Harmed"]),
        (".1a> .1n< /", (), ["Pushed"]),
        (".1a> .1n< .", (), ["Fell", "Floored", "Harmed"]),
        ("a> n< _", (12,), ["Saved", "Floored"]),
        (
            "a> n< _",
            (11, 10),
            ["Saved", "Plunged", "Left", "ConditionChanged", "Saved", "ConditionChanged", "Ended"],
        ),
    ],
)
def test_where_a_shove_leads(picture, faces, expected):
    assert kinds(battle(picture, *WIN, *faces).execute(SHOVE)) == ["Contested", *expected]


def test_a_tie_goes_to_the_defender():
    assert kinds(battle("a> n< .", 10, 10).execute(SHOVE)) == ["Contested"]


def test_falling_on_someone_hurts_both_and_shares_no_cell():
    fight = battle(".2a> .2n< o< .", *WIN, 3, 4)
    events = fight.execute(SHOVE)
    assert only(events, Fell).end == (3, 0)
    assert [(each.fighter, each.outcome.damage) for each in events if isinstance(each, Harmed)] == [
        (2, 3),
        (3, 4),
    ]


def test_a_bad_landing_puts_out_under_two_rolls():
    events = battle(".3a> .3n< .", *WIN, 1, 1, 1, 7, 10, 10, rule="two-rolls").execute(SHOVE)
    assert only(events, Left).fighter == 2


def test_the_forecast_says_where_a_shove_leads_and_how_likely():
    view = battle("a> n< _").view
    shove = orders.forecast_of(view, orders.shove(1, 2))
    assert (shove.landing.ending, shove.succeeds) == (Ending.CHASM, Fraction(19, 40))
    assert shove.out == Fraction(19, 40) * Fraction(11, 20)


def test_size_counts_and_two_sizes_are_too_many():
    small = sheet(size=Size.SMALL)
    view = battle("a> n< .", sheets={"a": small}).view
    assert orders.forecast_of(view, orders.shove(1, 2)).contest.resist == 3
    assert (
        check(battle("a> n< .", sheets={"a": small, "n": sheet(size=Size.LARGE)}).view, SHOVE)
        is Refusal.TOO_LARGE
    )


def test_the_tripped_must_stand_and_cannot_be_tripped_again_at_once():
    fight = battle("a> n< .", *WIN)
    fight.execute(TRIP)
    fight.execute(EndTurn(Side.A))
    assert check(fight.view, Move(2, (2, 0))) is check(fight.view, orders.strike(2, 1)) is Refusal.PRONE
    fight.execute(orders.stand(2))
    assert check(fight.view, orders.strike(2, 1)) is Refusal.ACTED
    fight.execute(EndTurn(Side.B))
    assert check(fight.view, TRIP) is JUST_ROSE
    fight.execute(EndTurn(Side.A))
    fight.execute(EndTurn(Side.B))
    assert check(fight.view, TRIP) is None


def test_the_defender_chooses_and_may_drive_the_attacker_back():
    fight = battle(". a> n<", 5, 15, rule="opposed")
    fight.execute(orders.strike(1, 2))
    choice = fight.view.progress.choice
    assert (choice.asking, fight.view.decider, choice.options) == (Asking.DEFENSE, Side.B, ("parry", "dodge"))
    assert check(fight.view, EndTurn(Side.A)) is Refusal.CHOICE_PENDING
    assert check(fight.view, Answer("block")) is Refusal.NO_SUCH_OPTION
    fight.execute(Answer("parry"))
    assert (fight.view.decider, fight.view.progress.choice.options) == (Side.B, ("drive back", DECLINE))
    assert kinds(fight.execute(Answer("drive back"))) == ["Chose", "Pushed"]
    assert (fight.view.fighters[1].cell, fight.view.decider) == ((0, 0), Side.A)
