"""Every move, in a crowd on rough ground, under every rule."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from gambeson.battle.action import find_action, move_kinds
from gambeson.battle.commands import Move
from gambeson.battle.options import options, staying
from gambeson.battle.scenario import Side
from gambeson.dice.notation import d
from gambeson.files.house_rules import open_rule
from gambeson.rules.catalog import all_rules
from gambeson.rules.sheet import Power, Size
from tests.battle.test_properties import any_command, assert_sound
from tests.drawn import battle, sheet
from tests.files.saves.played import play_on

STARTERS = sorted((Path(__file__).parents[2] / "assets" / "starters").glob("rule.*"))
# Once a has run up to o, each move is open to somebody.
CROWD = """
.  .   .   .   .1  _
.  .   b>  n<  !   .
a> .   .   o>  p<  .
.  .   .   q<  .   #
.  c>  ,   .   _   r<
"""
COMMANDS = 8  # at random, after one of the moves
TO_THE_FRONT = Move(1, (2, 2))
KNOWS_ALL = sheet("spear", shield=True, level=5, moves=tuple(move_kinds()))
ARCHER = replace(sheet("shortbow", moves=tuple(move_kinds())), powers=(Power("blast", d(6), 4, 1),))
SHEETS = dict.fromkeys("bnpq", KNOWS_ALL) | {
    "a": replace(KNOWS_ALL, size=Size.LARGE),
    "c": ARCHER,
    "o": replace(KNOWS_ALL, size=Size.SMALL),
    "r": ARCHER,
}


def opening(move, view):
    action = find_action(move)
    return [
        option.command
        for fighter in view.squad(Side.A)
        if action.had_by(fighter.sheet)
        for option in options(view, fighter, staying(fighter), [action])
    ]


@pytest.mark.parametrize(
    "rule", [*all_rules(), *STARTERS], ids=lambda each: getattr(each, "id", None) or each.name
)
def test_every_move_and_random_play_after_it_keep_the_battle_sound(rule):
    rule = open_rule(rule, by_user=True) if isinstance(rule, Path) else rule
    chance, moves = Random(rule.id), list(move_kinds())
    longer = chance.choice(moves)
    for move in moves:
        fight = battle(
            CROWD, rule=rule, sheets=SHEETS, seed=chance.randrange(1000), settings=(("initiative", "false"),)
        )
        fight.execute(TO_THE_FRONT)
        fight.execute(chance.choice(opening(move, fight.view)))
        while fight.view.progress.choice:
            fight.execute(any_command(fight.view, chance))
        assert_sound(fight.view)
        if move == longer:
            for _ in range(COMMANDS):
                assert_sound(play_on(fight, chance, 1).view)
