"""One rule's page, under its present settings: all that is needed to run it at a table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gambeson.lab.words.harm import harm_of
from gambeson.lab.words.numbers import numbers_of, terms_of, track_in_words
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.options import Amount, OneOf, RuleOption, Setting
from gambeson.rules.rule import Rule

TERMS, HARM = "Terms", "Other harm"


class Section(NamedTuple):
    heading: str
    text: str = ""  # paragraphs
    entries: Sequence[tuple[str, str]] = ()  # names and what they stand for; a plain list has no names


def sections(rule: Rule) -> list[Section]:
    numbers = [(each.name, each.text + " [changed]" * each.changed) for each in numbers_of(rule)]
    options = [(name, _option(option, getattr(rule, name))) for name, option in rule.options().items()]
    on_the_field = {**rule.field_defaults, **rule.field}
    field = [(name, _option(FIELD_OPTIONS[name], value)) for name, value in on_the_field.items()]
    procedure = "\n\n".join(" ".join(passage.split()) for passage in rule.procedure.split("\n\n"))
    page = [
        Section("How to win", rule.tip),
        Section("What to notice", rule.notice),
        Section("Procedure", procedure),
        Section("Tracks", entries=[(track.name, track_in_words(track)) for track in rule.tracks]),
        Section("Numbers", entries=numbers),
        Section(
            TERMS,
            "Division rounds down unless it says otherwise.",
            [(t.name, t.text) for t in terms_of(rule)],
        ),
        Section(HARM, entries=list(harm_of(rule).items())),
        Section("Options", entries=options),
        Section("On the field", entries=field),
        Section("Our rulings", entries=[("", ruling) for ruling in rule.rulings]),
        Section("Credit", rule.credit),
    ]
    return [section for section in page if section.text or section.entries]


def takes(option: RuleOption[Any]) -> str:
    if isinstance(option, Amount):
        return f"{option.least} to {option.most}"
    return ", ".join(option.words) if isinstance(option, OneOf) else "true, false"


def _option(option: RuleOption[Any], value: Setting) -> str:
    usual = "" if value == option.default else f" (usually {str(option.default).lower()})"
    choices = f" Takes {takes(option)}." if isinstance(option, Amount | OneOf) else ""
    return f"{str(value).lower()}{usual}. {option.meaning}{choices}"
