"""Shorthand for playing a scripted battle."""

from gambeson.battle.commands import ChangeRules, EndTurn
from gambeson.battle.events import Saved
from gambeson.battle.scenario import Side
from gambeson.rules.catalog import find_rule
from tests.rules.table import tracks

END_A, END_B = EndTurn(Side.A), EndTurn(Side.B)
WIN = (20, 1)  # a contest
KILL = (20, 8, 8)  # a longsword against a plain fighter, under `classic`


def play(fight, *commands):
    return [event for command in commands for event in fight.execute(command)]


def who(fight, fighter):
    return fight.view.fighters[fighter]


def left(fight, fighter):
    return tracks(who(fight, fighter).combatant)


def to(rule, **settings):
    return ChangeRules(find_rule(rule, settings), find_rule(rule, settings))


def saves(events, trial):
    return [
        (each.fighter, each.passed) for each in events if isinstance(each, Saved) and each.trial.id == trial
    ]
