import pytest

from gambeson.ai import finish, make_player
from gambeson.battle.battle import Battle
from gambeson.battle.commands import Answer, Move
from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.battle.verdict import Reason
from gambeson.files.maps import load_map
from gambeson.match.match import Match
from gambeson.rules.catalog import find_rule
from tests import orders
from tests.drawn import battle, sheet
from tools import ai_ladder

STURDY = sheet(level=5, armor="chain")


def plan(fight):
    return finish(make_player("normal", 0).think(fight.view))


def both(level, seed=0):
    return {side: make_player(level, seed) for side in Side}


def test_it_shoves_an_enemy_into_a_chasm():
    assert plan(battle("a> n< _", sheets={"n": STURDY})) == [orders.shove(1, 2)]


def test_it_shoves_an_enemy_off_a_ledge():
    fight = battle(".4a> .4n< .", rule="two-rolls", sheets={"n": STURDY})
    assert plan(fight) == [orders.shove(1, 2)]


def test_it_goes_round_behind_an_enemy_that_a_friend_holds():
    fight = battle("a> n< .\n. . .\n. b^ .", 2, sheets={"n": sheet(shield=True)})
    fight.execute(orders.strike(1, 3))
    assert plan(fight) == [Move(2, (2, 0)), orders.strike(2, 3)]


def test_it_takes_the_higher_ground():
    assert plan(battle("a> .1 .\n. n> .\n. . .", sheets={"n": sheet("dagger")}))[0] == Move(1, (1, 0))


def test_it_takes_cover():
    assert plan(battle('. . .\na> . .\n. " n^'))[0] == Move(1, (1, 2))


def test_an_archer_shoots_and_keeps_its_distance():
    fight = battle(". . . . . a> . . n<", sheets={"a": sheet("longbow")}, seed=3)
    while fight.view.progress.turn is Side.A:
        for command in plan(fight):
            fight.execute(command)
    assert orders.strike(1, 2) in fight.commands
    assert fight.view.fighters[1].cell[0] < 2


@pytest.mark.parametrize(("behind", "answer"), [("_", "drive back"), (".", "decline")])
def test_it_drives_back_when_that_is_worth_something(behind, answer):
    fight = battle(f"{behind} a> n<", 1, 20, rule="opposed")
    fight.execute(orders.strike(1, 2))
    fight.execute(Answer("parry"))
    assert plan(fight) == [Answer(answer)]


def test_it_leaps_when_there_is_no_other_way_down():
    fight = battle(".2a> .2 . . . . . . n<\n.2 .2 . . . . . . .", seed=1)
    assert Match(fight, both("normal")).play_out().reason is Reason.DEFEAT


def test_it_plays_to_the_goal():
    fight = battle(". . . . . . . a> _ n<", goal=Goal.REACH, zones=(Zone(((0, 0),), Side.A),), seed=1)
    assert Match(fight, both("normal")).play_out().reason is Reason.REACHED


def test_the_same_seed_gives_the_same_battle():
    fights = [Battle(load_map("ruin"), (find_rule("opposed"),) * 2, 4) for _ in range(2)]
    for fight in fights:
        Match(fight, {Side.A: make_player("normal", 4), Side.B: make_player("random", 4)}).play_out()
    assert fights[0].events == fights[1].events


def test_normal_beats_random():
    terms = ai_ladder.Terms(("normal", "random"), ("crossing",), (), 0)
    assert [ai_ladder.fight(terms, "classic", number)[0] for number in range(4)] == ["won"] * 4
