from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from gambeson.cli import flags
from gambeson.cli.fighters import gear, rank
from gambeson.cli.output import print_json, print_table, print_text
from gambeson.errors import BadInput

NEVER_SAVED = ("", ".tmx", ".tmj", ".toml", ".py")  # as a battle or a campaign


def check(
    file: Annotated[str, Argument(metavar="FILE", help="A map, sheet, house rule, save or campaign.")],
    walls: flags.Walls = None,
    as_json: flags.Json = False,
) -> None:
    """Validate a map, a fighter sheet, a house rule, a saved battle or a campaign."""
    document = _examined(file, walls)
    if walls is not None and document["kind"] != "map":
        document["warnings"].append("--walls has no effect, as the file is not a map")
    if as_json:
        print_json(document)
    else:
        _print(document)


def _examined(file: str, walls: str | None) -> dict[str, Any]:
    if _is_campaign(file):
        return _check_campaign(file)
    if _is_save(file):
        return _check_save(file)
    if _is_rule(file):
        return _check_rule(file)
    return _check_sheet(file) if _is_sheet(file) else _check_map(file, walls)


def _print(document: dict[str, Any]) -> None:
    if document["kind"] == "map":
        size = f"{document['width']}x{document['height']}"
        cells = f"{document['cells']} cells, {len(document['blocked'])} of them blocked"
        print_text(f"{document['title']}: a map of {size}, with {cells}.")
        columns = ["fighter", "side", "x", "y", "facing", "level"]
        print_table(columns, ([each[column] for column in columns] for each in document["fighters"]))
    elif document["kind"] == "save":
        state = "over" if document["over"] else "under way"
        print_text(
            f"{document['title']}: a saved battle of {document['commands']} commands, "
            f"{state} in round {document['round']}."
        )
    elif document["kind"] == "campaign":
        print_text(
            f"{document['title']}: a campaign of seed {document['seed']} ({document['difficulty']}), with "
            f"{document['victories']} of {document['legs']} battles won by day {document['day']}. "
            f"Its stage is {document['stage']}, and its band is {', '.join(document['band']) or 'dead'}."
        )
    elif document["kind"] == "rule":
        print_text(f"{document['name']} ({document['id']}): a house rule. {document['motto']}")
    else:
        print_text(f"{document['name']}: {rank(document)}; {gear(document)}.")
    print_text("\n\n".join(f"Warning: {warning}" for warning in document["warnings"]) or "No problems found.")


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
