"""Cairn: no roll to hit, armor off the damage, HP and then STR, and a STR save against critical damage."""

import pytest
from icepool import Die, d

from gambeson.files.sheets import load_fighter
from gambeson.rules.stats import Stats
from tests.drawn import sheet
from tests.starters.one_blow import fighter, ours, theirs

RULE, OUT = "strength-save", (0, 0)


def cairn(weapon, armor, hp, strength):
    def after(rolled):
        damage = max(0, rolled - min(armor, 3))
        if damage <= hp:
            return hp - damage, strength
        left = strength - (damage - hp)
        if left <= 0:
            return OUT
        return d(20).map(lambda save: (0, left) if save == 1 or (save != 20 and save <= left) else OUT)

    return theirs(Die([weapon]).map(after))


def tracks(outcome):
    return outcome.state["hp"], outcome.state["strength"]


@pytest.mark.parametrize(("m", "weapon"), [(0, d(8)), (2, d(12)), (-2, d(4))])
@pytest.mark.parametrize(
    ("armor", "hp", "strength"), [(0, 6, 10), (1, 2, 14), (5, 0, 3), (2, 1, 1), (0, 0, 24)]
)
def test_a_blow_is_cairns(m, weapon, armor, hp, strength):
    target = fighter(RULE, sheet(stats=Stats.of({"armor": armor, "strength": strength})), hp=hp)
    assert ours(fighter(RULE, sheet(strength=3)), target, tracks, m=m) == cairn(weapon, armor, hp, strength)


def test_the_roster_needs_no_stats():
    ogre, knight = fighter(RULE, load_fighter("ogre")), fighter(RULE, load_fighter("knight"), hp=2)
    assert ours(ogre, knight, tracks) == cairn(d(10), armor=3, hp=2, strength=14)
