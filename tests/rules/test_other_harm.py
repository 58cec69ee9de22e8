"""Falls, traps, blasts and collisions. Scripts give the damage dice, then any save, then any armor die."""

import pytest

from gambeson.dice.notation import d
from gambeson.dice.played import ScriptedDice
from gambeson.rules.catalog import all_rules
from gambeson.rules.exchange import suffer
from gambeson.rules.threat import COLLISION, TRAP, Harm, Peril
from tests.drawn import sheet
from tests.rules.table import fresh, tracks

# 12 fight over 8 body, or 20 hp; soak 3, and +1 to a dex save.
KNIGHT = sheet(armor="plate", shield=True, level=4, strength=2, dex=1)
FALL = Harm.fall(3)  # 15 feet, so half is 8
FIREBALL = Harm(Peril.BLAST, d(8, 4))

RULES = [rule.id for rule in all_rules()]
SPLIT_AND_SAVE = [
    "most-misses-hit",
    "damage-first",
    "ac-over-defense",
    "two-rolls",
    "dice-pool",
    "dice-pool-effects",
]
WITH_BODY = [*SPLIT_AND_SAVE, "fight-points", "two-damage-rolls", "no-attack-rolls"]
WITH_ONLY_HP = [rule for rule in RULES if rule not in (*WITH_BODY, "no-hit-points", "wound-reduction")]
SUBTRACTED = {
    "fencing": 3,
    "armor-subtracts": 4,
    "hit-then-pierce": 10,
    "effect-roll": 4,
    "low-roll-riposte": 3,
    "damage-reduction": 4,
}


def after(harm, fighter, *faces):
    dice = ScriptedDice(*faces)
    outcome = suffer(harm, fighter, dice)
    assert not dice.faces, "some dice were never rolled"
    return fighter.having(outcome.state)


def lost(harm, rule, *faces, settings=None, **worn):
    """How far each track moved."""
    knight = fresh(KNIGHT, rule, settings, **worn)
    before, now = tracks(knight), tracks(after(harm, knight, *faces))
    return {track: abs(before[track] - now[track]) for track in now if now[track] != before[track]}


def is_out(harm, rule, *faces, **worn):
    return after(harm, fresh(KNIGHT, rule, **worn), *faces).status == "out"


@pytest.mark.parametrize(
    ("levels", "faces", "loss"), [(1, (), {}), (3, (5,), {"hp": 5}), (4, (5, 2), {"hp": 7})]
)
def test_a_classic_fall_is_a_die_for_two_full_levels(levels, faces, loss):
    assert lost(Harm.fall(levels), "classic", *faces) == loss


def test_a_fall_is_split_with_no_save_under_fight_points():
    assert lost(FALL, "fight-points", 1, 2, 4) == {"fight": 3, "body": 4}
    assert lost(FALL, "fight-points", 1, 2, 4, fight=1) == {"fight": 1, "body": 6}


@pytest.mark.parametrize("rule", SPLIT_AND_SAVE)
def test_a_fall_is_split_with_a_save_against_half_the_feet(rule):
    assert lost(FALL, rule, 1, 2, 4, 7) == {"fight": 3, "body": 4}
    assert is_out(FALL, rule, 1, 1, 1, 6)


def test_the_injured_save_at_a_disadvantage():
    assert is_out(FALL, "two-rolls", 1, 1, 1, 20, 6, body=4)


def test_a_fall_under_defense_die_comes_off_hp_with_the_same_save():
    assert lost(FALL, "defense-die", 1, 2, 4, 7) == {"hp": 7}
    assert is_out(FALL, "defense-die", 1, 1, 1, 6)


def test_a_fall_without_hit_points_is_only_the_save():
    assert lost(FALL, "no-hit-points", 7) == {}
    assert is_out(FALL, "no-hit-points", 6)


def test_a_fall_under_two_damage_rolls_takes_fight_or_else_asks_a_save():
    assert lost(FALL, "two-damage-rolls", 6, 6, 6, 20) == {"fight": 12}
    assert lost(FALL, "two-damage-rolls", 14, fight=0) == {}
    assert is_out(FALL, "two-damage-rolls", 13, fight=0)


