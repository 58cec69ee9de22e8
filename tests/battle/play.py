"""Shorthand for playing a scripted battle."""

from gambeson.battle.commands import ChangeRules, EndTurn
from gambeson.battle.events import Harmed, Saved, Struck
from gambeson.battle.scenario import Side
from gambeson.rules.catalog import find_rule
from tests.orders import forecast_of
from tests.rules.table import tracks

END_A, END_B = EndTurn(Side.A), EndTurn(Side.B)
NO_MOVES = (("moves", "false"),)  # a scenario's settings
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


def cells(fight):
    """How far east each fighter stands."""
    return [each.cell[0] for each in fight.view.fighters.values()]


def struck(events):
    return [(each.attacker, each.target, each.action) for each in events if isinstance(each, Struck)]


def harmed(events):
    return [each.fighter for each in events if isinstance(each, Harmed)]


def modifiers(fight, attack):
    return {each.label: each.m or each.edge for each in forecast_of(fight.view, attack).modifiers}
