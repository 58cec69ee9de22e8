"""RuneQuest: d100 to attack and to parry, a d20 for the location, and its own armor and hit points."""

import pytest
from icepool import Die, d, map

from gambeson.files.sheets import load_fighter
from gambeson.rules.stats import Stats
from gambeson.rules.tracks import Status
from tests.drawn import sheet
from tests.starters.one_blow import fighter, ours, theirs

RULE, UNHURT = "hit-locations", ("", 0, 0, "")
LOCATION = Die(
    {"right_leg": 4, "left_leg": 4, "abdomen": 3, "chest": 1, "right_arm": 3, "left_arm": 3, "head": 2}
)
# For 13 to 15 hit points in all.
POINTS = {"right_leg": 5, "left_leg": 5, "abdomen": 5, "chest": 6, "right_arm": 4, "left_arm": 4, "head": 5}
ARMOR = {"right_leg": 1, "left_leg": 2, "abdomen": 3, "chest": 6, "right_arm": 0, "left_arm": 1, "head": 4}
USELESS = {
    "right_leg": "knockdown",
    "left_leg": "knockdown",
    "right_arm": "disarm",
    "left_arm": "lose shield",
}
CRITICAL_AND_SPECIAL = {25: (1, 5), 50: (3, 10), 78: (4, 16), 120: (6, 24)}  # by skill
STATS = {f"{place}_armor": points for place, points in ARMOR.items()} | {"parry_skill": 40, "parry_points": 6}


def runequest(skill, weapon, bonus, parry, left):
    """The place, what it has left, the hit points in all, and what follows."""
    critical, special = CRITICAL_AND_SPECIAL[skill]

    def wound(ignores_armor, rolled, parried, place):
        damage = rolled - 6 * parried - (0 if ignores_armor else ARMOR[place])
        if damage <= 0:
            return UNHURT
        if place in USELESS:
            damage = min(damage, 2 * POINTS[place])
        there, total = max(0, left[place] - damage), max(0, left["hp"] - damage)
        out = total == 0 or (there == 0 and place not in USELESS)
        return place, there, total, "out" if out else "" if there else USELESS[place]

    def after(level):
        if level == "miss":
            return UNHURT
        damage = {"hit": weapon, "special": 2 @ weapon, "critical": 2 * weapon.max_outcome()}[level] + bonus
        return map(wound, level == "critical", damage, d(100) <= parry, LOCATION)

    def level(roll):
        if roll > skill or roll >= 96:
            return "miss"
        return "critical" if roll <= critical else "special" if roll <= special else "hit"

    return theirs(d(100).map(level).map(after))


@pytest.mark.parametrize(
    ("skill", "weapon", "die", "bonus", "parry", "wounds", "situation"),
    [
        (50, "longsword", d(8), 2, 40, {}, {}),
        (120, "club", d(6), 2, 40, {"hp": 6, "head": 1, "left_arm": 2}, {}),
        (25, "shortbow", d(6), 0, 0, {"hp": 11, "right_leg": 1}, {}),
        (78, "longsword", d(8), 2, 0, {}, {"rear": True}),
    ],
)
def test_a_blow_is_runequests(skill, weapon, die, bonus, parry, wounds, situation):
    attacker = fighter(RULE, sheet(weapon, strength=2, stats=Stats.of({"attack_skill": skill})))
    target = fighter(RULE, sheet(hp=14, stats=Stats.of(STATS)), **wounds)

    def ending(outcome):
        state = outcome.state
        place = "".join(name for name in POINTS if state[name] != target.state[name])
        follows = "out" if target.having(state).status is Status.OUT else "".join(outcome.effects)
        return UNHURT if state == target.state else (place, state[place], state["hp"], follows)

    model = runequest(skill, die, bonus, parry, POINTS | {"hp": 14} | wounds)
    assert ours(attacker, target, ending, **situation) == model


def test_the_roster_needs_no_stats():
    knight = fighter(RULE, load_fighter("knight"))
    assert [knight.state[name] for name in ("hp", "head", "chest", "left_arm")] == [18, 6, 7, 5]
    assert (knight.numbers.head_armor, knight.numbers.attack_skill) == (4, 75)
