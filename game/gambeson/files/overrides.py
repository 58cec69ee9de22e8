"""A sheet's `[rules.ID]` tables, checked against the rules that they name."""

from collections.abc import Mapping

from gambeson.errors import BadInput, unknown
from gambeson.files.forms import likely_meant, squeezed
from gambeson.rules.catalog import all_rules
from gambeson.rules.formula import formula
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Override, Sheet


def read_overrides(tables: Mapping[str, Mapping[str, str]]) -> tuple[Override, ...]:
    """A table for a rule that is not installed is kept, so that one sheet serves under any rulebook."""
    overrides = []
    for typed, numbers in tables.items():
        rule = _installed(typed)
        if rule is None and likely_meant(typed, ids := [each.id for each in all_rules()]):
            raise unknown("rule", typed, ids).within("rules")
        for name, text in numbers.items():
            number = name.strip().lower()
            try:
                if rule is None:
                    formula(text)
                else:
                    rule.check_override(number, text)
            except BadInput as error:
                raise error.within(f"rules.{typed}") from None
            overrides.append(Override(rule.id if rule else typed, number, text))
    return tuple(overrides)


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


def _installed(typed: str) -> Rule | None:
    return next((rule for rule in all_rules() if squeezed(rule.id) == squeezed(typed)), None)
