"""A rule's options and named numbers, as the knobs of a settings form."""

import re
from collections.abc import Iterable, Sequence

from gambeson.errors import BadInput
from gambeson.lab.words.formulas import in_words
from gambeson.lab.words.numbers import numbers_of
from gambeson.rules.catalog import reconfigured
from gambeson.rules.field_settings import FIELD_OPTIONS, FieldSettings
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.terms import DERIVED
from gambeson.rules.trial import try_numbers
from gambeson.ui.dialogs.rule_key import readable
from gambeson.ui.kit.widgets.setting_rows import Knob
from gambeson.ui.words.phrases import titled

READABLE = 44  # letters of a formula that its entry can show


def changes(rule: Rule) -> dict[str, Setting]:
    """The settings that differ from those the rule comes with."""
    usual = reconfigured(rule, {})
    defaults = {name: getattr(usual, name) for name in usual.options()} | usual.settings
    return {name: value for name, value in rule.settings.items() if value != defaults.get(name)}


def changes_in_words(rule: Rule) -> str:
    options = rule.options()
    return listed(Knob(name, value, value, "", options.get(name)) for name, value in changes(rule).items())


def listed(knobs: Iterable[Knob]) -> str:
    return "\n".join(f"{titled(knob.name)}: {knob.said(knob.value)}" for knob in knobs)


def knobs_of(rule: Rule, sheets: Sequence[Sheet] = ()) -> list[Knob]:
    """With `sheets`, each named number also says what it comes to for them."""
    usual, options = reconfigured(rule, {}), rule.options()
    knobs = [
        Knob(
            name,
            getattr(rule, name),
            getattr(usual, name),
            readable(option.meaning, rule),
            option,
            "Options",
            title=titled(name),
        )
        for name, option in options.items()
    ]
    for name, _, meaning, _ in numbers_of(rule):
        if name in options:  # an amount that a sheet may also set
            continue
        plain = usual.overrides.get(name, _as_override(rule, rule.all_formulas.spelt_out(name)))
        text = rule.overrides.get(name, plain)
        # A formula that is long, or looks up a table, reads better in words.
        reading = f"= {in_words(text)}" if "(" in text or len(text) > READABLE else ""
        told = "\n".join(filter(None, (meaning[:1].upper() + meaning[1:], reading)))
        knobs.append(Knob(name, text, plain, told, None, "Named numbers", _span(rule, name, sheets)))
    for name, value in rule.field.items():
        option, before = FIELD_OPTIONS[name], getattr(FieldSettings(usual.field), name)
        knobs.append(Knob(name, value, before, option.meaning, option, "Field settings", title=titled(name)))
    return knobs


def turned(rule: Rule, name: str, value: Setting, sheets: Sequence[Sheet] = ()) -> Rule:
    """The rule with one knob set. Raises BadInput if that is no value for it, or fails for a sheet."""
    settings = {other: each for other, each in changes(rule).items() if other != name}
    if value != next(knob.usual for knob in knobs_of(rule) if knob.name == name):
        settings[name] = value
    if name in rule.options():
        # An option decides which named numbers there are; a formula goes with its number.
        bare = reconfigured(rule, {key: each for key, each in settings.items() if key not in rule.overrides})
        for gone in rule.named_numbers.keys() - bare.named_numbers.keys() - rule.options().keys():
            settings.pop(gone, None)
    result = reconfigured(rule, settings)
    try_numbers(result, sheets)
    return result


def _as_override(rule: Rule, text: str) -> str:
    """One of the rule's formulas, so that it means the same when it is edited and handed back.

    In the rule's own `defense - 2`, `defense` is the rulebook's; in an override it is already 2 lower.
    """

    def spelt_out(found: re.Match[str]) -> str:
        term = found[0]
        if term not in DERIVED or rule.named_numbers.get(term, term) == term:
            return term
        return f"({_as_override(rule, DERIVED[term].formula)})"

    return re.sub(r"\w+", spelt_out, text)


def _span(rule: Rule, name: str, sheets: Sequence[Sheet]) -> str:
    try:
        values = [rule.numbers(sheet)[name] for sheet in sheets]
    except BadInput:
        return "fails on this map"
    ends = dict.fromkeys((min(values), max(values))) if values else {}
    return " to ".join(map(str, ends)) + " on this map" * bool(ends)
