"""Finding what was asked for and changes nothing, by working the answer out again without it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from gambeson.errors import BadInput
from gambeson.files.house_form import tidied
from gambeson.files.overrides import why_unread
from gambeson.files.rule_choice import RuleChoice
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.track_rule import FIELD_NUMBERS

SAME_WITHOUT = "the figures are the same without it"
ONLY_ON_A_MAP = FIELD_OPTIONS.keys() - {"prone"}  # a duellist can go prone


def no_effect(what: str, reason: str = SAME_WITHOUT) -> str:
    return f"{what} has no effect, as {reason}"


def why_idle(name: str, rule: Rule, sheets: Sequence[Sheet], otherwise: str = SAME_WITHOUT) -> str:
    """The reason to give for a setting that is known to change nothing off the field."""
    if name in ONLY_ON_A_MAP:
        return "it is a field setting, which counts only in a battle on a map"
    if name in FIELD_OPTIONS:
        return otherwise
    if name in FIELD_NUMBERS and name not in rule.named_numbers:
        return f"only contests on a map read {name}, and setting it changes no other number"
    return why_unread(name, rule, sheets) or otherwise


def idle_setting(
    name: str, rule: Rule, without: Rule, sheets: Sequence[Sheet], same: Callable[[], bool]
) -> str | None:
    """Why a setting changes nothing off the field, if `same` finds that it does not.

    One that only restates the rule's own value is in force, and `override_warnings` tells of an unread one.
    """
    if name in FIELD_OPTIONS:
        return why_idle(name, rule, sheets) if name in ONLY_ON_A_MAP or same() else None
    with suppress(BadInput):  # what fails without the setting depends on it
        if not (why_unread(name, rule, sheets) or _restated(name, rule, without, sheets)) and same():
            return why_idle(name, rule, sheets)
    return None


def idle_choices(
    choice: RuleChoice, sheets: Sequence[Sheet], same: Callable[[tuple[Rule, Rule]], bool]
) -> Iterator[str]:
    """A warning for each setting without which the two sides' rules give the `same` answer."""
    rules = choice.rules()
    for side, given in enumerate((choice.settings, choice.settings_b)):
        settings = tidied(dict(given or {}))
        for name in settings:
            rest = less(settings, name)
            try:
                without = (
                    choice._replace(settings_b=rest) if side else choice._replace(settings=rest)
                ).rules()
            except BadInput:  # another setting depends on it
                continue
            if reason := idle_setting(name, rules[side], without[side], sheets, partial(same, without)):
                yield no_effect(f"{'--set-b' if side else '--set'} {name}", reason)


def less(settings: Mapping[str, Setting], name: str) -> dict[str, Setting]:
    return {other: value for other, value in settings.items() if other != name}


def _restated(name: str, rule: Rule, without: Rule, sheets: Sequence[Sheet]) -> bool:
    if name in rule.options():
        return bool(getattr(rule, name) == getattr(without, name))
    return name in rule.named_numbers and all(
        rule.numbers(sheet)[name] == without.numbers(sheet)[name] for sheet in sheets
    )
