from gambeson.battle.commands import Answer, Attack, ChangeRules, EndTurn
from gambeson.battle.events import Struck
from gambeson.battle.scenario import Side
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.tracks import Status
from tests.drawn import battle, only, sheet
from tests.rules.table import tracks

VETERAN = {"n": sheet(level=4)}  # 12 fight and 6 body


def change(fight, rule, settings=None):
    rule = find_rule(rule, settings) if isinstance(rule, str) else rule
    fight.execute(ChangeRules(rule, rule))
    return fight.view.fighters[2].combatant


def test_the_share_of_health_carries_over_outer_tracks_first():
    fight = battle("a> n<", 15, 6, sheets=VETERAN)
    fight.execute(Attack(1, 2))
    assert tracks(change(fight, "two-rolls")) == {"fight": 6, "body": 6}


def test_cycling_through_every_rule_drifts_nothing():
    fight = battle("a> n<", 15, 12, 7, rule="two-rolls", sheets=VETERAN)
    fight.execute(Attack(1, 2))
    first = [change(fight, rule).state for rule in all_rules()]
    assert [change(fight, rule).state for rule in all_rules()] == first
    assert tracks(change(fight, "two-rolls")) == {"fight": 9, "body": 2}


def test_nobody_falls_or_rises():
    sheets = {"n": sheet(numbers={"classic": {"hp": 16}})}
    fight = battle("bv .\nn< .\na^ o<", 20, 8, 7, 20, 8, 8, sheets=sheets)
    fight.execute(Attack(2, 3))
    fight.execute(Attack(1, 4))
    for rule in all_rules():
        change(fight, rule)
        assert [fight.view.fighters[each].combatant.status is Status.OUT for each in (3, 4)] == [False, True]


def test_a_spent_defense_stays_spent_until_the_next_round():
    fight = battle("a> n<", 1, 20, rule="opposed")
    for command in (Attack(1, 2), Answer("parry"), Answer("decline")):
        fight.execute(command)
    change(fight, "classic")
    assert tracks(change(fight, "opposed", {"dodge_penalty": "all"}))["defenses"] == 0
    change(fight, "classic")
    fight.execute(EndTurn(Side.A))
    fight.execute(EndTurn(Side.B))
    assert tracks(change(fight, "opposed"))["defenses"] == 1


def test_the_targets_rule_resolves_an_attack():
    fight = battle("a> n<", 2, 2, 2, rule="classic", rule_b="two-rolls")
    rolls = only(fight.execute(Attack(1, 2)), Struck).rolls
    assert [roll.label for roll in rolls] == ["guard", "armor", "damage"]
