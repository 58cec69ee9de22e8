"""Trying a rule's formulas on the fighters who will use it, so that a bad one fails before a battle."""

from collections.abc import Iterable

from gambeson.errors import BadInput
from gambeson.rules.numbers import LUCK, USUAL_LUCK
from gambeson.rules.rule import FIELD_NUMBERS, Rule
from gambeson.rules.sheet import Sheet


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
