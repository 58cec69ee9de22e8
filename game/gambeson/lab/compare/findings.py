"""Warnings about a comparison's rows: settings and sweeps that change nothing, and what was not measured."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gambeson.files.overrides import override_warnings
from gambeson.lab.compare.entries import ComparedRule, SettingSweep, some_rules
from gambeson.lab.compare.measures import Document
from gambeson.lab.compare.study import Study
from gambeson.lab.no_effect import no_effect, why_idle
from gambeson.rules.sheet import Sheet

SAME_ROWS = "every value gives the same figures"


class FinishedRow(NamedTuple):
    entry: ComparedRule
    study: Study
    row: Document


def findings(
    finished: Sequence[FinishedRow], sweeps: Sequence[SettingSweep], sheets: Sequence[Sheet], on_a_map: bool
) -> list[str]:
    """Each is said once, with all the rules that it holds under."""
    by_rule: dict[str, list[FinishedRow]] = defaultdict(list)
    for each in finished:
        if not each.row["problem"]:
            by_rule[each.entry.listed].append(each)
    under: dict[str, dict[str, None]] = defaultdict(dict)
    for listed, rows in by_rule.items():
        for text in _about(rows, sweeps, sheets, on_a_map):
            under[text][listed] = None
    return [f"under {some_rules(list(rules))}: {text}" for text, rules in under.items()]


def _about(
    rows: Sequence[FinishedRow], sweeps: Sequence[SettingSweep], sheets: Sequence[Sheet], on_a_map: bool
) -> Iterator[str]:
    for axis, sweep in enumerate(sweeps):
        if _flat(rows, axis, len(sweep.values)):
            reason = SAME_ROWS if on_a_map else why_idle(sweep.name, rows[0].entry.rule, sheets, SAME_ROWS)
            yield no_effect(sweep.name, reason)
    for name, reason in rows[0].study.idle.items():
        if all(name in each.study.idle for each in rows):
            yield no_effect(name, reason)
    said = Counter(
        text for each in rows for text in (*override_warnings(each.entry.rule, sheets), *each.study.warnings)
    )
    for text, times in said.items():
        yield text if times == len(rows) else f"in {times} of {len(rows)} rows, {text}"


def _flat(rows: Sequence[FinishedRow], axis: int, length: int) -> bool:
    """Whether every line of the grid along one sweep is finished, and has the same figures throughout."""
    lines: dict[tuple[str, ...], list[Document]] = defaultdict(list)
    for entry, _, row in rows:
        lines[entry.swept[:axis] + entry.swept[axis + 1 :]].append(row["measures"])
    return all(line == [line[0]] * length for line in lines.values())
