"""Rules, fighters and maps as plain data, for listings and `--json`."""

from typing import Any

from gambeson.battle.scenario import Scenario
from gambeson.lab.harm_words import harm_of
from gambeson.lab.rule_page import takes
from gambeson.lab.wording import numbers_of, terms_of
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet


def describe_rule(rule: Rule) -> dict[str, Any]:
    texts = ("id", "name", "family", "motto", "summary", "procedure", "notice", "credit")
    return {text: str(getattr(rule, text)) for text in texts} | {
        "rulings": list(rule.rulings),
        "tracks": [track.name for track in rule.tracks],
        "numbers": {name: rule.overrides.get(name) or rule.formula_of(name) for name in rule.named_numbers},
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


def describe_fighter(sheet: Sheet) -> dict[str, Any]:
    """Under the keys that a sheet uses."""
    rules: dict[str, dict[str, str]] = {}
    for override in sheet.overrides:
        rules.setdefault(override.rule, {})[override.number] = override.formula
    return {
        "name": sheet.name,
        "about": sheet.about,
        "figure": sheet.figure,
        "class": sheet.calling,
        "level": sheet.level,
        "size": sheet.size,
        "str": sheet.strength,
        "dex": sheet.dex,
        "con": sheet.con,
        "wis": sheet.wis,
        "armor": sheet.armor,
        "armor_magic": sheet.armor_magic,
        "shield": sheet.shield,
        "weapon": sheet.weapon._asdict() | {"damage": str(sheet.weapon.damage)},
        "agility": sheet.agility,
        "attacks": sheet.attacks,
        "speed": sheet.speed,
        "age": sheet.age,
        "traits": list(sheet.traits),
        "powers": [power._asdict() | {"damage": str(power.damage)} for power in sheet.powers],
        "rules": rules,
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
