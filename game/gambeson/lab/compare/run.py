"""A whole comparison: checked, shared out among processes, and gathered into one document."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.forms import pick, whole_number
from gambeson.files.maps import OPEN_FIELD, load_battlefield
from gambeson.files.overrides import sheet_warnings
from gambeson.files.rule_choice import Settings
from gambeson.files.sheets import load_fighter
from gambeson.lab.compare.dials import Divisions, Matchup
from gambeson.lab.compare.entries import ComparedRule, entries
from gambeson.lab.compare.findings import FinishedRow, findings
from gambeson.lab.compare.grid import heat_maps, league_maps
from gambeson.lab.compare.inputs import command_line, inputs_of
from gambeson.lab.compare.measures import Document, Measurement, measure_named
from gambeson.lab.compare.study import Study, study
from gambeson.lab.compare.sweeps import items, typed_sweeps
from gambeson.lab.left_out import pooled
from gambeson.lab.no_effect import no_effect
from gambeson.lab.series import MOST_BATTLES, Fought, PackedRule, Series, summary
from gambeson.lab.workers import checked_jobs, in_order, keeping
from gambeson.rules.sheet import Sheet
from gambeson.rules.trial import try_numbers

VERSION = 1
USUAL_PAIR = ("spearman", "barbarian")  # of one level: armor against a heavy weapon
USUAL_BATTLES = 20
USUAL_IN_A_GRID = ("win_a", "rounds_mean", "map_wins_a")
MOST_FIGHTERS = 8

Piece = Study | Fought | BadInput


class PackedMatchup(NamedTuple):
    """What a row's duels need, for another process."""

    rule: PackedRule
    sheets: Sequence[Sheet]
    divisions: Divisions

    def unpacked(self) -> Matchup:
        return Matchup(self.rule.unpacked(), self.sheets, None, self.divisions)


@dataclass(frozen=True)
class Workload:
    """Row by row: its duels are one piece of work, and each of its battles another."""

    matchups: Sequence[PackedMatchup]
    doubted: Sequence[tuple[str, ...]]  # the settings of each that may change nothing
    taken: Sequence[str] | None
    series: Sequence[Series]
    battles: int

    @property
    def pieces(self) -> int:
        return len(self.matchups) * (1 + self.battles)

    def do(self, piece: int) -> Piece:
        row, step = divmod(piece, 1 + self.battles)
        try:
            if step:
                return self.series[row].fight(step - 1)
            return study(self.matchups[row].unpacked(), self.doubted[row], self.taken)
        except BadInput as error:  # one broken house rule must not cost the other rows
            return BadInput(str(error))


