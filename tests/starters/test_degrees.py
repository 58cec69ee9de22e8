from functools import cache

import pytest
from icepool import d

from tests.starters.modelled import attack_odds, duel_agrees, fighter, under, with_tracks
from tests.starters.one_blow import starter, theirs

DEGREES = ["critical failure", "failure", "success", "critical success"]


@cache
def strike(bonus, ac, die, plus):
    damage = d(die) + plus

    def check(face):
        total = face + bonus
        step = 3 if total >= ac + 10 else 2 if total >= ac else 0 if total <= ac - 10 else 1
        step = min(3, step + 1) if face == 20 else max(0, step - 1) if face == 1 else step
        return {"success": damage, "critical success": damage * 2}.get(DEGREES[step], 0)

    return d(20).map(check)


@pytest.mark.parametrize(("bonus", "ac"), [(9, 16), (3, 25), (2, 32), (22, 12), (15, 15)])
@pytest.mark.parametrize(("earlier", "penalty"), [(0, 5), (1, 5), (2, 5), (2, 4)])
def test_degrees_and_later_attacks_equal_the_model(bonus, ac, earlier, penalty):
    rule = starter("degrees")
    attacker = under(fighter(rule, "1d8+4", {"penalty": penalty}, to_hit=bonus), "Attacked", earlier)
    ours = attack_odds(attacker, fighter(rule, ac=ac, hp=40), lambda _, after: 40 - after.state["hp"])
    assert ours == theirs(strike(bonus - earlier * penalty, ac, 8, 4))


@pytest.mark.parametrize(
    ("raised", "shield", "blocks", "kind", "ac", "blocking"),
    [
        (True, 20, 1, "slashing", 18, True),
        (True, 11, 1, "blunt", 18, True),
        (True, 20, 0, "slashing", 18, False),
        (True, 20, 1, "fire", 18, False),
        (True, 10, 1, "slashing", 16, False),
        (False, 20, 1, "slashing", 16, False),
    ],
)
def test_a_shield_equals_the_model(raised, shield, blocks, kind, ac, blocking):
    def taken(damage):
        through = max(0, damage - 3)
        return (40 - through, max(0, shield - through)) if blocking else (40 - damage, shield)

    rule = starter("degrees")
    target = fighter(rule, stats={"hardness": 3}, ac=18, hp=40, shield=True)
    target = under(with_tracks(target, shield=shield, blocks=blocks), "ShieldRaised", int(raised))
    attacker = fighter(rule, "1d8+1", kind=kind, to_hit=10)
    ours = attack_odds(attacker, target, lambda _, after: (after.state["hp"], after.state["shield"]))
    assert ours == theirs(strike(10, ac, 8, 1).map(taken))


def test_a_duel_counts_each_turn_s_attacks_afresh():
    def by_a(penalty):
        return lambda a, b: strike(9 - penalty, 15, 4, 0).map(lambda damage: (a, max(0, b - damage)))

    def by_b(penalty):
        return lambda a, b: strike(8 - penalty, 16, 6, 0).map(lambda damage: (max(0, a - damage), b))

    rule = starter("degrees")
    duel_agrees(
        fighter(rule, "1d4", {"penalty": 4}, to_hit=9, ac=16, hp=5, attacks=4),
        fighter(rule, "1d6", to_hit=8, ac=15, hp=7, attacks=2),
        (5, 7),
        [by_a(0), by_a(4), by_a(8), by_a(8), by_b(0), by_b(5)],
        lambda a, b: "a" if not b else "b" if not a else None,
    )
