import pytest

from gambeson.battle.commands import EndTurn, Move
from gambeson.battle.events import Struck
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.rules.catalog import find_rule
from gambeson.rules.weapons import Band
from tests import orders
from tests.drawn import battle, kinds, only, sheet

ARCHER = {"a": sheet("shortbow")}


def modifiers(fight, target=None):
    view = fight.view
    found = orders.forecast_of(view, orders.strike(1, target or max(view.fighters))).modifiers
    return {each.label: each.m or each.edge for each in found}


def test_a_lone_attacker_is_met_face_on():
    fight = battle("a> n^", 2)
    assert modifiers(fight) == {}
    assert kinds(fight.execute(orders.strike(1, 2))) == ["Turned", "Struck"]


def test_a_flank_is_earned_by_a_pair():
    assert modifiers(battle(". bv\na> n^")) == {"Flank": 1}


def test_a_back_turned_is_struck_before_it_turns():
    fight = battle("a> . n>", 2, sheets={"n": sheet(shield=True)})
    fight.execute(Move(1, (1, 0)))
    assert modifiers(fight) == {"Rear, no shield": 2}
    assert kinds(fight.execute(orders.strike(1, 2))) == ["Struck", "Turned"]
    assert fight.view.fighters[2].facing is Facing.WEST


def test_running_a_circle_earns_nothing():
    fight = battle("a> . .\n. n^ .\n. . .")
    fight.execute(Move(1, (1, 2)))
    assert modifiers(fight) == {}


def test_height_and_cover_are_listed_and_can_be_tuned():
    assert modifiers(battle('.1a> "n<')) == {"Higher ground": 1, "Cover": -1}
    tuned = find_rule("classic", {"higher_ground": 3, "cover": 2})
    assert modifiers(battle('.1a> "n<', rule=tuned)) == {"Higher ground": 3, "Cover": -2}


@pytest.mark.parametrize(
    ("level", "cells", "band"),
    [(0, 3, Band.CLOSE), (0, 4, Band.MEDIUM), (1, 4, Band.CLOSE), (0, 10, Band.LONG)],
)
def test_range_bands_reach_farther_from_a_height(level, cells, band):
    view = battle(f".{level}a> {'. ' * (cells - 1)} n<", sheets=ARCHER).view
    assert orders.forecast_of(view, orders.strike(1, 2)).situation.band is band


def test_shooting_beside_an_enemy_cancels_close_range():
    fight = battle("a> n<", 2, sheets=ARCHER)
    assert modifiers(fight) == {"Close range": 1, "Enemy adjacent": -1}
    assert only(fight.execute(orders.strike(1, 2)), Struck).rolls[0].dropped == ()


@pytest.mark.parametrize(
    ("picture", "weapon", "refusal"),
    [
        ("a> . n<", "longsword", Refusal.OUT_OF_REACH),
        ("a> . n<", "spear", None),
        ("a> # n<", "spear", Refusal.NO_LINE),
        ("a> .\n. n<", "spear", Refusal.OUT_OF_REACH),
        ("a> .2n<", "longsword", Refusal.OUT_OF_REACH),
        (f"a> {'. ' * 10} n<", "shortbow", Refusal.OUT_OF_RANGE),
    ],
)
def test_reach(picture, weapon, refusal):
    assert check(battle(picture, sheets={"a": sheet(weapon)}).view, orders.strike(1, 2)) is refusal


def test_a_move_comes_before_the_action_or_after_it():
    before = battle("a> . . n> .", 2)
    before.execute(Move(1, (1, 0)))
    before.execute(Move(1, (2, 0)))
    before.execute(orders.strike(1, 2))
    assert check(before.view, Move(1, (1, 0))) is Refusal.MOVED
    after = battle(". a> . n<", 2, 2, sheets=ARCHER)
    after.execute(orders.strike(1, 2))
    assert check(after.view, orders.strike(1, 2)) is Refusal.ACTED
    assert check(after.view, Move(1, (0, 0))) is None


def test_a_turn_ended_twice_does_not_end_the_next():
    fight = battle("a> . n<")
    fight.execute(EndTurn(Side.A))
    assert check(fight.view, EndTurn(Side.A)) is Refusal.NOT_YOUR_TURN
