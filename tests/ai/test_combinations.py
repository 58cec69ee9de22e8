"""Set positions with one right combination, or one right answer to a move."""

import pytest

from gambeson.ai import finish, make_player
from gambeson.ai.pools import with_dice
from gambeson.battle import events as ev
from gambeson.battle.attack import NO_ATTACK_DICE
from gambeson.battle.commands import Divide, EndTurn, Use
from gambeson.battle.legality import check
from gambeson.battle.power import pending_marks
from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.dice.notation import d
from gambeson.rules.sheet import Power, Size
from tests.ai.test_hard import whole_turn
from tests.drawn import battle, sheet

VETERAN = sheet("greatsword", "plate", level=12, strength=5, dex=5, moves=())


def happened(fight, kind):
    return [event for event in fight.events if isinstance(event, kind)]


def test_one_pins_so_that_the_others_shove_is_certain():
    picture = """
        .a> .   .   .
        .   .   .n< _
        .   .b> .   .
    """
    fight = whole_turn(battle(picture, seed=1, sheets={"n": VETERAN}))
    [shove] = happened(fight, ev.Contested)
    assert (shove.intent, shove.won, shove.rolls) == ("shove", True, ())


def test_an_axe_hooks_so_that_a_dagger_finds_the_gap():
    picture = """
        #   #   #
        .a> .n< .b<
        #   #   #
    """
    sheets = {
        "a": sheet("dagger"),
        "b": sheet("handaxe"),
        "n": sheet("claws", "plate", level=12, size=Size.LARGE),
    }
    fight = whole_turn(battle(picture, seed=1, sheets=sheets))
    assert [each.action for each in happened(fight, ev.Struck)] == ["hook", "backstab"]


@pytest.mark.parametrize("seed", range(3))
def test_it_goes_round_a_braced_spear(seed):
    picture = """
        .   . . . .
        .   . . . .
        .a> . . . .n<
        .   . . . .
        .   . . . .
    """
    fight = battle(picture, seed=seed, sheets={"a": sheet(speed=8), "n": sheet("spear")}, first=Side.B)
    fight.execute(Use(2, "brace"))
    fight.execute(EndTurn(Side.B))
    assert "brace" not in [each.action for each in happened(whole_turn(fight), ev.Struck)]
    assert happened(fight, ev.Moved)


def test_it_leaves_a_marked_blast():
    picture = """
        . .   . . . . . . . .
        . .a> . . . . . . . .n<
        . .b> . . . . . . . .
    """
    sage = sheet("dagger", powers=(Power("blast", d(8, 4), range=9, radius=1, uses=1),))
    fight = battle(picture, seed=1, sheets={"a": sheet("longbow"), "n": sage}, first=Side.B)
    fight.execute(Use(3, "blast", (1, 1)))
    fight.execute(EndTurn(Side.B))
    [mark] = pending_marks(fight.view)
    assert not {each.cell for each in whole_turn(fight).view.squad(Side.A)} & set(mark.what.cells)


def test_normal_stands_in_the_gate_that_a_runner_is_about_to_reach():
    picture = """
        . .a> . . . . .
        . .   . . . . .
        . .   . . . . .n<
    """
    gate = Zone(cells=((0, 0),), side=Side.B)
    fight = battle(picture, seed=1, goal=Goal.REACH, zones=(gate,))
    fight.execute(finish(make_player("normal", 0).think(fight.view))[0])
    assert fight.view.fighters[1].cell == (0, 0)


def test_a_move_takes_attack_dice_of_a_pool_as_a_strike_does():
    fight = battle(".a> .n< _", rule="dice-pool", seed=1, sheets={"a": sheet(shield=True)})
    bash = Use(1, "bash", 2)
    fight.execute(Divide(1, 0))
    assert check(fight.view, bash) == NO_ATTACK_DICE
    division, use = finish(with_dice(fight.view, fight.view.fighters[1], (bash,)))
    assert division.attack > 0
    assert use == bash
