"""What is compared: a list of rules as it was typed, with shared settings and a sweep."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gambeson.errors import BadInput, unknown
from gambeson.files.house_form import tidied
from gambeson.files.rule_choice import Settings, load_rule, rulebook
from gambeson.rules.catalog import reconfigured
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule

LONGEST_SWEEP = 50
_SETTING = r"[\w -]+="


class Entry(NamedTuple):
    """One row of a comparison."""

    rule: Rule
    label: str  # as it would be typed
    curve: str  # its name and own settings, which the points of one sweep share
    swept: str | None = None


class Sweep(NamedTuple):
    name: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Sweep":
        name, _, given = (part.strip() for part in text.partition("="))
        values: Sequence[object] = list(dict.fromkeys(items(given)))
        if span := re.fullmatch(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})(?:\s*:\s*([1-9]\d{0,8}))?", given):
            low, high = sorted((int(span[1]), int(span[2])))
            values = range(low, high + 1, int(span[3] or 1))
        elif ".." in given:
            values = ()
        if not name or not 2 <= len(values) <= LONGEST_SWEEP:
            raise BadInput(
                f"--sweep takes NAME=LOW..HIGH, NAME=LOW..HIGH:STEP or NAME=A,B,C, "
                f"with 2 to {LONGEST_SWEEP} values, not {text!r}"
            )
        return cls(next(iter(tidied({name: ""}))), tuple(map(str, values)))


def items(text: str) -> list[str]:
    """A list's items. A comma inside a formula's brackets divides nothing."""
    found, depth = [""], 0
    for letter in text:
        depth = max(0, depth + (letter in "([") - (letter in ")]"))
        if letter == "," and not depth:
            found.append("")
        else:
            found[-1] += letter
    return [item.strip() for item in found if item.strip()]


def listed(rules: str | Sequence[str | Path]) -> list[tuple[str | Path, dict[str, Setting]]]:
    """Each rule's name and settings. A further setting may follow a colon or a comma."""
    found: list[tuple[str | Path, dict[str, Setting]]] = []
    for item in items(rules) if isinstance(rules, str) else rules:
        if isinstance(item, Path):
            found.append((item, {}))
            continue
        # Only a colon before a setting divides, so that a path keeps its drive letter.
        parts = re.split(rf":(?={_SETTING})", item)
        if not (found and re.match(_SETTING, item)):
            found.append((parts.pop(0).strip(), {}))
        for part in parts:
            name, _, value = (each.strip() for each in part.partition("="))
            if not value:
                raise BadInput(f"--rules: {name} needs a value, as in RULE:NAME=VALUE")
            found[-1][1][name] = value
    if not found:
        raise BadInput("--rules names no rule")
    return found


def entries(
    rules: str | Sequence[str | Path] | None, settings: Settings, sweep: Sweep | None, warnings: list[str]
) -> list[Entry]:
    """A shared setting goes to the rules that have it. With no list, a sweep picks the rules."""
    chosen: list[tuple[Rule, Settings]]
    if rules is None:
        book = rulebook()
        warnings += book.problems
        chosen = [(rule, {}) for rule in book.rules]
        if sweep:
            _require(sweep.name, book.rules, "--sweep")
            chosen = [(rule, own) for rule, own in chosen if _has(rule, sweep.name)]
    else:
        chosen = [(load_rule(typed, own), tidied(own)) for typed, own in listed(rules)]
    shared = tidied(dict(settings))
    for name in shared:
        _require(name, [rule for rule, _ in chosen], "--set")
        if lacking := list(dict.fromkeys(rule.id for rule, _ in chosen if not _has(rule, name))):
            which = ", ".join(lacking) if len(lacking) <= 5 else f"{len(lacking)} of the rules"
            warnings.append(f"{name} is no setting of {which}, and changes nothing there")

    found: dict[tuple[Rule, str | None], Entry] = {}
    for rule, own in chosen:
        given = {name: value for name, value in shared.items() if _has(rule, name)} | dict(own)
        own = {name: value for name, value in own.items() if not sweep or name != sweep.name}
        spelt = [f"{name}={value}" for name, value in own.items()]
        curve = f"{rule.name} ({', '.join(spelt)})" if spelt else rule.name
        for value in sweep.values if sweep else (None,):
            point = {sweep.name: value} if sweep and value else {}
            try:
                varied = reconfigured(rule, given | point)
            except BadInput as error:
                raise error.within(f"under {rule.id}") from None
            label = ":".join([rule.id, *spelt, *(f"{name}={each}" for name, each in point.items())])
            found.setdefault((varied, value), Entry(varied, label, curve, value))
    return _told_apart(list(found.values()))


def _told_apart(found: list[Entry]) -> list[Entry]:
    """Two house rules may share a name, and two files in different folders an id."""
    kinds: dict[str, list[type[Rule]]] = {}
    told = []
    for entry in found:
        marks = []
        for text in (f"label {entry.label}", f"curve {entry.curve}"):
            namesakes = kinds.setdefault(text, [])
            if type(entry.rule) not in namesakes:
                namesakes.append(type(entry.rule))
            place = namesakes.index(type(entry.rule))
            marks.append(f" #{place + 1}" if place else "")
        told.append(entry._replace(label=entry.label + marks[0], curve=entry.curve + marks[1]))
    return told


def _has(rule: Rule, name: str) -> bool:
    return name in rule.options() or name in FIELD_OPTIONS or rule.reads(name)


def _require(name: str, rules: Sequence[Rule], flag: str) -> None:
    if not any(_has(rule, name) for rule in rules):
        known = [each for rule in rules for each in (*rule.options(), *rule.named_numbers)]
        raise unknown("setting", name, [*known, *FIELD_OPTIONS]).within(flag)
