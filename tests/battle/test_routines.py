from dataclasses import replace

import pytest

from gambeson.ai import make_player
from gambeson.ai.player import finish
from gambeson.battle.action import actions_of
from gambeson.battle.commands import Answer, EndTurn, Use
from gambeson.battle.events import Struck
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Side
from gambeson.battle.threats import gravest, melee_reach, threats_to
from gambeson.dice.notation import Handful, d
from gambeson.rules.routine import blows_of
from gambeson.rules.sheet import Size
from gambeson.rules.weapons import WEAPONS, Kind, Weapon
from tests.battle.play import NO_MOVES, WIN, play, who
from tests.drawn import battle, sheet
from tests.files.saves.played import reloaded
from tests.orders import disarm, forecast_of, strike

BITE = Weapon("bite", Handful((6,), 4), Kind.PIERCING, natural=True, to_hit=7)
CLAW = Weapon("claw", Handful((4,), 1), Kind.SLASHING, reach=2, natural=True, to_hit=2)
TAIL = Weapon("tail", d(8), Kind.BLUNT, reach=6, natural=True, to_hit=5)
TOUGH = {"classic": {"hp": 60, "ac": 12}}
DUMMY = sheet(numbers=TOUGH)


def armed(*weapons, routine=(), **fields):
    return sheet(weapons[0], weapons=weapons, routine=routine, attacks=len(routine) or 1, **fields)


BEAST = armed(BITE, CLAW, TAIL, routine=("bite", "claw", "claw"), strength=4, size=Size.LARGE)
PAIR = {"a": BEAST, "n": DUMMY}


def blows(events):
    return [(each.situation.weapon, each.outcome.damage) for each in events if isinstance(each, Struck)]


def test_each_blow_has_its_own_weapon_and_forecast():
    fight = battle("a> n<", 5, 6, 9, 10, 4, sheets=PAIR)
    most, events = [], []
    for _ in range(3):
        most.append(max(forecast_of(fight.view, strike(1, 2)).damage))
        events += play(fight, strike(1, 2))
    assert (most, blows(events)) == ([16, 9, 9], [("bite", 10), ("claw", 0), ("claw", 5)])
    assert check(fight.view, strike(1, 2)) == Refusal.ACTED


def test_a_blow_that_cannot_reach_is_skipped():
    fight = battle("a> . n<", 10, 1, 10, 2, sheets=PAIR)
    assert blows(play(fight, strike(1, 2), strike(1, 2))) == [("claw", 2), ("claw", 3)]
    assert check(fight.view, strike(1, 2)) == Refusal.ACTED


def test_a_blow_keeps_its_weapon_while_a_defense_is_chosen():
    fight = battle("a> . n<", rule="opposed", sheets=PAIR | {"n": sheet(shield=True)}, seed=1)
    play(fight, strike(1, 2))
    [(weapon, _)] = blows(play(fight, Answer(fight.view.progress.choice.options[0])))
    assert weapon == "claw"


@pytest.mark.parametrize(
    ("between", "refusal"),
    [(". . . . .", None), (". . . . . .", Refusal.OUT_OF_REACH), (". . # . .", Refusal.NO_LINE)],
)
def test_a_weapon_outside_the_routine_is_taken_up_and_strikes_once(between, refusal):
    fight = battle(f"a> {between} n<", sheets=PAIR)
    play(fight, Use(1, "swap", None, 1))
    assert blows_of(who(fight, 1).sheet) == (TAIL,)
    assert check(fight.view, strike(1, 2)) == refusal


def test_disarming_takes_only_what_is_held():
    sword, dagger = WEAPONS["longsword"], WEAPONS["dagger"]
    captain = armed(sword, dagger, routine=("longsword", "dagger"))
    fight = battle("a> n<", *WIN, sheets={"n": captain}, settings=NO_MOVES)
    play(fight, disarm(1, 2))
    assert [each.name for each in blows_of(who(fight, 2).sheet)] == ["unarmed", "dagger"]
    play(fight, EndTurn(Side.A), Use(2, "pick-up"))
    assert blows_of(who(fight, 2).sheet) == (sword, dagger)


def test_a_threat_counts_every_blow():
    fight = battle("a> n<", sheets={"a": DUMMY, "n": replace(BEAST, weapons=(BITE, CLAW))}, settings=NO_MOVES)
    worst = gravest(filter(None, threats_to(fight.view, who(fight, 1))))[0]
    bite, claw = 0.8 * 7.5 + 0.05 * 3.5, 0.55 * 3.5 + 0.05 * 2.5
    assert worst.exposure.loss >= bite + 2 * claw - 1e-9  # it may find a flank


def test_the_threatened_cells_go_by_the_longest_blow():
    fight = battle("a> . . . n<", sheets={"a": replace(BEAST, speed=0)})
    assert melee_reach(fight.view, who(fight, 1))[1] == {(1, 0), (2, 0)}


def test_long_claws_make_no_spearman():
    assert not {"brace", "charge"} & {each.id for each in actions_of(sheet(CLAW))}


def test_a_battle_saved_in_mid_routine_goes_on_with_the_next_blow(tmp_path):
    captain = armed(WEAPONS["longsword"], WEAPONS["dagger"], routine=("longsword", "dagger"), numbers=TOUGH)
    fight = battle("a> n<", sheets={"a": BEAST, "n": replace(captain, resists=(Kind.PIERCING,))}, seed=3)
    while who(fight, 2).sheet.weapon.droppable:
        play(fight, disarm(1, 2), EndTurn(Side.A), EndTurn(Side.B))
    play(fight, strike(1, 2))
    again = reloaded(fight, tmp_path).battle()
    assert (again.view.fighters, again.events) == (fight.view.fighters, fight.events)
    [blow] = blows(play(again, strike(1, 2)))
    assert blow[0] == "claw" and [blow] == blows(play(fight, strike(1, 2)))


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("gap", "weapon"), [(1, "greataxe"), (7, "longbow")])
def test_the_computer_takes_up_the_weapon_that_suits(level, gap, weapon):
    weapons = sorted((WEAPONS["greataxe"], WEAPONS["longbow"]), key=lambda each: each.name == weapon)
    orc = armed(*weapons, speed=1, strength=4)
    fight = battle(f"a> {'. ' * gap}n<", sheets={"a": orc, "n": sheet(speed=0)}, seed=1, settings=NO_MOVES)
    play(fight, finish(make_player(level, 0).think(fight.view))[0])
    assert who(fight, 1).sheet.weapon.name == weapon
