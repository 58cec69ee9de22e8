"""What is compared: a list of rules as it was typed, with shared settings and sweeps."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import NamedTuple

from gambeson.battle.scenario import Scenario
from gambeson.errors import BadInput, unknown
from gambeson.files.house_form import tidied
from gambeson.files.rule_choice import Settings, load_rule, rulebook
from gambeson.lab.compare.dials import Matchup, has_setting, setting_names, some_rules
from gambeson.lab.compare.sweeps import Sweep, TypedSweep, dials_of, items, sweeps_of
from gambeson.lab.no_effect import no_effect
from gambeson.rules.catalog import reconfigured
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet

_SETTING = r"[\w -]+="


class ComparedRule(NamedTuple):
    """One row of a comparison."""

    matchup: Matchup
    unswept: Rule
    label: str  # as it would be typed
    curve: str  # its name and own settings, which the points of one sweep share
    listed: str  # its label without the sweeps
    swept: tuple[str | None, ...]  # its value in each sweep; None where it is a baseline
    given: tuple[str, ...]  # the names of the other settings that were asked for

    @property
    def rule(self) -> Rule:
        return self.matchup.rule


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
    asked: Sequence[TypedSweep],
    sheets: Sequence[Sheet],
    scenario: Scenario | None,
    warnings: list[str],
) -> tuple[list[ComparedRule], list[Sweep]]:
    """A shared setting goes to the rules that have it. With no list, the sweeps pick the rules.

    A listed rule that lacks what is swept is a baseline, and is measured as it stands.
    """
    if rules is None:
        book = rulebook()
        warnings += book.problems
        chosen: list[tuple[Rule, Settings]] = [(rule, {}) for rule in book.rules]
    else:
        chosen = [(load_rule(typed, own), tidied(own)) for typed, own in listed(rules)]
    everyone = Matchup(chosen[0][0], sheets, scenario).everyone
    dials = dials_of(asked, [rule for rule, _ in chosen], everyone)
    swept = [each.name for each in dials]
    if rules is None:
        chosen = [(rule, own) for rule, own in chosen if all(each.fits(rule) for each in dials)]
        if not chosen:
            raise BadInput(f"--sweep: no rule has both {' and '.join(swept)}")
    shared = tidied(dict(settings))
    for name in shared:
        if not any(has_setting(rule, name) for rule, _ in chosen):
            raise unknown("setting", name, setting_names([rule for rule, _ in chosen])).within("--set")
        if lacking := list(dict.fromkeys(rule.id for rule, _ in chosen if not has_setting(rule, name))):
            warnings.append(f"{name} is no setting of {some_rules(lacking)}, and changes nothing there")
        if name in swept:
            warnings.append(no_effect(f"--set {name}", "--sweep gives it other values"))
        elif all(name in own for rule, own in chosen if has_setting(rule, name)):
            warnings.append(no_effect(f"--set {name}", "each rule in --rules has its own, which wins"))

    unswept = []
    for rule, own in chosen:
        warnings += [
            no_effect(f"{rule.id}:{name}={own[name]}", "--sweep gives it other values")
            for name in swept
            if name in own
        ]
        given = {name: value for name, value in shared.items() if has_setting(rule, name)} | dict(own)
        fixed = {name: value for name, value in given.items() if name not in swept}
        spelt = [f"{name}={value}" for name, value in own.items() if name not in swept]
        curve = f"{rule.name} ({', '.join(spelt)})" if spelt else rule.name
        label = ":".join([rule.id, *spelt])
        with _under(rule):
            matchup = Matchup(reconfigured(rule, fixed), sheets, scenario)
        unswept.append(ComparedRule(matchup, matchup.rule, label, curve, label, (), tuple(fixed)))
    sweeps = sweeps_of(asked, dials, [each.matchup for each in unswept])

    found: dict[Rule, ComparedRule] = {}
    for entry in unswept:
        if found.setdefault(entry.rule, entry) is not entry:
            warnings.append(f"{entry.listed} repeats an earlier rule in --rules, and is shown once")
    return _told_apart([point for entry in found.values() for point in _points(entry, sweeps)]), sweeps


def _points(entry: ComparedRule, sweeps: Sequence[Sweep]) -> Iterator[ComparedRule]:
    for values in product(*(each.values if each.dial.fits(entry.rule) else [None] for each in sweeps)):
        matchup, label = entry.matchup, entry.label
        for sweep, value in zip(sweeps, values, strict=True):
            if value is not None:
                with _under(entry.rule):
                    matchup = sweep.dial.turned(matchup, value)
                label += f":{sweep.name}={value}"
        yield entry._replace(matchup=matchup, label=label, swept=values)


@contextmanager
def _under(rule: Rule) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise error.within(f"under {rule.id}") from None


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