def test_a_fall_under_no_attack_rolls_goes_to_body_with_a_save_against_the_feet():
    assert lost(FALL, "no-attack-rolls", 1, 2, 4, 14) == {"body": 7}
    assert is_out(FALL, "no-attack-rolls", 1, 1, 1, 13)


def test_what_hp_cannot_take_of_a_fall_or_trap_becomes_wounds_unsoaked():
    assert lost(FALL, "wound-reduction", 1, 2, 4) == {"hp": 5, "wounds": 2}
    assert lost(TRAP, "wound-reduction", 6) == {"hp": 5, "wounds": 1}


@pytest.mark.parametrize("rule", [rule for rule in WITH_ONLY_HP if rule not in ("classic", "defense-die")])
def test_any_other_fall_comes_off_hp_whatever_the_armor(rule):
    assert lost(FALL, rule, 1, 2, 4) == {"hp": 7}


@pytest.mark.parametrize("rule", WITH_BODY + WITH_ONLY_HP)
def test_a_trap_goes_to_body_where_there_is_one(rule):
    assert lost(TRAP, rule, 5) == {"body" if rule in WITH_BODY else "hp": 5}


@pytest.mark.parametrize("rule", [rule for rule in WITH_ONLY_HP if rule != "armor-points"])
def test_only_rules_that_subtract_lessen_a_blast_or_collision(rule):
    def loss(damage):
        left = damage - SUBTRACTED.get(rule, 0)
        return {"hp": left} if left > 0 else {}

    assert lost(FIREBALL, rule, 2, 2, 2, 3, 10) == loss(9)
    assert lost(FIREBALL, rule, 5, 5, 5, 4, 11) == loss(9)
    assert lost(COLLISION, rule, 4) == loss(4)


def test_hit_then_pierce_takes_its_armor_off_a_great_blast():
    assert lost(FIREBALL, "hit-then-pierce", 8, 8, 1, 1, 10) == {"hp": 8}


@pytest.mark.parametrize("rule", [rule for rule in WITH_BODY if rule != "no-attack-rolls"])
def test_a_blast_comes_off_fight_and_spills(rule):
    assert lost(FIREBALL, rule, 2, 2, 2, 3, 10, fight=7) == {"fight": 7, "body": 2}
    assert lost(COLLISION, rule, 4) == {"fight": 4}


def test_the_armor_die_and_armor_points_and_soak_meet_a_blast():
    assert lost(FIREBALL, "no-attack-rolls", 5, 5, 5, 5, 10, 6) == {"fight": 12, "body": 2}
    assert lost(FIREBALL, "armor-points", 5, 5, 5, 5, 10) == {"armor": 14, "hp": 6}
    assert lost(FIREBALL, "wound-reduction", 2, 2, 2, 3, 10) == {"hp": 5, "wounds": 1}


def test_armor_can_help_the_save_against_a_blast_instead():
    saving = {"area": "save"}
    assert lost(FIREBALL, "armor-subtracts", 2, 2, 2, 3, 6, settings=saving) == {"hp": 9}
    assert lost(FIREBALL, "armor-subtracts", 2, 2, 2, 3, 7, settings=saving) == {"hp": 4}


@pytest.mark.parametrize(("rule", "settings"), [("no-hit-points", None), ("single-roll", {"resist": True})])
def test_without_hit_points_six_damage_is_an_injury(rule, settings):
    assert lost(TRAP, rule, 5, settings=settings) == {}
    assert lost(TRAP, rule, 6, settings=settings) == {"injuries": 1}
    assert lost(FIREBALL, rule, 3, 3, 3, 2, 11, settings=settings) == {}
    assert lost(FIREBALL, rule, 8, 8, 8, 8, 11, settings=settings) == {"injuries": 1}
    assert lost(COLLISION, rule, 4, settings=settings) == {}
