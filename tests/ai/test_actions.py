"""The computer uses what each rule and sheet gives it."""

import pytest

from gambeson.ai import finish, make_player
from gambeson.battle.commands import Answer, Divide, EndTurn, Use
from gambeson.battle.scenario import Side
from gambeson.dice.notation import d
from gambeson.rules.sheet import Calling, Power
from tests import orders
from tests.drawn import battle, sheet

FIREBALL = sheet("club", powers=(Power("blast", d(8, 4), range=6, radius=1),))


def plan(fight):
    return finish(make_player("normal", 0).think(fight.view))


def test_it_blasts_a_crowd_and_spares_its_friends():
    fight = battle("a> . . . . n< . .\n. . . . o< . p< b<", sheets={"a": FIREBALL}, seed=0)
    fight.execute(orders.disarm(2, 5))
    blast = plan(fight)[-1]
    assert blast.action == "blast"
    assert blast.target in ((5, 1), (5, 0), (4, 0), (4, 1))


def test_it_breathes_along_a_line_of_enemies():
    dragon = sheet("claws", powers=(Power("breath", d(6, 4), range=4),))
    assert plan(battle("a> n< o< p<", sheets={"a": dragon}))[-1].action == "breath"


def test_it_heals_a_friend_who_is_badly_hurt():
    healer = sheet(powers=(Power("heal", d(6, 2)),))
    fight = battle("a> . b> _ . n<", 15, 15, 8, sheets={"a": healer, "n": sheet("longbow")}, first=Side.B)
    fight.execute(orders.strike(3, 2))
    fight.execute(EndTurn(Side.B))
    while not isinstance((step := plan(fight))[-1], Use | EndTurn):
        for command in step:
            fight.execute(command)
    assert step[-1] == orders.heal(1, 2)


def test_it_fetches_a_weapon_that_it_has_lost():
    fight = battle(
        ". a> n<", 20, 1, first=Side.B, sheets={"a": sheet("greataxe", level=5)}, settings=(("moves", False),)
    )
    fight.execute(orders.disarm(2, 1))
    fight.execute(EndTurn(Side.B))
    commands = plan(fight)
    assert orders.pick_up(1) in commands
    assert commands[-1] == orders.strike(1, 2)


def test_a_strong_archer_with_no_way_out_draws_its_dagger():
    fight = battle("a> n<", sheets={"a": sheet("shortbow", strength=4)})
    assert plan(fight) == [orders.swap(1), orders.strike(1, 2)]


def test_with_nobody_to_strike_it_puts_its_whole_pool_on_defense():
    assert plan(battle("a> . . . . . . . . n<", rule="dice-pool"))[0] == Divide(1, 0)


def test_it_holds_no_dice_back_against_an_archer():
    fight = battle("a> n<", rule="dice-pool", sheets={"n": sheet("shortbow", "chain", level=3)})
    assert plan(fight)[0] == Divide(1, 4)


@pytest.mark.parametrize(
    ("victor", "answer"),
    [({}, "spare"), ({"traits": ("angry",)}, "decline"), ({"calling": Calling.MONSTER}, "decline")],
)
def test_mercy_is_a_matter_of_character(victor, answer):
    fight = battle("a> n<", rule="battle-in-the-mind", sheets={"a": sheet(level=5, **victor)})
    fight.execute(orders.strike(1, 2))
    assert plan(fight) == [Answer(answer)]


def test_it_starts_no_duel_of_minds_that_it_must_lose():
    fight = battle("a> n<", rule="battle-in-the-mind", sheets={"n": sheet(level=5)})
    assert orders.strike(1, 2) not in plan(fight)


def test_it_pushes_aside_towards_the_chasm():
    fight = battle("a> n< .\n. _ .", 5, 5, 1, 1, 1, rule="dice-pool-effects")
    fight.execute(orders.strike(1, 2))
    assert plan(fight) == [Answer("push aside")]
    fight.execute(Answer("push aside"))
    assert plan(fight) == [Answer("south")]
