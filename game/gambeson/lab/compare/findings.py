"""Warnings about a comparison's rows: settings and sweeps that change nothing, and what was not measured."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gambeson.files.overrides import override_warnings
from gambeson.lab.compare.dials import Turns, some_rules
from gambeson.lab.compare.entries import ComparedRule
from gambeson.lab.compare.measures import Document
from gambeson.lab.compare.study import Study
from gambeson.lab.compare.sweeps import Sweep
from gambeson.lab.no_effect import no_effect, why_idle
from gambeson.rules.sheet import Sheet

SAME_ROWS = "every value gives the same figures"


class FinishedRow(NamedTuple):
    entry: ComparedRule
    study: Study
    row: Document


def findings(
    finished: Sequence[FinishedRow], sweeps: Sequence[Sweep], sheets: Sequence[Sheet], on_a_map: bool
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
    rows: Sequence[FinishedRow], sweeps: Sequence[Sweep], sheets: Sequence[Sheet], on_a_map: bool
) -> Iterator[str]:
    for axis, sweep in enumerate(sweeps):
        if _flat(rows, axis, len(sweep.values)):
            told = sweep.dial.turns is Turns.SETTING and not on_a_map
            reason = why_idle(sweep.name, rows[0].entry.rule, sheets, SAME_ROWS) if told else SAME_ROWS
            yield no_effect(sweep.name, reason)
        if sweep.dial.turns is Turns.DIVISION and sweep.dial.fits(rows[0].entry.rule):
            yield from _about_division(rows, sweep, axis, on_a_map)
    for name, reason in rows[0].study.idle.items():
        if all(name in each.study.idle for each in rows):
            yield no_effect(name, reason)
    said = Counter(
        text
        for each in rows
        for text in dict.fromkeys(
            (*override_warnings(each.entry.rule, each.entry.matchup.everyone), *each.study.warnings)
        )
    )
    for text, times in said.items():
        yield text if times == len(rows) else f"in {times} of {len(rows)} rows, {text}"


def _about_division(rows: Sequence[FinishedRow], sweep: Sweep, axis: int, on_a_map: bool) -> Iterator[str]:
    sizes = ((entry.matchup.pool_size(sweep.dial.side), entry.swept[axis]) for entry, _, _ in rows)
    if too_small := sorted({size for size, dice in sizes if size < float(dice or 0)}):
        pools = " or ".join(map(str, too_small))
        yield f"{sweep.name} goes past a pool of {pools}, and then counts as all of it"
    if on_a_map:
        yield f"{sweep.name} counts only in the duels, as the computer divides its own pool in a battle"


def _flat(rows: Sequence[FinishedRow], axis: int, length: int) -> bool:
    """Whether every line of the grid along one sweep is finished, and has the same figures throughout."""
    lines: dict[tuple[str | None, ...], list[Document]] = defaultdict(list)
    for entry, _, row in rows:
        lines[entry.swept[:axis] + entry.swept[axis + 1 :]].append(row["measures"])
    return all(line == [line[0]] * length for line in lines.values())
