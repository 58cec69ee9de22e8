from dataclasses import replace

from gambeson.battle.battle import Battle
from gambeson.battle.commands import EndTurn, Move
from gambeson.battle.legality import check
from gambeson.battle.refusals import Refusal
from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.battle.verdict import Reason, Verdict
from gambeson.dice.played import ScriptedDice
from gambeson.rules.catalog import find_rule
from tests import orders
from tests.drawn import battle, scenario

KILL = (20, 8, 8, 10)  # and the save against dying, if that ends the battle


def waited_out(fight):
    while not fight.view.progress.verdict:
        fight.execute(EndTurn(fight.view.progress.turn))
    return fight.view.progress.verdict


def test_the_last_enemy_out_ends_it():
    fight = battle("a> n<", *KILL)
    fight.execute(orders.strike(1, 2))
    assert fight.view.progress.verdict == Verdict(Side.A, Reason.DEFEAT, 1)
    assert check(fight.view, EndTurn(Side.A)) is Refusal.OVER


def test_the_fallen_do_not_block():
    fight = battle("a> n< . . . o<", *KILL)
    fight.execute(orders.strike(1, 2))
    assert check(fight.view, Move(1, (1, 0))) is None


def test_ten_quiet_rounds_count_only_from_the_first_attack():
    assert waited_out(battle("a> n<", rounds=14)) == Verdict(None, Reason.ROUND_LIMIT, 14)
    fight = battle("a> n<", 2)
    fight.execute(orders.strike(1, 2))
    assert waited_out(fight) == Verdict(None, Reason.STALEMATE, 11)


def test_holding_a_zone_alone_for_three_rounds():
    zones = (Zone(((0, 0), (1, 0))),)
    assert waited_out(battle("a> . n<", goal=Goal.HOLD, zones=zones)) == Verdict(Side.A, Reason.HELD, 3)
    assert waited_out(battle("a> n<", goal=Goal.HOLD, zones=zones, rounds=5)).winner is None


def test_reaching_a_zone():
    fight = battle(". a> . n<", goal=Goal.REACH, zones=(Zone(((0, 0),), Side.A),))
    fight.execute(Move(1, (0, 0)))
    assert fight.view.progress.verdict.reason is Reason.REACHED


def test_surviving():
    assert waited_out(battle("a> . n<", goal=Goal.SURVIVE, rounds=4)) == Verdict(Side.A, Reason.SURVIVED, 4)


def test_slaying_the_leader():
    drawn = scenario("a> n< o<", goal=Goal.SLAY)
    drawn = replace(
        drawn, placements=tuple(each._replace(leader=each.name == "n") for each in drawn.placements)
    )
    fight = Battle(drawn, (find_rule("classic"),) * 2, 0, ScriptedDice(*KILL))
    fight.execute(orders.strike(1, 2))
    assert fight.view.progress.verdict.reason is Reason.SLEW
