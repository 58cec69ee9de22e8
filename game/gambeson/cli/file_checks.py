"""What `check` finds: which kind of file it was given, and that file's facts and warnings as a document."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from gambeson.errors import BadInput

NEVER_SAVED = ("", ".tmx", ".tmj", ".toml", ".py")  # as a battle or a campaign


def examined(file: str, walls: str | None) -> dict[str, Any]:
    if _is_campaign(file):
        return _check_campaign(file)
    if _is_save(file):
        return _check_save(file)
    if _is_rule(file):
        return _check_rule(file)
    return _check_sheet(file) if _is_sheet(file) else _check_map(file, walls)


def _is_campaign(file: str) -> bool:
    if Path(file).suffix.lower() in NEVER_SAVED:
        return False
    from gambeson.campaign.journal import is_campaign

    return is_campaign(Path(file))


def _check_campaign(file: str) -> dict[str, Any]:
    from gambeson.campaign import story
    from gambeson.campaign.journal import load

    try:
        campaign = load(Path(file))
    except BadInput as error:
        raise error.within(file) from None
    return {
        "kind": "campaign",
        "title": story().title,
        "seed": campaign.seed,
        "difficulty": campaign.difficulty,
        "stage": str(campaign.stage),
        "rule": campaign.rule.id,
        "one_rule": campaign.road.one_rule,
        "legs": len(campaign.road.legs),
        "victories": campaign.victories,
        "day": campaign.day,
        "days_left": campaign.days_left,
        "gold": campaign.gold,
        "band": [each.name for each in campaign.band],
        "fallen": [each.member.name for each in campaign.fallen],
        "warnings": [],
    }


def _is_save(file: str) -> bool:
    if Path(file).suffix.lower() in NEVER_SAVED:
        return False
    from gambeson.files.saves import is_save

    return is_save(Path(file))


def _check_save(file: str) -> dict[str, Any]:
    from gambeson.files.saves import load

    saved, warnings = load(Path(file)), []
    try:
        saved.battle()
    except BadInput as error:
        warnings.append(f"it can be watched, but not played on: {error}")
    progress = saved.record.steps[-1].progress
    return {
        "kind": "save",
        "title": saved.scenario.title,
        "rule": progress.rules[0].id,
        "rule_b": progress.rules[1].id,
        "seed": saved.seed,
        "commands": len(saved.commands),
        "round": progress.round,
        "over": progress.verdict is not None,
        "winner": progress.verdict and progress.verdict.winner,
        "warnings": warnings,
    }


def _is_rule(file: str) -> bool:
    from gambeson.files.forms import likely_meant
    from gambeson.files.house_rules import PYTHON, TOML, installed_ids
    from gambeson.files.reading import read_toml

    suffix = Path(file).suffix.lower()
    with suppress(BadInput):  # a file that cannot be read gets its complaint as a sheet
        if suffix == TOML:
            return any(likely_meant(key, ["extends", "set"]) for key in read_toml(Path(file)))
    return suffix == PYTHON or (file in installed_ids() and not _is_sheet(file))


def _check_rule(file: str) -> dict[str, Any]:
    from gambeson.files.rule_choice import load_rule
    from gambeson.files.sheets import roster
    from gambeson.lab.listings import describe_rule
    from gambeson.rules.house.script import script_of
    from gambeson.rules.house.trial import slow_odds
    from gambeson.rules.trial import try_numbers

    rule, warnings = load_rule(file), []
    for sheet in roster().values():
        try:
            try_numbers(rule, [sheet])
        except BadInput as error:
            warnings.append(str(error))
    if script_of(rule) and not warnings:
        warnings = slow_odds(rule)
    return {"kind": "rule"} | describe_rule(rule) | {"warnings": warnings}


def _is_sheet(file: str) -> bool:
    from gambeson.files import sheets
    from gambeson.files.reading import is_file

    named_without_suffix = file in sheets.fighter_files() or is_file(Path(file + sheets.SUFFIX))
    return file.lower().endswith(sheets.SUFFIX) or named_without_suffix


def _check_sheet(file: str) -> dict[str, Any]:
    from gambeson.files.overrides import sheet_warnings
    from gambeson.files.sheet_tables import full_table
    from gambeson.files.sheets import load_fighter

    sheet = load_fighter(file)
    return {"kind": "fighter"} | full_table(sheet) | {"warnings": sheet_warnings([sheet])}


def _check_map(file: str, walls: str | None) -> dict[str, Any]:
    from gambeson.files.maps import load_map
    from gambeson.lab.listings import describe_map

    scenario = load_map(file, walls)
    board, origin = scenario.board, scenario.origin
    assert origin
    return {
        "kind": "map",
        **describe_map(scenario),
        "blocked": [list(cell) for cell in board.tiles if not board.standable(cell)],
        "zones": [{"side": zone.side, "cells": list(map(list, zone.cells))} for zone in scenario.zones],
        "walls": origin.wall_marks,
        "wall_candidates": origin.wall_candidates,
        "warnings": list(scenario.warnings),
    }
