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
from gambeson.files.rule_choice import Settings
from gambeson.files.sheets import load_fighter
from gambeson.lab.compare.entries import Entry, Sweep, entries
from gambeson.lab.compare.measures import Document, Figure
from gambeson.lab.compare.study import study
from gambeson.lab.series import MOST_BATTLES, Fought, PackedRule, Series, summary
from gambeson.lab.workers import Interrupted, checked_jobs, in_order
from gambeson.rules.sheet import Sheet
from gambeson.rules.trial import try_numbers

VERSION = 1
USUAL_PAIR = ("spearman", "barbarian")  # of one level: armor against a heavy weapon
USUAL_BATTLES = 20
MOST_FIGHTERS = 8

Piece = dict[str, Figure] | Fought | BadInput


@dataclass(frozen=True)
class Plan:
    """Row by row: its duels are one piece of work, and each of its battles another."""

    rules: Sequence[PackedRule]
    sheets: Sequence[Sheet]
    series: Sequence[Series]
    battles: int

    @property
    def pieces(self) -> int:
        return len(self.rules) * (1 + self.battles)

    def do(self, piece: int) -> Piece:
        row, step = divmod(piece, 1 + self.battles)
        try:
            return (
                self.series[row].fight(step - 1) if step else study(self.rules[row].unpacked(), self.sheets)
            )
        except BadInput as error:  # one broken house rule must not cost the other rows
            return BadInput(str(error))


def compare(
    *fighters: str | Path,
    rules: str | Sequence[str | Path] | None = None,
    settings: Settings | None = None,
    sweep: str | None = None,
    map: str | Path | None = None,
    squad_a: Sequence[str] | None = None,
    squad_b: Sequence[str] | None = None,
    battles: int = USUAL_BATTLES,
    ai: str = "normal",
    seed: int = 0,
    jobs: int = 1,
    on_progress: Callable[[int, int], None] = lambda done, pieces: None,
) -> Document:
    """The document of `gambeson compare`. It is the same whatever `jobs` is.

    Ctrl+C raises a KeyboardInterrupt whose `document` holds the rows that had finished.
    """
    jobs, ai = checked_jobs(jobs), pick("AI level", ai, LEVELS)
    battles = whole_number(battles, 1, MOST_BATTLES, place="battles")
    if map is None and (squad_a is not None or squad_b is not None):
        raise BadInput("--squad-a and --squad-b need a --map to fight on")
    scenario = None if map is None else load_battlefield(map, squad_a, squad_b)
    warnings = list(scenario.warnings) if scenario else []
    sheets = _duellists(fighters, scenario)
    varied = None if sweep is None else Sweep.parse(sweep)
    rows = entries(rules, settings or {}, varied, warnings)
    for entry in rows:
        try_numbers(
            entry.rule, [*sheets, *(each.sheet for each in (scenario.placements if scenario else ()))]
        )

    packed = [PackedRule.of(entry.rule) for entry in rows]
    series = []
    if scenario:
        firsts = scenario.first, scenario.first.enemy
        series = [Series(scenario, (each, each), (ai, ai), firsts, seed) for each in packed]
    plan = Plan(packed, sheets, series, battles if scenario else 0)
    done: list[Piece] = []

    def document() -> Document:
        size = 1 + plan.battles
        begun = zip(rows, range(0, len(done), size), strict=False)
        finished = [_row(entry, done[start : start + size]) for entry, start in begun]
        return {
            "version": VERSION,
            "fighters": [{"name": sheet.name, "kit": _kit(sheet)} for sheet in sheets],
            "settings": dict(settings or {}),
            "sweep": varied and {"name": varied.name, "values": list(varied.values)},
            "map": scenario and {"title": scenario.title, "battles": battles, "ai": ai, "seed": seed},
            "rows": finished,
            "planned_rows": len(rows),
            "interrupted": len(done) < plan.pieces,
            "warnings": warnings
            + [f"{row['label']}: {row['problem']}" for row in finished if row["problem"]],
        }

    try:
        on_progress(0, plan.pieces)
        with closing(in_order(plan.do, plan.pieces, jobs)) as results:
            for piece in results:
                done.append(piece)
                on_progress(len(done), plan.pieces)
    except KeyboardInterrupt:
        raise Interrupted(document()) from None
    return document()


def _duellists(fighters: Sequence[str | Path], scenario: Scenario | None) -> list[Sheet]:
    if len(fighters) > MOST_FIGHTERS:
        raise BadInput(f"compare takes at most {MOST_FIGHTERS} fighters, not {len(fighters)}")
    if scenario and not fighters:
        return [scenario.squad(side)[0].sheet for side in Side]
    return [load_fighter(each) for each in fighters or USUAL_PAIR]


def _kit(sheet: Sheet) -> str:
    armor = f"{sheet.armor} armor" if sheet.armor.rank else "no armor"
    return ", ".join([f"level {sheet.level}", sheet.weapon.name, armor, *["shield"] * sheet.shield])


def _row(entry: Entry, pieces: Sequence[Piece]) -> Document:
    figures = dict(pieces[0]) if isinstance(pieces[0], dict) else {}
    problems = [str(piece) for piece in pieces if isinstance(piece, BadInput)]
    fought = [piece for piece in pieces if isinstance(piece, Fought)]
    if fought and len(fought) == len(pieces) - 1:  # those that a broken rule let finish are no fair sample
        sums = summary(fought)
        figures["map_battles"] = Figure(len(fought))
        for key, span in sums["intervals"].items():
            counted = key.startswith(("wins", "draws"))
            figures[f"map_{key}"] = Figure(sums[key] / len(fought) if counted else sums[key], True, span)
    return {
        "label": entry.label,
        "id": entry.rule.id,
        "name": entry.curve,
        "family": str(entry.rule.family),
        "summary": entry.rule.summary,
        "settings": dict(entry.rule.settings),
        "swept": entry.swept,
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