def compare(
    *fighters: str | Path,
    rules: str | Sequence[str | Path] | None = None,
    settings: Settings | None = None,
    sweep: str | Sequence[str] | None = None,
    measures: str | Sequence[str] | None = None,
    map: str | Path | None = None,
    squad_a: Sequence[str] | None = None,
    squad_b: Sequence[str] | None = None,
    walls: str | None = None,
    battles: int | None = None,
    ai: str | None = None,
    seed: int | None = None,
    jobs: int = 1,
    on_progress: Callable[[int, int], None] = lambda done, pieces: None,
) -> Document:
    """The document of `gambeson compare`. It is the same whatever `jobs` is.

    `sweep` is one sweep, or a list of two for a grid, which takes only the `measures` that it shows.
    Ctrl+C raises a KeyboardInterrupt whose `document` holds the rows that had finished.
    So does the BadInput that is raised if a worker dies.
    """
    texts = [sweep] if isinstance(sweep, str) else list(sweep or ())
    keys = items(measures) if isinstance(measures, str) else measures
    if map is None and (squad_a is not None or squad_b is not None):
        map = OPEN_FIELD
    for_battles = {"--battles": battles, "--ai": ai, "--seed": seed, "--walls": walls}
    warnings = [
        no_effect(flag, "it is for battles, and there is no --map")
        for flag, value in for_battles.items()
        if value is not None and map is None
    ]
    jobs, ai, seed = checked_jobs(jobs), pick("AI level", "normal" if ai is None else ai, LEVELS), seed or 0
    battles = whole_number(USUAL_BATTLES if battles is None else battles, 1, MOST_BATTLES, place="battles")
    scenario = None if map is None else load_battlefield(map, squad_a, squad_b, walls)
    sheets = duellists(fighters, scenario)
    asked = typed_sweeps(texts)
    taken = _taken(keys, len(asked) == 2, len(sheets), scenario is not None)
    rows, sweeps = entries(rules, settings or {}, asked, sheets, scenario, warnings)
    everyone = Matchup(rows[0].rule, sheets, scenario).everyone
    warnings += [
        *(scenario.warnings if scenario else ()),
        *sheet_warnings(everyone, [entry.rule for entry in rows]),
    ]
    matchups = [entry.matchup for entry in rows]
    for each in matchups:
        try_numbers(each.rule, each.everyone)
    of_battles = {
        "map": map,
        "squad-a": squad_a,
        "squad-b": squad_b,
        "walls": walls,
        "battles": battles,
        "ai": ai,
        "seed": seed,
    }
    command = command_line(fighters, rules, settings or {}, texts, keys, of_battles if scenario else {})
    inputs = inputs_of(rows, sheets, scenario, seed)

    packed = [PackedMatchup(PackedRule.of(each.rule), each.sheets, each.divisions) for each in matchups]
    series = [series_of(each, ai, seed) for each in matchups if scenario]
    # A setting that changes no duel may still change a battle.
    doubted = [() if scenario else entry.given for entry in rows]
    plan = Workload(packed, doubted, taken, series, battles if scenario else 0)
    done: list[Piece] = []

    def document() -> Document:
        size = 1 + plan.battles
        begun = zip(rows, range(0, len(done), size), strict=False)
        finished = [_finished(entry, done[start : start + size]) for entry, start in begun]
        found = findings(finished, sweeps, everyone, on_a_map=scenario is not None)
        found += [f"{row['label']}: {row['problem']}" for _, _, row in finished if row["problem"]]
        first, second = _two([{"name": each.name, "values": list(each.values)} for each in sweeps])
        gathered = {
            "version": VERSION,
            "fighters": [{"name": sheet.name, "kit": _kit(sheet)} for sheet in sheets],
            "settings": dict(settings or {}),
            "sweep": first,
            "second_sweep": second,
            "map": scenario and {"title": scenario.title, "battles": battles, "ai": ai, "seed": seed},
            "taken": taken,
            "command": command,
            "inputs": inputs,
            "rows": [each.row for each in finished],
            "planned_rows": len(rows),
            "interrupted": len(done) < plan.pieces,
            "left_out": _left_out([each.row for each in finished]),
            "warnings": list(dict.fromkeys(warnings + found)),
        }
        return gathered | {"heat_maps": heat_maps(gathered), "league_maps": league_maps(gathered)}

    with keeping(document), closing(in_order(plan.do, plan.pieces, jobs)) as results:
        on_progress(0, plan.pieces)
        for piece in results:
            done.append(piece)
            on_progress(len(done), plan.pieces)
    return document()


def series_of(matchup: Matchup, ai: str, seed: int) -> Series:
    """Its battles, in which the sides move first in turn."""
    assert matchup.scenario
    rule, first = PackedRule.of(matchup.rule), matchup.scenario.first
    return Series(matchup.scenario, (rule, rule), (ai, ai), (first, first.enemy), seed)


def battle_figures(fought: Sequence[Fought]) -> dict[str, Measurement]:
    sums = summary(fought)
    figures = {"map_battles": Measurement(len(fought))}
    for key, span in sums["intervals"].items():
        counted = key.startswith(("wins", "draws"))
        figures[f"map_{key}"] = Measurement(sums[key] / len(fought) if counted else sums[key], True, span)
    return figures


def _taken(keys: Sequence[str] | None, grid: bool, fighters: int, on_a_map: bool) -> list[str] | None:
    """The only measures that a grid takes. None stands for all."""
    if not grid:
        if keys is not None:
            raise BadInput("--measure chooses what a grid shows, so it needs two --sweep")
        return None
    if keys is None:
        return [key for key in USUAL_IN_A_GRID if on_a_map or not key.startswith("map_")]
    if not keys:
        raise BadInput("--measure names no measure")
    taken = list(dict.fromkeys(measure_named(key, fighters, on_a_map).key for key in keys))
    if on_a_map and not any(key.startswith("map_") for key in taken):
        raise BadInput(
            "--measure shows nothing of the battles; add one such as map_wins_a, or leave out the map"
        )
    return taken


def duellists(fighters: Sequence[str | Path], scenario: Scenario | None) -> list[Sheet]:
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
    fighters = []
    if fought and len(fought) == len(pieces) - 1:  # those that a broken rule let finish are no fair sample
        figures |= battle_figures(fought)
        fighters = summary(fought)["fighters"]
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
        "map_fighters": fighters,
        "problem": problems[0] if problems else None,
    }


def _rounded(value: float | None) -> float | None:
    """Past this the digits are the solver's noise, which may differ from one machine to the next."""
    return None if value is None else round(value, 9) + 0
