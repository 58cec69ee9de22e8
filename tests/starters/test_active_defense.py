"""GURPS: 3d6 under skill, an active defense unless the hit is critical, then DR and a wounding multiplier."""

from fractions import Fraction
from math import floor

import pytest
from icepool import d

from gambeson.files.sheets import load_fighter
from gambeson.rules.stats import Stats
from tests.drawn import sheet
from tests.starters.one_blow import fighter, ours, theirs

RULE = "active-defense"
CRUSHING, CUTTING, IMPALING = 1, Fraction(3, 2), 2
DEFENDER = sheet(
    shield=True, hp=12, stats=Stats.of({"weapon_skill": 14, "dodge": 9, "block": 8, "db": 2, "dr": 2})
)


def succeeds(roll, score):
    return roll <= 4 or (roll <= score and roll < 17)


def gurps(skill, defense, damage, dr, wounding):
    """The injury, and whether a defense was rolled."""
    injury = damage.map(lambda basic: floor(max(0, basic - dr) * wounding))

    def after(roll):
        if not succeeds(roll, skill):
            return 0, False
        critical = roll <= 4 or (roll == 5 and skill >= 15) or (roll == 6 and skill >= 16)
        if critical or defense is None:
            return injury.map(lambda lost: (lost, False))
        return (
            (3 @ d(6)).map(lambda guard: 0 if succeeds(guard, defense) else injury).map(lambda n: (n, True))
        )

    return (3 @ d(6)).map(after)


@pytest.mark.parametrize(
    ("weapon", "skill", "damage", "wounding"),
    [("longsword", 15, d(8), CUTTING), ("spear", 3, d(6), IMPALING), ("club", 19, d(6), CRUSHING)],
)
@pytest.mark.parametrize(
    ("tracks", "situation", "score", "spends"),
    [
        ({}, {}, 12, "parries"),  # the best: 3 + 14/2 + 2
        ({}, {"defense": "block"}, 10, "blocks"),
        ({"parries": 2}, {"defense": "parry"}, 8, "parries"),
        ({"parries": 2}, {}, 11, None),
        ({"hp": 3}, {"defense": "dodge"}, 7, None),
        ({"hp": 3, "parries": 1, "blocks": 0}, {}, 7, None),
        ({}, {"rear": True}, None, None),
    ],
)
def test_a_blow_is_gurpss(weapon, skill, damage, wounding, tracks, situation, score, spends):
    attacker = fighter(RULE, sheet(weapon, stats=Stats.of({"weapon_skill": skill})))
    target = fighter(RULE, DEFENDER, **tracks)
    before = target.state

    def after(injury, defended):
        left = [before[name] - (defended and name == spends) for name in ("parries", "blocks")]
        return max(0, before["hp"] - injury), *left

    found = ours(
        attacker, target, lambda end: tuple(end.state[n] for n in ("hp", "parries", "blocks")), **situation
    )
    assert found == theirs(gurps(skill, score, damage, 2, wounding).map(after, star=True))


def test_the_roster_needs_no_stats():
    ogre, knight = (fighter(RULE, load_fighter(name)) for name in ("ogre", "knight"))
    assert "defense" not in knight.rule.named_numbers  # `blow.defense` is no reading of that term
    model = gurps(17 - 2, 11, d(10) + 4, 4, CRUSHING).marginals[0]
    assert ours(ogre, knight, lambda outcome: outcome.damage, m=-2) == theirs(model)
