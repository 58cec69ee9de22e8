import pytest

from gambeson.battle.commands import Move
from gambeson.battle.events import Acted, Harmed
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Reason
from gambeson.dice.notation import d
from gambeson.rules.sheet import Power
from tests import orders
from tests.battle.play import END_A, END_B, NO_MOVES, WIN, left, play, who
from tests.drawn import battle, kinds, only, sheet

HEALER = {"a": sheet(powers=(Power("heal", d(8)),))}
MAGE = {"a": sheet(powers=(Power("blast", d(12), range=3, radius=1),))}
DRAKE = {"a": sheet(powers=(Power("breath", d(6), range=3),))}
FLIER = sheet(traits=("flies", "grounded-when-struck"), armor="chain")


def harm(events):
    return [(each.fighter, each.outcome.damage) for each in events if isinstance(each, Harmed)]


def test_healing_restores_body_first_and_is_used_up():
    fight = battle("a> b> n<", 19, 12, 4, 3, rule="two-rolls", sheets=HEALER, first=Side.B)
    play(fight, orders.strike(3, 2), END_B, orders.heal(1, 2))
    assert left(fight, 2) == {"fight": 2, "body": 6}
    play(fight, END_A, END_B)
    assert check(fight.view, orders.heal(1, 2)) is Refusal.NO_POWER


@pytest.mark.parametrize(
    ("at", "refusal"),
    [(2, Refusal.NO_PATIENT), (4, Refusal.NO_PATIENT), (3, Refusal.NO_TARGET)],
    ids=["unhurt", "enemy", "diagonal"],
)
def test_a_healing_touch_needs_a_hurt_ally_beside_it(at, refusal):
    assert check(battle("a> b>\nn< c<", sheets=HEALER).view, orders.heal(1, at)) is refusal


def test_a_blast_hits_friend_and_foe_with_a_roll_and_a_save_each():
    fight = battle("a> . b> n< . o<", 7, 12, 6, 11, sheets=MAGE)
    assert [each.fighter.id for each in orders.preview_of(fight.view, orders.blast(1, (3, 0))).exposures] == [
        2,
        3,
    ]
    assert not harm(play(fight, orders.blast(1, (3, 0)))) and not who(fight, 1).can_act
    assert harm(play(fight, END_A, END_B)) == [(2, 3), (3, 6)]


@pytest.mark.parametrize(("picture", "at"), [("a> . . . n<", (4, 0)), ("a> # n<", (2, 0))])
def test_a_blast_needs_range_and_a_line(picture, at):
    assert check(battle(picture, sheets=MAGE).view, orders.blast(1, at)) is Refusal.NO_TARGET


def test_a_blast_that_fells_everyone_is_a_draw():
    fight = battle("a> n<", 12, 1, 12, 1, 10, 10, sheets=MAGE)
    play(fight, orders.blast(1, (1, 0)), END_A, END_B)
    assert (fight.view.progress.verdict.winner, fight.view.progress.verdict.reason) == (None, Reason.ALL_DOWN)


def test_breath_runs_along_a_line_and_stops_at_a_wall():
    fight = battle("a> n< o< p< q<\n. . . . .", 2, 1, 3, 1, 4, 1, sheets=DRAKE)
    assert check(fight.view, orders.breath(1, (1, 1))) is Refusal.NO_TARGET
    assert harm(play(fight, orders.breath(1, (1, 0)), END_A, END_B)) == [(2, 2), (3, 3), (4, 4)]
    walled = battle("a> . # n<", sheets=DRAKE, settings=NO_MOVES)
    assert only(play(walled, orders.breath(1, (1, 0))), Acted).cells == ((1, 0),)


def test_a_flier_ignores_the_ground_but_ends_on_it():
    fight = battle("a> _ ~ ! .4 . . n<", sheets={"a": FLIER})
    assert check(fight.view, Move(1, (1, 0))) is Refusal.UNREACHABLE
    assert kinds(play(fight, Move(1, (5, 0)))) == ["Moved"]


@pytest.mark.parametrize(("beyond", "expected"), [("_", []), (".", ["Pushed"]), ("!", ["Pushed"])])
def test_a_flier_is_not_shoved_to_its_fall(beyond, expected):
    fight = battle(f".3a> .3n< {beyond}", *WIN, sheets={"n": FLIER})
    assert kinds(play(fight, orders.shove(1, 2))) == ["Contested", *expected]


def test_a_struck_sprite_is_grounded_for_its_next_turn_only():
    fight = battle("a> n< _ .", 12, rule="complex-defense", sheets={"n": FLIER})
    play(fight, orders.strike(1, 2), END_A)
    assert check(fight.view, Move(2, (3, 0))) is Refusal.UNREACHABLE
    play(fight, END_B, END_A)
    assert check(fight.view, Move(2, (3, 0))) is None


def test_a_sprite_struck_as_it_leaves_finishes_its_flight_and_is_grounded_next_turn():
    fight = battle("a> n< _ .", 12, rule="complex-defense", sheets={"n": FLIER}, first=Side.B)
    play(fight, Move(2, (3, 0)), END_B, END_A)
    assert (who(fight, 2).cell, who(fight, 2).flying) == ((3, 0), False)
    play(fight, END_B)
    assert who(fight, 2).flying
