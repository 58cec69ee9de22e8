"""The actions that only some fighters have, each by mouse and by keyboard."""

import pytest

from gambeson.battle import events as ev
from gambeson.battle.actions.pick_up import NOTHING_HERE
from gambeson.battle.commands import Divide, EndTurn, Move, Use
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.dice.notation import d
from gambeson.rules.sheet import Power
from gambeson.ui.battle.guidance import guidance
from gambeson.ui.kit.keys import Input
from tests.drawn import sheet
from tests.orders import blast, disarm, forecast_of, pick_up, strike, swap, tend, throw

DUEL = """
    .  .    .    .
    .  .a>  .n<  .
    .  .    .    .
"""
PAIRS = """
    .a>  .  .    .    .
    .    .  .    .    .
    .    .  .b>  .n<  .
    .o>  .  .    .    .
"""
STOUT = sheet(level=9)
BLAST, HEAL = Power("blast", d(4), 6, 1), Power("heal", d(8))
BREATH = Power("breath", d(4), 3)


@pytest.fixture(params=["mouse", "keyboard"])
def use(request, seat):
    def by_hand(label, action, cell=None):
        if request.param == "mouse":
            seat.click(label)
            if cell:
                seat.click(seat.at(cell))
        else:
            seat.press(action, *[Input.CONFIRM] * bool(cell))
        seat.ready()

    return by_hand


@pytest.mark.parametrize(
    ("label", "action", "cell", "fighter", "command"),
    [
        ("Disarm", Input.DISARM, (2, 1), sheet(), disarm(1, 2)),
        ("Throw shield", Input.THROW, (2, 1), sheet(shield=True), throw(1, 2)),
        ("Dagger", Input.SWAP, None, sheet("shortbow"), swap(1)),
        ("Blast ×1", Input.FIRST_POWER, (2, 1), sheet(powers=(BLAST,)), blast(1, (2, 1))),
        ("Breath ×1", Input.SECOND_POWER, (2, 1), sheet(powers=(HEAL, BREATH)), Use(1, "breath", (2, 1), 1)),
    ],
)
def test_an_action_is_ordered(seat, use, label, action, cell, fighter, command):
    seat.open(DUEL, sheets={"a": fighter, "n": STOUT})
    use(label, action, cell)
    assert seat.battle.commands == [command]


def test_the_bar_shows_only_what_applies_and_fits_a_small_window(seat):
    seat.resize((1280, 720))
    seat.open(DUEL, sheets={"n": sheet("unarmed")})
    assert not {"Disarm", "Throw shield", "Pick up", "Tend", "Pool", "Stake"} & set(seat.labels())

    seat.open(DUEL, "dice-pool", sheets={"a": sheet(shield=True, powers=(BLAST, HEAL, BREATH))})
    places = [seat.widget(label).rect for label in ("Actions", "Disarm", "Breath ×1", "Pool", "Stake")]
    assert all(seat.app.view.contains(place) for place in places)
    assert all(len(place.collidelistall(places)) == 1 for place in places)
    seat.hover("Heal ×1")
    seat.wait(0.6)
    assert seat.screen.controls.tooltip == Refusal.NO_PATIENT


def test_a_thrown_shield_is_picked_up(seat, use):
    seat.open(
        PAIRS.replace(".b>", ".").replace("o>", "o<"), sheets={"a": sheet(shield=True, speed=9), "o": STOUT}
    )
    seat.director.order(throw(1, 3))
    seat.ready()
    assert seat.widget("Pick up").refusal == NOTHING_HERE
    seat.click(seat.at(seat.battle.view.lying[0].cell))
    seat.ready()
    use("Pick up", Input.PICK_UP)
    assert seat.battle.commands[-1] == pick_up(1)
    assert seat.fighter(1).sheet.shield


def test_a_blast_shows_everyone_that_it_would_touch(seat):
    seat.open(PAIRS, sheets={"a": sheet(powers=(BLAST,))})
    seat.click("Blast ×1")
    seat.hover(seat.at((3, 2)))
    assert {each.fighter.name for each in seat.planner.plan.preview.exposures} == {"b", "n"}
    seat.screenshot()


@pytest.mark.parametrize(
    ("label", "action", "damage", "deed"),
    [
        ("Heal ×1", Input.SECOND_POWER, d(4), Use(1, "heal", 2, 1)),
        ("Tend", Input.TEND, d(2, 14), tend(1, 2)),
    ],
)
def test_a_fighter_walks_to_an_ally_in_need(seat, use, label, action, damage, deed):
    harm = Power("blast", damage, 6)
    seat.open(PAIRS, sheets={"a": sheet(powers=(harm, HEAL)), "b": sheet(level=3), "n": STOUT})
    seat.director.order(blast(1, (2, 2)), EndTurn(Side.A), EndTurn(Side.B))
    seat.ready()
    use(label, action, (2, 2))
    assert isinstance(seat.battle.commands[-2], Move)
    assert seat.battle.commands[-1] == deed


def test_several_attacks_are_made_one_at_a_time(seat):
    seat.open(DUEL, sheets={"a": sheet(attacks=2), "n": STOUT})
    for label in ("Strike ×2", "Strike"):
        seat.click(label)
        seat.click(seat.at((2, 1)))
        seat.ready()
    assert len(seat.happened(ev.Struck)) == 2
    assert seat.widget("Strike").refusal == Refusal.ACTED


def test_the_forecast_follows_the_division_and_the_stake(seat, use):
    seat.open(DUEL, "dice-pool", sheets={"a": sheet(level=3), "n": STOUT})
    even = seat.fighter(1).combatant.pool.attack
    before = forecast_of(seat.battle.view, strike(1, 2))
    use("Pool: more", Input.MORE_ATTACK)
    assert seat.battle.commands == [Divide(1, even + 1)]
    assert sum(seat.planner.plan.forecast.damage.values()) > sum(before.damage.values())

    use("Stake: less", Input.STAKE_LESS)
    assert seat.planner.plan.forecast.damage == before.damage
    use("Strike", Input.ATTACK, (2, 1))
    assert seat.battle.commands[-1] == strike(1, 2, stake=even)
    assert seat.fighter(1).effort.dice == 1


def test_where_fighters_alternate_the_first_order_settles_who_acts(seat):
    seat.open(PAIRS, settings=(("turns", "alternate"),))
    seat.click(seat.at((1, 0)))
    seat.ready()
    assert guidance(seat.planner, seat.app.keys).startswith("a is acting")
    seat.click("Fighter 2")
    assert seat.widget("Move").refusal == seat.widget("Strike").refusal == Refusal.NOT_READY


def test_a_turn_that_is_passed_up_is_the_selected_fighters(seat):
    seat.open(PAIRS, settings=(("turns", "alternate"),))
    seat.click("Fighter 2")
    for _ in Side:
        seat.end_turn()
        seat.ready()
    assert [each.name for each in seat.planner.idle_fighters()] == ["a"]
