"""Trying a rule's formulas on the fighters who will use it, to find those that fail or hide a change."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gambeson.errors import BadInput
from gambeson.rules.numbers import LUCK, USUAL_LUCK
from gambeson.rules.printed import altered
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.track_rule import FIELD_NUMBERS
from gambeson.rules.weapons import UNARMED


def try_numbers(rule: Rule, sheets: Iterable[Sheet]) -> None:
    """Work out every named number for these fighters, from any side and whatever their d6 shows."""
    for sheet in dict.fromkeys(geared for each in sheets for geared in _with_any_gear(each)):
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


def _with_any_gear(sheet: Sheet) -> Iterator[Sheet]:
    """The stats of its gear go with the gear, which must not come as a surprise in battle."""
    yield sheet
    if any(each.stats for each in (sheet.weapon, *sheet.weapons)):
        for weapon in (*sheet.weapons, UNARMED):
            yield replace(sheet, name=f"{sheet.name} ({weapon.name})", weapon=weapon)
    if sheet.armor_stats and sheet.armor is not Armor.NONE:
        yield altered(sheet, name=f"{sheet.name} (without armor)", armor=Armor.NONE)


def held_numbers(rule: Rule, one: Sheet, other: Sheet) -> list[str]:
    """The numbers in which two sheets would differ but for an override, each with where that is set."""
    a, b = rule.numbers(one), rule.numbers(other)
    return [
        f"{name} from {'its sheet' if a.set_by_sheet(name) else 'the settings'}"
        for name in rule.named_numbers
        if a.overridden(name) and a[name] == b[name] and a.before_overrides(name) != b.before_overrides(name)
    ]
