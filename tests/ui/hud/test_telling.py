from pathlib import Path
from typing import get_args

import pytest

from gambeson.battle import events as ev
from gambeson.battle.battle import Frame
from gambeson.battle.choice import Asking
from gambeson.battle.commands import Use
from gambeson.dice.notation import d
from gambeson.field.geometry import Facing
from gambeson.files.rule_choice import load_rule
from gambeson.rules.catalog import find_rule
from gambeson.rules.conditions.grounded import Grounded
from gambeson.rules.conditions.provoked import Provoked
from gambeson.rules.conditions.rent import Rent
from gambeson.rules.conditions.shaken import Shaken
from gambeson.rules.sheet import Size
from gambeson.rules.weapons import Kind, Weapon
from gambeson.ui.words.event_text import rolls_of, tell
from gambeson.ui.words.states import states_of
from tests.drawn import battle, sheet
from tests.orders import strike
from tests.ui.happenings import choice, field, happenings, is_bookkeeping


def told(*frames):
    return [str(line) for frame in frames for line in tell(frame)]


def test_every_event_is_told_unless_it_is_bookkeeping():
    frames = happenings()
    assert {type(frame.event) for frame in frames} == set(get_args(ev.Event)) - set(get_args(ev.SandboxEvent))
    for frame in frames:
        assert bool(told(frame)) != is_bookkeeping(frame.event), frame.event
        assert not any("{" in line or "_" in line for line in told(frame))


@pytest.mark.parametrize(
    ("event", "lines"),
    [
        (ev.ConditionChanged(2, Grounded(1), 2), []),
        (ev.ConditionChanged(2, Grounded(0), 1), ["n can fly again."]),
        (ev.ConditionChanged(2, Shaken(0), 1), []),
        (ev.ConditionChanged(2, Rent(2), 1), ["n loses a die from the pool."]),
        (ev.ConditionChanged(2, Provoked(by=1), 1), ["n is provoked, and must attack a next."]),
        (ev.Chose(choice(Asking.DIRECTION), Facing.SOUTH), ["a pushes n to the right."]),
        (ev.Swapped(1, sheet().weapon._replace(name="{target}")), ["a changes to the {target}."]),
    ],
)
def test_wordings(event, lines):
    assert told(Frame(event, field())) == lines


@pytest.mark.parametrize(
    ("rule", "faces", "line"),
    [
        ("no-hit-points", (19, 12), "n takes 1 injury (1/2) and is injured."),
        ("damage-reduction", (5,), "5 rolled, 3 dealt"),
        ("splinter", (), "n's suit is down to 1/2."),
        ("battle-in-the-mind", (6, 1), "n's mind d6: 1+1 = 2"),
        ("dice-pool", (1, 2), "Attack 2d6: 1 2, 0 successes, short of 1"),
    ],
)
def test_a_blow_is_told_in_its_rules_terms(rule, faces, line):
    fight = battle(".a> .n<", *faces, rule=rule, sheets={"n": sheet(armor="chain")})
    assert line in told(*fight.watch(strike(1, 2)))


def test_a_scar_is_told_and_then_shown():
    rule = find_rule("complex-defense", {"dent": True})
    fight = battle(".a> .n<", 11, rule=rule, sheets={"n": sheet(armor="plate")})
    assert "n now has 1 dent." in told(*fight.watch(strike(1, 2)))
    assert [state.word for state in states_of(fight.view.fighters[2], fight.view)] == ["Dents 1"]


def test_one_who_is_out_is_shown_as_dying():
    fight = battle(".a> .n< .o<", 19, 8, sheets={"a": sheet(strength=5)})
    fight.execute(strike(1, 2))
    assert [state.word for state in states_of(fight.view.fighters[2], fight.view)] == ["Dying"]


@pytest.mark.parametrize(
    ("picture", "pushes"),
    [
        ("a> n< . . .", ["n is pushed 2 cells."]),
        ("a> n< . #", ["n is pushed a cell."]),
        ("a> n< ! . .", ["n is pushed a cell."] * 2),  # the trap is told between them
    ],
)
def test_an_unbroken_push_is_told_once(picture, pushes):
    fight = battle(picture, 20, 1, 1, 1, sheets={"a": sheet("club", size=Size.LARGE), "n": sheet(level=5)})
    assert [line for line in told(*fight.watch(Use(1, "hurl", 2))) if "pushed" in line] == pushes


def test_a_drag_is_not_told_as_a_push():
    biter = sheet(Weapon("bite", d(8), Kind.PIERCING, natural=True))
    lines = told(*battle(". a> n<", 15, 1, sheets={"a": biter}).watch(Use(1, "drag", 2)))
    assert lines[-3:] == ["a backs off a cell.", "n is dragged a cell.", "n goes down, prone."]


def test_a_choice_brings_the_dice_that_led_to_it():
    rule = load_rule(str(Path(__file__).parents[3] / "assets" / "starters" / "thresholds.py"))
    fight = battle(".a> .n<", 11, 9, 4, rule=rule, sheets={"n": sheet(armor="chain")})
    *_, asked = fight.watch(strike(1, 2))
    assert isinstance(asked.event, ev.Asked)
    assert [roll.label for roll in rolls_of(asked)] == ["duality", "damage"]
