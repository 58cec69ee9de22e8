"""The rulebook's worked examples, by their numbers."""

from fractions import Fraction

import pytest

from gambeson.battle.battle import Battle
from gambeson.battle.commands import EndTurn, Move
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.dice.notation import d, parse_dice
from gambeson.dice.played import ScriptedDice
from gambeson.rules.catalog import find_rule
from gambeson.rules.exchange import suffer
from gambeson.rules.outcome import Result
from gambeson.rules.sheet import Calling
from gambeson.rules.threat import Harm, Peril
from gambeson.rules.weapons import Kind, Weapon
from tests import orders
from tests.drawn import scenario, sheet
from tests.rules.table import fresh, mean_damage, spread, swing, tracks


def fighter(rule, weapon="longsword", armor="none", settings=None, **numbers):
    """A fighter with these named numbers and, unless they say otherwise, `attack` 0."""
    return fresh(sheet(weapon, armor, {rule: {"attack": 0} | numbers}, level=10), rule, settings)


def damages(attacker, target):
    return spread(attacker, target, lambda exchange: exchange.outcome.damage)


def answered(attacker, target):
    return spread(attacker, target, lambda exchange: len(exchange.strokes) == 2)[True]


def test_1_armor_saves_costs_about_what_armor_class_did():
    guard = sheet(armor="scale", shield=True)
    classic, saving = fresh(guard, "classic", {"crit": False}), fresh(guard, "armor-saves")
    assert (classic.numbers.ac, saving.numbers.defense, saving.numbers.save) == (16, 13, 6)
    assert mean_damage(fighter("classic"), classic) == Fraction("1.125")
    assert mean_damage(fighter("armor-saves"), saving) == Fraction("1.10875")


@pytest.mark.parametrize(
    ("armor", "blast", "faces", "damage"),
    [
        ("plate", d(8, 4), (7, 6, 3, 2), 5),
        ("none", d(8, 4), (7, 6, 3, 2), 18),
        ("plate", d(6, 6), (4, 4, 3, 3, 2, 2), 0),
    ],
)
def test_2_plate_comes_off_each_die_of_a_blast(armor, blast, faces, damage):
    target = fighter("armor-subtracts", armor=armor, settings={"per_die": True})
    failed_save = 1
    assert suffer(Harm(Peril.BLAST, blast), target, ScriptedDice(*faces, failed_save)).damage == damage


@pytest.mark.parametrize(("roll", "damage"), [(13, 5), (14, 6)])
def test_3_a_clean_hit_tells_equal_dice_apart(roll, damage):
    each = fighter("most-misses-hit", settings={"clean_bonus": 1}, ac=14)
    assert swing(each, each, roll, 5, 5).outcome.damage == damage


def test_4_attempt_then_recover():
    # A blow of exactly 8 that nothing defends against shows which of the three it was.
    attacker = fresh(sheet(Weapon("Maul", parse_dice("1d1+7"), Kind.BLUNT)), "attempt-recover")
    target = fighter("attempt-recover", defend=21)
    assert damages(attacker, target) == {8: Fraction("0.65"), 4: Fraction("0.2275"), 1: Fraction("0.1225")}
    assert answered(attacker, target) == Fraction("0.1225")


@pytest.mark.parametrize(("weapon", "chance"), [("shortsword", "1/3"), ("battleaxe", "1/5")])
def test_5_small_weapons_are_answered_more_often(weapon, chance):
    assert answered(fighter("low-roll-riposte", weapon), fighter("low-roll-riposte")) == Fraction(chance)


@pytest.mark.parametrize(
    ("to_hit", "at_ten"), [(12, Result.MISSED), (5, Result.GLANCED)], ids=["sprite", "golem"]
)
def test_6_the_sprite_and_the_golem(to_hit, at_ten):
    attacker, target = fighter("complex-defense"), fighter("complex-defense", to_hit=to_hit, to_wound=15)
    assert swing(attacker, target, 10).outcome.result is at_ten
    assert swing(attacker, target, 15, 4).outcome.result is Result.WOUNDED


@pytest.mark.parametrize(("weapon", "damage"), [("greataxe", 9), ("dagger", 5)])
def test_7_heft_plus_the_margin(weapon, damage):
    target = fighter("single-roll", to_wound=14)
    assert swing(fighter("single-roll", weapon), target, 17).outcome.damage == damage


