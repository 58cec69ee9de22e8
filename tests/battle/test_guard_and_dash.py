import pytest

from gambeson.ai import finish, make_player
from gambeson.battle.commands import Move
from gambeson.battle.legality import check
from gambeson.battle.moving import pinned_cells
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.match.match import Match
from gambeson.rules.sheet import Size
from tests import orders
from tests.battle.play import END_A, END_B, left, play, who
from tests.drawn import battle, sheet

FAR = "a> " + ". " * 24 + "n<"


def edges(fight, attacker):
    return [
        each.label
        for each in orders.forecast_of(fight.view, orders.strike(attacker, 1)).modifiers
        if each.edge
    ]


def test_a_guard_hinders_blows_from_the_front_only_and_pins_both_sides_until_its_next_turn():
    fight = battle(". ov .\n. a> n<\n. . .")
    play(fight, orders.guard(1), END_A)
    assert (edges(fight, 2), edges(fight, 3)) == (["On guard"], [])
    assert pinned_cells(fight.view, Side.A) == {(2, 1), (1, 0), (1, 2)}
    play(fight, END_B)
    assert pinned_cells(fight.view, Side.A) == {(2, 1)}


@pytest.mark.parametrize("first", [(), (Move(1, (5, 0)),)])
def test_a_dash_is_a_second_move_in_place_of_the_action(first):
    fight = battle(FAR)
    play(fight, *first, orders.dash(1))
    assert check(fight.view, Move(1, (11, 0))) is Refusal.UNREACHABLE
    play(fight, Move(1, (10, 0)))
    assert not who(fight, 1).can_act


def test_the_ai_dashes_from_afar_and_guards_where_it_can_be_reached():
    assert finish(make_player("normal", 0).think(battle(FAR).view))[0] == orders.dash(1)
    fight = battle("a> . . . . . . . n<", seed=0, sheets=dict.fromkeys("an", sheet(moves=())))
    match = Match(fight, {side: make_player("normal", 0) for side in Side})
    match.play_out()
    assert orders.guard(1) in fight.commands


def test_one_who_regenerates_regains_a_tenth_at_the_start_of_its_turn():
    troll = sheet(size=Size.HUGE, traits=("regenerates",))
    fight = battle("a> n<", 15, 5, sheets={"n": troll})
    play(fight, orders.strike(1, 2))
    assert left(fight, 2) == {"hp": 22}
    play(fight, END_A)
    assert left(fight, 2) == {"hp": 24}


@pytest.mark.parametrize(("face", "injuries"), [(8, 1), (9, 0)])
def test_where_a_tenth_is_less_than_a_point_it_is_the_chance_of_one(face, injuries):
    fight = battle("a> n<", 20, 12, face, rule="no-hit-points", sheets={"n": sheet(traits=("regenerates",))})
    play(fight, orders.strike(1, 2), END_A)
    assert left(fight, 2) == {"injuries": injuries}
