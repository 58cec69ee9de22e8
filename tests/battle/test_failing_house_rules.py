"""Wherever a house rule fails, the battle is left as it was and can go on."""

from pathlib import Path

import pytest

from gambeson.battle.commands import Answer, ChangeRules, Move
from gambeson.errors import BadInput
from gambeson.rules.house.script import scripted
from tests import orders
from tests.battle.play import END_A, play, to
from tests.drawn import battle, sheet

UNLUCKY = sheet(level=9, strength=10)  # a level that the trial on loading never meets


def failing(base, hook, arguments, numbers):
    text = f"""
from gambeson.house import *
class Mine(built_in("{base}")):
    def {hook}(self, {arguments}):
        1 // ({numbers}.level - 9)
        return super().{hook}({arguments})
"""
    return scripted(text, Path("mine.py"), "mine")


def assert_survives(fight, *commands):
    """The last of the commands fails, and takes the others back with it."""
    before = fight.view, list(fight.events), list(fight.commands)
    with pytest.raises(BadInput, match=r"mine\.py, line 5"):
        play(fight, *commands)
    assert (fight.view, fight.events, fight.commands) == before
    assert play(fight, to("classic"), END_A)


@pytest.mark.parametrize(
    ("picture", "hook", "command"),
    [
        (". a> n<", "strike", Move(1, (0, 0))),
        (". ! a> . n<", "trap", Move(1, (0, 0))),
        (". .2a> . n<", "fall", Move(1, (0, 0), leap=True)),
        ("a> n< #", "blast", orders.shove(1, 2)),
    ],
)
def test_in_the_middle_of_a_command(picture, hook, command):
    rule = failing("classic", hook, "threat, dice", "threat.target")
    assert_survives(battle(picture, rule=rule, sheets={"a": UNLUCKY, "n": UNLUCKY}, seed=2), command)


def test_after_a_defense_was_declared():
    rule = failing("opposed", "strike", "blow, dice", "blow.target")
    assert_survives(
        battle("a> n<", rule=rule, sheets={"n": UNLUCKY}, seed=1), orders.strike(1, 2), Answer("dodge")
    )


def test_while_changing_to_it():
    rule = failing("classic", "status", "fighter, state", "fighter")
    assert_survives(battle("a> n<", sheets={"n": UNLUCKY}, seed=1), ChangeRules(rule, rule))
