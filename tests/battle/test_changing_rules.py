import pytest

from gambeson.battle.commands import Answer, ChangeRules, EndTurn
from gambeson.battle.events import Struck
from gambeson.battle.scenario import Side
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.tracks import Status
from tests import orders
from tests.battle.legal import legal_commands
from tests.drawn import battle, only, sheet
from tests.rules.table import tracks

VETERAN = {"n": sheet(level=4)}  # 12 fight and 6 body


def change(fight, rule, settings=None):
    rule = find_rule(rule, settings) if isinstance(rule, str) else rule
    fight.execute(ChangeRules(rule, rule))
    return fight.view.fighters[2].combatant


def test_the_share_of_health_carries_over_outer_tracks_first():
    fight = battle("a> n<", 15, 6, sheets=VETERAN)
    fight.execute(orders.strike(1, 2))
    assert tracks(change(fight, "two-rolls")) == {"fight": 6, "body": 6}


def test_cycling_through_every_rule_drifts_nothing():
    fight = battle("a> n<", 15, 12, 7, rule="two-rolls", sheets=VETERAN)
    fight.execute(orders.strike(1, 2))
    first = [change(fight, rule).state for rule in all_rules()]
    assert [change(fight, rule).state for rule in all_rules()] == first
    assert tracks(change(fight, "two-rolls")) == {"fight": 9, "body": 2}


def test_nobody_falls_or_rises():
    sheets = {"n": sheet(numbers={"classic": {"hp": 16}})}
    fight = battle("bv .\nn< .\na^ o<", 20, 8, 7, 20, 8, 8, sheets=sheets)
    fight.execute(orders.strike(2, 3))
    fight.execute(orders.strike(1, 4))
    for rule in all_rules():
        change(fight, rule)
        assert [fight.view.fighters[each].combatant.status is Status.OUT for each in (3, 4)] == [False, True]


def test_a_spent_defense_stays_spent_until_the_next_round():
    fight = battle("a> n<", 1, 20, rule="opposed")
    for command in (orders.strike(1, 2), Answer("parry"), Answer("decline")):
        fight.execute(command)
    change(fight, "classic")
    assert tracks(change(fight, "opposed", {"dodge_penalty": "all"}))["defenses"] == 0
    change(fight, "classic")
    fight.execute(EndTurn(Side.A))
    fight.execute(EndTurn(Side.B))
    assert tracks(change(fight, "opposed"))["defenses"] == 1


def test_the_targets_rule_resolves_an_attack():
    fight = battle("a> n<", 2, 2, 2, rule="classic", rule_b="two-rolls")
    rolls = only(fight.execute(orders.strike(1, 2)), Struck).rolls
    assert [roll.label for roll in rolls] == ["guard", "armor", "damage"]


@pytest.mark.parametrize(
    ("rule", "settings", "faces"),
    [
        ("complex-defense", {"dent": True}, (12,)),
        ("splinter", {}, ()),
        ("block", {}, ()),
        ("armor-points", {}, (5,)),
    ],
)
def test_dents_pieces_and_blocks_stay_spent_through_harm_under_another_rule(rule, settings, faces):
    sheets = {"a": sheet(attacks=2), "n": sheet(armor="plate", level=4)}
    fight = battle("a> n<", *faces, 19, 6, rule=find_rule(rule, settings), sheets=sheets)
    whole = fight.view.fighters[2].combatant.state
    fight.execute(orders.strike(1, 2))
    worn = fight.view.fighters[2].combatant.state
    change(fight, "classic")
    fight.execute(orders.strike(1, 2))
    assert worn != whole
    assert change(fight, rule, settings).state == worn.having("hp", 12)


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_a_round_trip_to_any_other_rule_restores_the_battle_exactly(rule):
    knight = sheet(armor="chain", shield=True, level=4, attacks=3)
    fight = battle("a> n<\n. o<", rule=rule, sheets={"a": knight, "n": knight}, seed=3)
    while commands := [
        each for each in legal_commands(fight.view) if isinstance(each, Answer) or orders.is_attack(each)
    ]:
        fight.execute(commands[-1] if fight.view.progress.choice else commands[0])
    before = fight.view
    for other in all_rules():
        change(fight, other)
        change(fight, rule)
        assert fight.view == before


def test_an_attacker_takes_its_injury_from_its_own_rule():
    fight = battle("a> n<", 15, 3, 19, 2, rule="classic", rule_b="fight-points")
    for command in (orders.strike(1, 2), EndTurn(Side.A)):
        fight.execute(command)
    assert only(fight.execute(orders.strike(2, 1)), Struck).rolls[0].edge == -1