@pytest.mark.parametrize(("attack", "roll", "damage"), [(5, 9, 5), (5, 14, 6), (5, 19, 7), (4, 20, 9)])
def test_8_margins_come_in_tiers(attack, roll, damage):
    attacker, target = fighter("margin-tiers", "greatsword", attack=attack), fighter("margin-tiers", ac=14)
    assert swing(attacker, target, roll).outcome.damage == damage


def test_9_plate_takes_three_off():
    each = fighter("damage-reduction", armor="plate")
    assert swing(each, each, 6).outcome.damage == 3


@pytest.mark.parametrize(
    ("weapon", "armor", "hurts"),
    [
        ("battleaxe", "leather", False),
        ("dagger", "plate", True),
        ("shortbow", "chain", True),
        ("shortbow", "plate", False),
    ],
)
def test_10_only_small_dice_get_through(weapon, armor, hurts):
    target = fighter("die-limit", armor=armor, settings={"half_sword": False})
    assert (mean_damage(fighter("die-limit", weapon), target) > 0) is hurts


def test_10_a_greatsword_shrinks_to_a_d6():
    target = fighter("die-limit", armor="chain", settings={"half_sword": False, "over": "shrinks"})
    assert damages(fighter("die-limit", "greatsword"), target) == dict.fromkeys(range(1, 7), Fraction(1, 6))


def test_11_a_slam_never_passes_the_limit():
    assert max(damages(fighter("point-limit", "slam"), fighter("point-limit", limit=10))) == 10


def test_12_plate_is_first_hurt_by_the_third_attack():
    attacker, target = fighter("block"), fighter("block", armor="plate")
    for _ in range(2):
        assert damages(attacker, target) == {0: 1}
        [target] = spread(attacker, target, lambda exchange: exchange.target)
    assert min(damages(attacker, target)) == 1


def test_13_a_bounce_and_a_parry():
    soldier = fighter("opposed", armor="chain", attack=7, parry=7)
    numbers = {"opposed": {"attack": 5, "parry": 5}}
    rogue = fresh(sheet("dagger", "leather", numbers, calling=Calling.ROGUE), "opposed")
    assert (soldier.numbers.ac, rogue.numbers.ac) == (11, 9)
    assert swing(rogue, soldier, 5, 2, defense="parry").outcome.result is Result.GLANCED
    assert swing(soldier, rogue, 8, 10, defense="parry").outcome.result is Result.PARRIED


CAVE = """
    .  .  .  .  .  .  .  .
    .  .  .  .  b> ov .  .
    c> .  .  .  .  a> n< .
    .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .
"""


def test_14_the_crystal_cave():
    def delver(weapon, hp, soak):
        return sheet(weapon, numbers={"wound-reduction": {"hp": hp, "soak": soak}})

    def after(command, fighter):
        cave.execute(command)
        return tracks(cave.view.fighters[fighter].combatant)

    axeman, hammer, archer, slasher, piercer = range(1, 6)
    sheets = {
        "a": delver("battleaxe", 4, 2),
        "b": delver("warhammer", 2, 3),
        "c": delver("longbow", 5, 1),
        "n": delver("claws", 3, 3),
        "o": delver("spear", 5, 1),
    }
    initiative, blows, morale = (10, 10), (3, 3, 3, 6, 7), (9, 9)
    dice = ScriptedDice(*initiative, *blows, *morale)
    rule = find_rule("wound-reduction", {"flank": 0})
    cave = Battle(scenario(CAVE, sheets, first=Side.B), (rule, rule), 0, dice, computer=[Side.B])

    assert after(orders.strike(slasher, axeman), axeman) == {"hp": 0, "wounds": 0}
    assert after(orders.strike(piercer, axeman), axeman) == {"hp": 0, "wounds": 2}
    cave.execute(EndTurn(Side.B))
    cave.execute(orders.withdraw(axeman))
    assert after(Move(axeman, (4, 4)), axeman) == {"hp": 3, "wounds": 2}
    assert after(orders.strike(hammer, piercer), piercer) == {"hp": 0, "wounds": 1}
    assert after(orders.strike(archer, slasher), slasher) == {"hp": 0, "wounds": 2}
    assert not dice.faces
    dice.faces.append(1)  # the hammer bearer's free attack on one who runs
    cave.execute(EndTurn(Side.A))
    assert [cave.view.fighters[each].gone.fate for each in (slasher, piercer)] == [Fate.FLED] * 2
