"""The actions that only some fighters have, each by mouse and by keyboard."""

import pytest

from gambeson.battle import events as ev
from gambeson.battle.commands import Attack, Divide, EndTurn, Move, PickUp, SwapWeapon, Tend, UsePower
from gambeson.battle.forecast import forecast
from gambeson.battle.legality import Refusal
from gambeson.battle.scenario import Side
from gambeson.dice.notation import d
from gambeson.rules.sheet import Power, PowerKind
from gambeson.rules.situation import Intent
from gambeson.ui.battle.guidance import guidance
from gambeson.ui.keys import Action
from tests.drawn import sheet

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
BLAST, HEAL = Power(PowerKind.BLAST, d(4), 6, 1), Power(PowerKind.HEAL, d(8))
BREATH = Power(PowerKind.BREATH, d(4), 3)


@pytest.fixture(params=["mouse", "keyboard"])
def use(request, seat):
    def by_hand(label, action, cell=None):
        if request.param == "mouse":
            seat.click(label)
            if cell:
                seat.click(seat.at(cell))
        else:
            seat.press(action, *[Action.CONFIRM] * bool(cell))
        seat.ready()

    return by_hand


@pytest.mark.parametrize(
    ("label", "action", "cell", "fighter", "command"),
    [
        ("Disarm", Action.DISARM, (2, 1), sheet(), Attack(1, 2, Intent.DISARM)),
        ("Throw shield", Action.THROW, (2, 1), sheet(shield=True), Attack(1, 2, Intent.THROW)),
        ("Dagger", Action.SWAP, None, sheet("shortbow"), SwapWeapon(1)),
        ("Blast ×1", Action.FIRST_POWER, (2, 1), sheet(powers=(BLAST,)), UsePower(1, 0, (2, 1))),
        ("Breath ×1", Action.SECOND_POWER, (2, 1), sheet(powers=(HEAL, BREATH)), UsePower(1, 1, (2, 1))),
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
    seat.director.order(Attack(1, 3, Intent.THROW))
    seat.ready()
    assert seat.widget("Pick up").refusal == Refusal.NOTHING_TO_PICK_UP
    seat.click(seat.at(seat.battle.view.lying[0].cell))
    seat.ready()
    use("Pick up", Action.PICK_UP)
    assert seat.battle.commands[-1] == PickUp(1)
    assert seat.fighter(1).sheet.shield


def test_a_blast_shows_everyone_that_it_would_touch(seat):
    seat.open(PAIRS, sheets={"a": sheet(powers=(BLAST,))})
    seat.click("Blast ×1")
    seat.hover(seat.at((3, 2)))
    assert {each.fighter.name for each in seat.planner.plan.exposures} == {"b", "n"}
    seat.screenshot()


@pytest.mark.parametrize(
    ("label", "action", "damage", "deed"),
    [
        ("Heal ×1", Action.SECOND_POWER, d(4), UsePower(1, 1, (2, 2))),
        ("Tend", Action.TEND, d(2, 14), Tend(1, 2)),
    ],
)
def test_a_fighter_walks_to_an_ally_in_need(seat, use, label, action, damage, deed):
    harm = Power(PowerKind.BLAST, damage, 6)
    seat.open(PAIRS, sheets={"a": sheet(powers=(harm, HEAL)), "b": sheet(level=3), "n": STOUT})
    seat.director.order(UsePower(1, 0, (2, 2)), EndTurn(Side.A), EndTurn(Side.B))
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
    before = forecast(seat.battle.view, seat.fighter(1), seat.fighter(2))
    use("Pool: more", Action.MORE_ATTACK)
    assert seat.battle.commands == [Divide(1, even + 1)]
    assert sum(seat.planner.plan.forecast.damage.values()) > sum(before.damage.values())

    use("Stake: less", Action.STAKE_LESS)
    assert seat.planner.plan.forecast.damage == before.damage
    use("Strike", Action.ATTACK, (2, 1))
    assert seat.battle.commands[-1] == Attack(1, 2, stake=even)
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
        seat.click("End turn")
        seat.ready()
    assert [each.name for each in seat.planner.idle_fighters()] == ["a"]
