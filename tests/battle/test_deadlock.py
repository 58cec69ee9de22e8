import pytest

from gambeson.battle.scenario import Goal, Zone
from gambeson.battle.verdict import DEADLOCK_ROUNDS, Reason, Verdict
from gambeson.dice.notation import d
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.sheet import Power, Size
from tests.battle.play import NO_MOVES
from tests.battle.test_victory import waited_out
from tests.drawn import battle, sheet

SUBTRACTING = find_rule("armor-subtracts")
PROOF = sheet("dagger", numbers={"armor-subtracts": {"absorb": 99}})
HARMLESS = {"sheets": {"a": PROOF, "n": PROOF}, "rule": SUBTRACTING}


def with_a(*gear, **facts):
    return {"sheets": {"a": sheet(*gear, **facts)}}


@pytest.mark.parametrize(
    ("picture", "fields"),
    [
        ("a> . # . n<", with_a("longbow")),
        ("a> . _ . n<", {}),
        ("a> _ _ n<", with_a("spear")),
        (f"a> {'_ ' * 10} n<", with_a("shortbow")),
        ("a> . n<", {"sheets": {"a": sheet(speed=0), "n": sheet(speed=0)}}),
        ("a> # n<", with_a(powers=(Power("blast", d(6), range=4),))),
        ("a> _ . _ n<", {"goal": Goal.HOLD, "zones": (Zone(((2, 0),)),)}),
        ("a> . n<", HARMLESS),
    ],
)
def test_sides_that_can_never_hurt_each_other_soon_draw(picture, fields):
    assert waited_out(battle(picture, **fields)) == Verdict(None, Reason.DEADLOCK, DEADLOCK_ROUNDS)


@pytest.mark.parametrize(
    ("picture", "fields"),
    [
        ("a> # n<\n. . .", {}),
        (".3a> . n<", {}),
        ("a> . _ . n<", with_a("spear")),
        ("a> _ _ n<", with_a("shortbow")),
        ("a> _ _ . n<", with_a(traits=("flies",))),
        ("a> _ _ n<", with_a(powers=(Power("blast", d(6), range=2, radius=1),))),
        ("a> _\n_ n<", with_a("slam", size=Size.LARGE)),
        (". a> # n<", {"goal": Goal.REACH, "zones": (Zone(((0, 0),)),)}),
        ("a> . n< _", HARMLESS),
        ("a> # n<", {"settings": NO_MOVES}),
    ],
)
def test_any_chance_keeps_a_battle_going(picture, fields):
    assert waited_out(battle(picture, rounds=5, **fields)).reason is Reason.ROUND_LIMIT


def test_being_out_of_reach_is_a_way_to_survive():
    assert waited_out(battle("a> # n<", goal=Goal.SURVIVE, rounds=5)).reason is Reason.SURVIVED


@pytest.mark.parametrize("rule", all_rules(), ids=lambda rule: rule.id)
def test_plain_fighters_can_hurt_each_other_under_every_rule(rule):
    assert waited_out(battle("a> . n<", rule=rule, seed=0, rounds=4)).reason is Reason.ROUND_LIMIT
