"""What is compared: a list of rules as it was typed, with shared settings and sweeps."""

import re
from collections.abc import Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from gambeson.errors import BadInput, unknown
from gambeson.files.house_form import tidied
from gambeson.files.rule_choice import Settings, load_rule, rulebook
from gambeson.lab.no_effect import no_effect
from gambeson.rules.catalog import reconfigured
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule

LONGEST_SWEEP = 50
LARGEST_GRID = 400
_SETTING = r"[\w -]+="


class ComparedRule(NamedTuple):
    """One row of a comparison."""

    rule: Rule
    label: str  # as it would be typed
    curve: str  # its name and own settings, which the points of one sweep share
    listed: str  # its label without the sweeps
    swept: tuple[str, ...]  # its value in each sweep
    given: tuple[str, ...]  # the names of the other settings that were asked for


class SettingSweep(NamedTuple):
    name: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "SettingSweep":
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


def sweeps_of(texts: str | Sequence[str] | None) -> list[SettingSweep]:
    """None, one, or the two sides of a grid."""
    sweeps = [SettingSweep.parse(text) for text in ([texts] if isinstance(texts, str) else texts or ())]
    if len(sweeps) > 2:
        raise BadInput(f"--sweep can be given once, or twice for a grid, but not {len(sweeps)} times")
    if len({each.name for each in sweeps}) < len(sweeps):
        raise BadInput(f"--sweep gives {sweeps[0].name} twice; list all its values in one")
    if (points := prod(len(each.values) for each in sweeps)) > LARGEST_GRID:
        raise BadInput(f"--sweep: a grid has at most {LARGEST_GRID} points, not {points}")
    return sweeps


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
            if name in found[-1][1]:
                raise BadInput(f"--rules gives {name} twice for {found[-1][0]}")
            found[-1][1][name] = value
    if not found:
        raise BadInput("--rules names no rule")
    return found


def entries(
    rules: str | Sequence[str | Path] | None,
    settings: Settings,
    sweeps: Sequence[SettingSweep],
    warnings: list[str],
) -> list[ComparedRule]:
    """A shared setting goes to the rules that have it. With no list, the sweeps pick the rules."""
    swept = [each.name for each in sweeps]
    if rules is None:
        chosen: list[tuple[Rule, Settings]] = [(rule, {}) for rule in _having(swept, warnings)]
    else:
        chosen = [(load_rule(typed, own), tidied(own)) for typed, own in listed(rules)]
    shared = tidied(dict(settings))
    for name in shared:
        _require(name, [rule for rule, _ in chosen], "--set")
        if lacking := list(dict.fromkeys(rule.id for rule, _ in chosen if not _has(rule, name))):
            warnings.append(f"{name} is no setting of {some_rules(lacking)}, and changes nothing there")
        if name in swept:
            warnings.append(no_effect(f"--set {name}", "--sweep gives it other values"))
        elif all(name in own for rule, own in chosen if _has(rule, name)):
            warnings.append(no_effect(f"--set {name}", "each rule in --rules has its own, which wins"))

    found: dict[tuple[Rule, tuple[str, ...]], ComparedRule] = {}
    for rule, own in chosen:
        warnings += [
            no_effect(f"{rule.id}:{name}={own[name]}", "--sweep gives it other values")
            for name in swept
            if name in own
        ]
        given = {name: value for name, value in shared.items() if _has(rule, name)} | dict(own)
        fixed = tuple(name for name in given if name not in swept)
        spelt = [f"{name}={value}" for name, value in own.items() if name not in swept]
        curve = f"{rule.name} ({', '.join(spelt)})" if spelt else rule.name
        as_listed = ":".join([rule.id, *spelt])
        for values in product(*(each.values for each in sweeps)):
            point = dict(zip(swept, values, strict=True))
            try:
                varied = reconfigured(rule, given | point)
            except BadInput as error:
                raise error.within(f"under {rule.id}") from None
            label = ":".join([as_listed, *(f"{name}={each}" for name, each in point.items())])
            if (varied, values) in found:
                warnings.append(f"{as_listed} repeats an earlier rule in --rules, and is shown once")
            found.setdefault((varied, values), ComparedRule(varied, label, curve, as_listed, values, fixed))
    return _told_apart(list(found.values()))


def some_rules(names: Sequence[str]) -> str:
    return ", ".join(names) if len(names) <= 5 else f"{len(names)} of the rules"


def _having(names: Sequence[str], warnings: list[str]) -> list[Rule]:
    book = rulebook()
    warnings += book.problems
    for name in names:
        _require(name, book.rules, "--sweep")
    rules = [rule for rule in book.rules if all(_has(rule, name) for name in names)]
    if not rules:
        raise BadInput(f"--sweep: no rule has both {' and '.join(names)}")
    return rules


def _told_apart(found: list[ComparedRule]) -> list[ComparedRule]:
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
        label, as_listed = entry.label + marks[0], entry.listed + marks[0]
        told.append(entry._replace(label=label, listed=as_listed, curve=entry.curve + marks[1]))
    return told


def _has(rule: Rule, name: str) -> bool:
    return name in rule.options() or name in FIELD_OPTIONS or rule.reads(name)


def _require(name: str, rules: Sequence[Rule], flag: str) -> None:
    if not any(_has(rule, name) for rule in rules):
        known = [each for rule in rules for each in (*rule.options(), *rule.named_numbers)]
        raise unknown("setting", name, [*known, *FIELD_OPTIONS]).within(flag)
