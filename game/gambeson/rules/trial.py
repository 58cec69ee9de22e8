"""Trying a rule's formulas on the fighters who will use it, to find those that fail or hide a change."""

from collections.abc import Iterable

from gambeson.errors import BadInput
from gambeson.rules.numbers import LUCK, USUAL_LUCK
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.track_rule import FIELD_NUMBERS


def try_numbers(rule: Rule, sheets: Iterable[Sheet]) -> None:
    """Work out every named number for these fighters, from any side and whatever their d6 shows."""
    for sheet in dict.fromkeys(sheets):
        try:
            for each in sheet.overrides:
                if each.rule == rule.id:
                    rule.check_override(each.number, each.formula)
            for luck in range(1, 7) if rule.start(sheet)[LUCK] else (USUAL_LUCK,):
                for rear in (False, True):
                    numbers = rule.numbers(sheet, rear, rule.start(sheet, luck))
                    for name in (*rule.named_numbers, *FIELD_NUMBERS):
                        numbers[name]
        except BadInput as error:
            raise error.within(f"under {rule.id}") from None


def held_numbers(rule: Rule, one: Sheet, other: Sheet) -> list[str]:
    """The numbers in which two sheets would differ but for an override, each with where that is set."""
    a, b = rule.numbers(one), rule.numbers(other)
    return [
        f"{name} from {'its sheet' if a.set_by_sheet(name) else 'the settings'}"
        for name in rule.named_numbers
        if a.overridden(name) and a[name] == b[name] and a.before_overrides(name) != b.before_overrides(name)
    ]
