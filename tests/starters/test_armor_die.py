"""Mörk Borg: only players roll, against DR 12, and armor is a d2, d4 or d6 off the damage."""

import pytest
from icepool import Die, d, map

from gambeson.files.sheets import load_fighter
from gambeson.rules.stats import Stats
from tests.drawn import sheet
from tests.starters.one_blow import fighter, ours, theirs

RULE, HP = "armor-die", 9
ARMOR = [Die([0]), d(2), d(4), d(6)]


def struck(weapon, tier, shield, critical):
    def after(damage, armor):
        lost = max(0, damage * (2 if critical else 1) - armor - shield)
        return max(0, HP - lost), max(0, tier - 1) if critical else tier, ""

    return map(after, weapon, ARMOR[tier])


def attack(ability, weapon, tier, shield):
    def after(face):
        if face == 1:
            return HP, tier, "drop weapon"
        return (
            struck(weapon, tier, shield, face == 20) if face == 20 or face + ability >= 12 else (HP, tier, "")
        )

    return theirs(d(20).map(after))


def defense(agility, difficulty, weapon, tier, shield):
    def after(face):
        if face == 20:
            return HP, tier, "free attack"
        fails = face == 1 or face + agility < difficulty
        return struck(weapon, tier, shield, face == 1) if fails else (HP, tier, "")

    return theirs(d(20).map(after))


def ending(outcome):
    return outcome.state["hp"], outcome.state["tier"], "".join(outcome.effects)


@pytest.mark.parametrize("m", [0, -4, 11])
@pytest.mark.parametrize(
    ("worn", "tier", "shield"), [(0, 0, False), (1, 1, True), (3, 3, False), (2, 1, True)]
)
def test_an_attack_and_a_defense_are_mork_borgs(m, worn, tier, shield):
    target = fighter(RULE, sheet(dex=1, shield=shield, stats=Stats.of({"tier": worn})), hp=HP, tier=tier)
    archer = sheet("shortbow", stats=Stats.of({"presence": -2}))
    for name, model in [
        ("knight", attack(2 + m, d(8), tier, shield)),
        (archer, attack(-2 + m, d(6), tier, shield)),
        ("ogre", defense(1, (14 if worn >= 2 else 12) + m, d(10), tier, shield)),
    ]:
        attacker = fighter(RULE, load_fighter(name) if isinstance(name, str) else name)
        assert ours(attacker, target, ending, m=m) == model
