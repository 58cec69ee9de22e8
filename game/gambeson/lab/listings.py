"""Rules and maps as plain data, for listings and `--json`."""

from typing import Any

from gambeson.battle.scenario import Scenario
from gambeson.lab.words.harm import harm_of
from gambeson.lab.words.numbers import numbers_of, terms_of
from gambeson.lab.words.page import takes
from gambeson.rules.rule import Rule


def describe_rule(rule: Rule) -> dict[str, Any]:
    texts = ("id", "name", "family", "motto", "summary", "tip", "procedure", "notice", "credit")
    return {text: str(getattr(rule, text)) for text in texts} | {
        "rulings": list(rule.rulings),
        "tracks": [track.name for track in rule.tracks],
        "numbers": {
            name: rule.overrides.get(name) or rule.all_formulas.spelt_out(name) for name in rule.named_numbers
        },
        "in_words": {each.name: each.words for each in numbers_of(rule)},
        "terms": {each.name: each.text for each in terms_of(rule)},
        "harm": harm_of(rule),
        "settings": dict(rule.settings),
        "field": dict(rule.field_defaults) | rule.field,
        "options": {
            name: {
                "value": getattr(rule, name),
                "default": option.default,
                "takes": takes(option),
                "meaning": option.meaning,
            }
            for name, option in rule.options().items()
        },
    }


def describe_map(scenario: Scenario) -> dict[str, Any]:
    board = scenario.board
    return {
        "title": scenario.title,
        "briefing": scenario.briefing,
        "rule": scenario.rule or None,
        "rule_b": scenario.rule_b or None,
        "goal": scenario.goal,
        "first": scenario.first,
        "rounds": scenario.rounds,
        "settings": dict(scenario.settings),
        "width": board.width,
        "height": board.height,
        "cells": len(board.tiles),
        "fighters": [
            {
                "fighter": each.fighter,
                "side": each.side,
                "x": each.cell[0],
                "y": each.cell[1],
                "facing": each.facing,
                "level": board.level(each.cell),
            }
            for each in scenario.placements
        ],
    }
