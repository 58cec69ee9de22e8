"""All that went into a comparison, and the command that repeats it."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from gambeson.battle.scenario import Scenario, Side
from gambeson.files.reading import MOST_TYPED_MEGABYTES, read_text
from gambeson.files.rule_choice import Settings
from gambeson.files.sheet_tables import full_table
from gambeson.lab.compare.entries import ComparedRule
from gambeson.lab.compare.measures import Document
from gambeson.rules.house.script import script_of
from gambeson.rules.sheet import Sheet


def inputs_of(
    rows: Sequence[ComparedRule], sheets: Sequence[Sheet], scenario: Scenario | None, seed: int
) -> Document:
    """As they were before any sweep."""
    return {
        "sheets": list(map(full_table, sheets)),
        "rules": list(map(_rule, {each.listed: each for each in rows}.values())),
        "squads": scenario
        and {str(side): [full_table(each.sheet) for each in scenario.squad(side)] for side in Side},
        "seed": seed if scenario else None,
    }


def _rule(entry: ComparedRule) -> Document:
    rule = entry.unswept
    script, formulas = script_of(rule), rule.all_formulas
    return {
        "label": entry.listed,
        "id": rule.id,
        "name": entry.curve,
        "settings": {name: getattr(rule, name) for name in rule.options()} | dict(rule.field) | rule.settings,
        "formulas": {name: formulas.spelt_out(name) for name in formulas.named} | dict(formulas.overrides),
        "file": script and script.name,
        "source": script and read_text(script, MOST_TYPED_MEGABYTES),
    }


def command_line(
    fighters: Sequence[str | Path],
    rules: str | Sequence[str | Path] | None,
    settings: Settings,
    sweeps: Sequence[str],
    measures: Sequence[str] | None,
    of_battles: Mapping[str, object],
) -> str:
    flags = [
        ("rules", rules),
        *(("set", f"{name}={value}") for name, value in settings.items()),
        *(("sweep", each) for each in sweeps),
        ("measure", measures),
        *of_battles.items(),
    ]
    words = [word for flag, value in flags if value is not None for word in (f"--{flag}", _typed(value))]
    return shlex.join(["gambeson", "compare", *map(str, fighters), *words])


def _typed(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
