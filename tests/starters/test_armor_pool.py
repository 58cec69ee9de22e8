"""Year Zero, as in Forbidden Lands: sixes hit, the armor's sixes stop damage, and its ones wear it out."""

import pytest
from icepool import Die, Vector, d, map

from gambeson.files.sheets import load_fighter
from gambeson.rules.stats import Stats
from tests.drawn import sheet
from tests.starters.one_blow import fighter, ours, theirs

RULE = "armor-pool"
SIX_OR_ONE = Die([Vector((int(face == 6), int(face == 1))) for face in range(1, 7)])


def year_zero(pool, weapon_damage, armor, strength):
    def after(sixes, protection):
        stopped, banes = protection
        through = weapon_damage + (sixes - 1) - stopped if sixes else 0
        return (max(0, strength - through), armor - banes) if through > 0 else (strength, armor)

    protection = armor @ SIX_OR_ONE if armor else Die([Vector((0, 0))])
    return theirs(map(after, pool @ (d(6) == 6), protection, star=False))


def tracks(outcome):
    return outcome.state["strength"], outcome.state["armor"]


@pytest.mark.parametrize(
    ("weapon", "left", "m", "pool"), [("club", 5, 0, 8), ("club", 1, 2, 6), ("shortbow", 1, 0, 6)]
)
@pytest.mark.parametrize(("armor", "strength"), [(0, 4), (2, 1), (6, 4)])
def test_a_blow_is_year_zeros(weapon, left, m, pool, armor, strength):
    stats = {"strength": 5, "agility": 3, "training": 2, "gear": 1, "weapon_damage": 2}
    attacker = fighter(RULE, sheet(weapon, stats=Stats.of(stats)), strength=left)
    target = fighter(RULE, sheet(stats=Stats.of({"strength": 4, "armor": 6})), strength=strength, armor=armor)
    assert ours(attacker, target, tracks, m=m) == year_zero(pool, 2, armor, strength)


def test_the_roster_needs_no_stats():
    knight = fighter(RULE, load_fighter("knight"))
    assert ours(knight, knight, tracks) == year_zero(5 + 3 + 2, 2, armor=9, strength=5)
