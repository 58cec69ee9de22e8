"""Points on which a rule is easily got wrong."""

from fractions import Fraction

import pytest

import gambeson
from gambeson.dice.notation import d
from gambeson.dice.played import ScriptedDice
from gambeson.files.sheets import load_fighter
from gambeson.rules.exchange import harm_odds, suffer
from gambeson.rules.sheet import Calling
from gambeson.rules.threat import Harm, Peril
from gambeson.rules.tracks import Refill, Status
from tests.drawn import sheet
from tests.rules.table import fresh, mean_damage, spread, tracks

PLATE = sheet(armor="plate")


def test_under_die_limit_a_dagger_hurts_plate_and_a_greataxe_does_not():
    dagger, axe = (fresh(sheet(weapon), "die-limit") for weapon in ("dagger", "greataxe"))
    assert [mean_damage(each, fresh(PLATE, "die-limit")) for each in (dagger, axe)] == [Fraction(5, 2), 0]


@pytest.mark.parametrize(
    ("calling", "body"), [(Calling.FIGHTER, 14), (Calling.SAGE, 14), (Calling.MONSTER, 16)]
)
def test_under_damage_first_a_heros_body_grows(calling, body):
    assert tracks(fresh(sheet(level=5, calling=calling), "damage-first"))["body"] == body


def test_a_spent_target_of_a_pool_loses_nothing_unless_its_ac_is_met():
    target = fresh(sheet(armor="plate", armor_magic=9), "dice-pool", fight=0)
    assert mean_damage(fresh(sheet(), "dice-pool"), target) == 0


@pytest.mark.parametrize(
    ("faces", "left"),
    [
        ((1, 1), {"fight": 1, "body": 6}),
        ((1, 2, 10), {"fight": 0, "body": 6}),
        ((1, 2, 9), {"fight": 0, "body": 0}),
    ],
)
def test_under_two_damage_rolls_the_save_comes_when_a_fall_leaves_no_fight(faces, left):
    faller, dice = fresh(sheet(), "two-damage-rolls"), ScriptedDice(*faces)
    assert tracks(faller.having(suffer(Harm.fall(2), faller, dice).state)) == left
    assert not dice.faces


def test_under_two_damage_rolls_a_breath_is_a_missile_that_a_save_avoids():
    target = fresh(sheet(armor="plate", shield=True), "two-damage-rolls")
    breath = Harm(Peril.BLAST, d(4), breather=sheet(level=5, dex=1))
    hurt = {each: chance for each, chance in harm_odds(breath, target).items() if each.damage}
    # d20 + 6 meets 20 seven times in twenty, and a d20 is below 12 eleven times.
    assert sum(hurt.values()) == Fraction(7, 20) * Fraction(11, 20)
    assert {each.state["fight"] for each in hurt} == {target.state["fight"]}


@pytest.mark.parametrize(
    ("settings", "left", "after"), [({}, 1, 2), ({}, 0, 0), ({"bare_head": "knockout"}, 1, 1)]
)
def test_one_hit_on_a_helmet_is_gone_after_the_battle(settings, left, after):
    worn = fresh(PLATE, "splinter", settings, helmet=left, suit=2)
    state = worn.rule.refilled(worn.sheet, worn.state, Refill.BATTLE)
    assert (state["helmet"], state["suit"]) == (after, 2)


@pytest.mark.parametrize(("name", "numbers"), [("sprite", (12, 15)), ("golem", (5, 15))])
def test_numbers_for_complex_defense_hold_under_single_roll(name, numbers):
    fighter = fresh(load_fighter(name), "single-roll").numbers
    assert (fighter.to_hit, fighter.to_wound) == numbers


@pytest.mark.parametrize(("against", "hits"), [("total", 13), ("die", 8)])
def test_opposed_can_hold_the_die_alone_against_armor(against, hits):
    target = fresh(PLATE, "opposed", {"armor_against": against}, defenses=0)
    hurt = spread(fresh(sheet(level=5), "opposed"), target, lambda exchange: exchange.outcome.damage > 0)
    assert hurt[True] == Fraction(hits, 20)


def test_a_master_under_damage_first_outlasts_any_one_blow_of_an_equal():
    master = fresh(load_fighter("blade-master"), "damage-first")
    assert Status.OUT not in spread(master, master, lambda exchange: exchange.target.status)


def test_a_house_rule_that_reads_faces_gets_true_odds(tmp_path):
    (tmp_path / "heavy.py").write_text(
        "from gambeson.house import *\n"
        "class Heavy(Rule):\n"
        "    def strike(self, blow, dice):\n"
        "        return blow.deals(sum(max(3, face) for face in dice.roll(d(6, 2), 'damage').faces))\n"
    )
    outcomes = gambeson.odds("knight", "ogre", rule=tmp_path / "heavy.py")["outcomes"]
    whole = tracks(fresh(load_fighter("ogre"), "classic"))["hp"]
    least = min((whole - each["target"]["hp"], Fraction(each["p"])) for each in outcomes)
    assert least == (6, Fraction(1, 4))
