"""A whole comparison: checked, shared out among processes, and gathered into one document."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.forms import pick, whole_number
from gambeson.files.maps import load_battlefield
from gambeson.files.overrides import sheet_warnings
from gambeson.files.rule_choice import Settings
from gambeson.files.sheets import load_fighter
from gambeson.lab.compare.entries import ComparedRule, entries, sweeps_of
from gambeson.lab.compare.findings import FinishedRow, findings
from gambeson.lab.compare.measures import Document, Measurement
from gambeson.lab.compare.study import Study, study
from gambeson.lab.left_out import pooled
from gambeson.lab.no_effect import no_effect
from gambeson.lab.series import MOST_BATTLES, Fought, PackedRule, Series, summary
from gambeson.lab.workers import checked_jobs, in_order, keeping
from gambeson.rules.sheet import Sheet
from gambeson.rules.trial import try_numbers

VERSION = 1
USUAL_PAIR = ("spearman", "barbarian")  # of one level: armor against a heavy weapon
USUAL_BATTLES = 20
MOST_FIGHTERS = 8

Piece = Study | Fought | BadInput


@dataclass(frozen=True)
class Workload:
    """Row by row: its duels are one piece of work, and each of its battles another."""

    rules: Sequence[PackedRule]
    doubted: Sequence[tuple[str, ...]]  # the settings of each that may change nothing
    sheets: Sequence[Sheet]
    series: Sequence[Series]
    battles: int

    @property
    def pieces(self) -> int:
        return len(self.rules) * (1 + self.battles)

    def do(self, piece: int) -> Piece:
        row, step = divmod(piece, 1 + self.battles)
        try:
            if step:
                return self.series[row].fight(step - 1)
            return study(self.rules[row].unpacked(), self.sheets, self.doubted[row])
        except BadInput as error:  # one broken house rule must not cost the other rows
            return BadInput(str(error))


def compare(
    *fighters: str | Path,
    rules: str | Sequence[str | Path] | None = None,
    settings: Settings | None = None,
    sweep: str | Sequence[str] | None = None,
    map: str | Path | None = None,
    squad_a: Sequence[str] | None = None,
    squad_b: Sequence[str] | None = None,
    battles: int | None = None,
    ai: str | None = None,
    seed: int | None = None,
    jobs: int = 1,
    on_progress: Callable[[int, int], None] = lambda done, pieces: None,
) -> Document:
    """The document of `gambeson compare`. It is the same whatever `jobs` is.

    `sweep` is one sweep, or a list of two for a grid.
    Ctrl+C raises a KeyboardInterrupt whose `document` holds the rows that had finished.
    So does the BadInput that is raised if a worker dies.
    """
    for_battles = {"--battles": battles, "--ai": ai, "--seed": seed}
    warnings = [
        no_effect(flag, "it is for battles, and there is no --map")
        for flag, value in for_battles.items()
        if value is not None and map is None
    ]
    jobs, ai, seed = checked_jobs(jobs), pick("AI level", "normal" if ai is None else ai, LEVELS), seed or 0
    battles = whole_number(USUAL_BATTLES if battles is None else battles, 1, MOST_BATTLES, place="battles")
    if map is None and (squad_a is not None or squad_b is not None):
        raise BadInput("--squad-a and --squad-b need a --map to fight on")
    scenario = None if map is None else load_battlefield(map, squad_a, squad_b)
    sheets = _duellists(fighters, scenario)
    everyone = [*sheets, *(each.sheet for each in (scenario.placements if scenario else ()))]
    sweeps = sweeps_of(sweep)
    rows = entries(rules, settings or {}, sweeps, warnings)
    warnings += [
        *(scenario.warnings if scenario else ()),
        *sheet_warnings(everyone, [entry.rule for entry in rows]),
    ]
    for entry in rows:
        try_numbers(entry.rule, everyone)

    packed = [PackedRule.of(entry.rule) for entry in rows]
    series = []
    if scenario:
        firsts = scenario.first, scenario.first.enemy
        series = [Series(scenario, (each, each), (ai, ai), firsts, seed) for each in packed]
    # A setting that changes no duel may still change a battle.
    doubted = [() if scenario else entry.given for entry in rows]
    plan = Workload(packed, doubted, sheets, series, battles if scenario else 0)
    done: list[Piece] = []

    def document() -> Document:
        size = 1 + plan.battles
        begun = zip(rows, range(0, len(done), size), strict=False)
        finished = [_finished(entry, done[start : start + size]) for entry, start in begun]
        found = findings(finished, sweeps, everyone, on_a_map=scenario is not None)
        found += [f"{row['label']}: {row['problem']}" for _, _, row in finished if row["problem"]]
        first, second = _two([{"name": each.name, "values": list(each.values)} for each in sweeps])
        return {
            "version": VERSION,
            "fighters": [{"name": sheet.name, "kit": _kit(sheet)} for sheet in sheets],
            "settings": dict(settings or {}),
            "sweep": first,
            "second_sweep": second,
            "map": scenario and {"title": scenario.title, "battles": battles, "ai": ai, "seed": seed},
            "rows": [each.row for each in finished],
            "planned_rows": len(rows),
            "interrupted": len(done) < plan.pieces,
            "left_out": _left_out([each.row for each in finished]),
            "warnings": list(dict.fromkeys(warnings + found)),
        }

    with keeping(document), closing(in_order(plan.do, plan.pieces, jobs)) as results:
        on_progress(0, plan.pieces)
        for piece in results:
            done.append(piece)
            on_progress(len(done), plan.pieces)
    return document()


def _duellists(fighters: Sequence[str | Path], scenario: Scenario | None) -> list[Sheet]:
    if len(fighters) > MOST_FIGHTERS:
        raise BadInput(f"compare takes at most {MOST_FIGHTERS} fighters, not {len(fighters)}")
    if scenario and not fighters:
        return [scenario.squad(side)[0].sheet for side in Side]
    return [load_fighter(each) for each in fighters or USUAL_PAIR]


def _left_out(rows: Sequence[Document]) -> list[str]:
    by_rule: dict[str, list[str]] = {}
    for row in rows:
        if row["measures"]:
            by_rule.setdefault(row["id"], []).extend(row["left_out"])
    return pooled(by_rule)


def _kit(sheet: Sheet) -> str:
    armor = f"{sheet.armor} armor" if sheet.armor.rank else "no armor"
    printed = [f"{name} {value}" for name, value in (("ac", sheet.ac), ("hp", sheet.hp)) if value is not None]
    return ", ".join([f"level {sheet.level}", sheet.weapon.name, armor, *["shield"] * sheet.shield, *printed])


def _two(values: Sequence[object]) -> list[object]:
    return [*values, None, None][:2]


def _finished(entry: ComparedRule, pieces: Sequence[Piece]) -> FinishedRow:
    studied = pieces[0] if isinstance(pieces[0], Study) else Study({}, {}, [], [])
    return FinishedRow(
        entry, studied, _row(entry, dict(studied.figures), pieces) | {"left_out": studied.left_out}
    )


def _row(entry: ComparedRule, figures: dict[str, Measurement], pieces: Sequence[Piece]) -> Document:
    swept, second_swept = _two(entry.swept)
    problems = [str(piece) for piece in pieces if isinstance(piece, BadInput)]
    fought = [piece for piece in pieces if isinstance(piece, Fought)]
    if fought and len(fought) == len(pieces) - 1:  # those that a broken rule let finish are no fair sample
        sums = summary(fought)
        figures["map_battles"] = Measurement(len(fought))
        for key, span in sums["intervals"].items():
            counted = key.startswith(("wins", "draws"))
            figures[f"map_{key}"] = Measurement(sums[key] / len(fought) if counted else sums[key], True, span)
    return {
        "label": entry.label,
        "id": entry.rule.id,
        "name": entry.curve,
        "family": str(entry.rule.family),
        "summary": entry.rule.summary,
        "settings": dict(entry.rule.settings),
        "swept": swept,
        "second_swept": second_swept,
        "measures": {key: _rounded(each.value) for key, each in figures.items()},
        "intervals": {
            key: each.interval and [_rounded(end) for end in each.interval]
            for key, each in figures.items()
            if each.sampled
        },
        "problem": problems[0] if problems else None,
    }


def _rounded(value: float | None) -> float | None:
    """Past this the digits are the solver's noise, which may differ from one machine to the next."""
    return None if value is None else round(value, 9) + 0
