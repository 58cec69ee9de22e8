"""A sheet's `[rules.ID]` tables, checked against the rules that they name."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gambeson.errors import BadInput, unknown
from gambeson.files.forms import likely_meant
from gambeson.files.house_form import setting_name
from gambeson.files.house_rules import by_id, id_of, installed_ids, open_rule
from gambeson.rules.catalog import book_ids
from gambeson.rules.formula import formula
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Override, Sheet
from gambeson.rules.track_rule import FIELD_NUMBERS

MOST_OVERRIDES = 200


def read_overrides(tables: Mapping[str, Mapping[str, str]]) -> tuple[Override, ...]:
    """A table for a rule that is not installed is kept, so that one sheet serves under any rulebook."""
    overrides: dict[tuple[str, str], Override] = {}
    for typed, numbers in tables.items():
        rule = _installed(typed)
        if rule is None:
            _refuse_a_slip(typed)
        rule_id = rule.id if rule else id_of(Path(f"{typed}.toml"))
        for name, text in numbers.items():
            number = setting_name(name)
            try:
                if (rule_id, number) in overrides:
                    raise BadInput(f"{number} is given twice, the second time as {name!r}")
                if len(overrides) == MOST_OVERRIDES:
                    raise BadInput(f"a sheet has at most {MOST_OVERRIDES} overrides")
                if rule is None:
                    formula(text)
                else:
                    rule.check_override(number, text)
            except BadInput as error:
                raise error.within(f"rules.{typed}") from None
            overrides[rule_id, number] = Override(rule_id, number, text)
    # The later of two overrides wins, so a house rule's table comes after that of the rule it extends.
    return tuple(sorted(overrides.values(), key=lambda each: _depth(each.rule)))


def try_overrides(sheet: Sheet) -> None:
    """Work each formula out, from the front and the rear, so that a bad one fails now and not in battle."""
    for override in sheet.overrides:
        if rule := _installed(override.rule):
            try:
                for rear in (False, True):
                    rule.numbers(sheet, rear)[override.number]
            except BadInput as error:
                raise error.within(f"rules.{rule.id}") from None


def idle_tables(sheet: Sheet) -> list[str]:
    """The ids of its tables that no installed rule reads."""
    return list(dict.fromkeys(each.rule for each in sheet.overrides if _installed(each.rule) is None))


def idle_numbers(sheet: Sheet) -> list[Override]:
    """Its overrides of terms that their rule never reads."""
    return [
        each for each in sheet.overrides if (rule := _installed(each.rule)) and not rule.reads(each.number)
    ]


def sheet_warnings(sheets: Iterable[Sheet], in_force: Iterable[Rule] = ()) -> list[str]:
    """The overrides of these sheets that count under no rule. One `in_force` need not be installed."""
    found, named = [], {id_ for rule in in_force for id_ in rule.answers_to}
    for sheet in dict.fromkeys(sheets):
        if sheet.stated_armor:
            found.append(
                f"{sheet.name}'s armor, {sheet.stated_armor}, does not add up to its ac of {sheet.ac}, "
                f"so it counts as {sheet.armor}{f' {sheet.armor_magic:+}' if sheet.armor_magic else ''}"
            )
        found += [
            f"{sheet.name}'s [rules.{rule}] has no effect, as no such rule is installed"
            for rule in idle_tables(sheet)
            if rule not in named
        ]
        found += [
            f"{each.number} in {sheet.name}'s [rules.{each.rule}] has no effect, "
            "as it is not one of that rule's numbers"
            for each in idle_numbers(sheet)
        ]
    return found


def why_unread(name: str, rule: Rule, sheets: Sequence[Sheet]) -> str:
    """Why nothing reads a setting when these fighters meet, on a map or off it. Empty if something may."""
    if name in rule.overrides and name not in (*rule.named_numbers, *FIELD_NUMBERS):
        return "the rule reads it only under other options"
    if all(rule.numbers(sheet).set_by_sheet(name) for sheet in sheets):
        return "every fighter's sheet has its own, which wins"
    return ""


def override_warnings(rule: Rule, sheets: Sequence[Sheet]) -> list[str]:
    """Where a number that was set is not the one that these fighters get."""
    found = []
    for name in rule.settings:
        if reason := why_unread(name, rule, sheets):
            found.append(f"{name} has no effect, as {reason}")
        elif own := [sheet for sheet in sheets if rule.numbers(sheet).set_by_sheet(name)]:
            found.append(f"{name} has no effect on {_names(own)}, as a sheet's own {name} wins")
    for name in sorted(rule.all_formulas.built_in):
        if having := [sheet for sheet in sheets if name in sheet.all_stats]:
            found.append(
                f"the stat {name} of {_names(having)} has no effect, as {rule.id} has a {name} of its own; "
                f"set that under [rules.{rule.id}]"
            )
    raised: dict[tuple[str, int, int], list[Sheet]] = {}
    for sheet in sheets:
        numbers = rule.numbers(sheet)
        for track, _, most in rule.standing(sheet, rule.start(sheet)).gauges:
            name = track.limit or track.name
            if numbers.overridden(name) and numbers[name] < most <= 1:
                raised.setdefault((name, numbers[name], most), []).append(sheet)
    return found + [
        f"{name}={value} counts as {most} for {_names(who)}, as that track cannot be smaller"
        for (name, value, most), who in raised.items()
    ]


def _names(sheets: Iterable[Sheet]) -> str:
    return ", ".join(dict.fromkeys(sheet.name for sheet in sheets))


def _installed(typed: str) -> Rule | None:
    if found := by_id(typed):
        with suppress(BadInput):  # a broken house rule must not take the sheet down with it
            return open_rule(found, by_user=False)
    return None


def _depth(rule_id: str) -> float:
    rule = _installed(rule_id)
    return len(set(rule.answers_to)) if rule else math.inf


def _refuse_a_slip(typed: str) -> None:
    """Names such as "classic-2" are left alone, as they are what people call their house rules."""
    ids = [*book_ids(), *installed_ids()]
    meant = likely_meant(typed, ids)
    if meant and not re.search(rf"(?<![a-z]){re.escape(meant)}(?![a-z])", typed.casefold()):
        raise unknown("rule", typed, ids).within("rules")
