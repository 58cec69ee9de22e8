"""A comparison as one HTML page, which needs no other file and no network."""

from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from gambeson.lab.compare import charts
from gambeson.lab.compare.grid import of_league, of_sweeps
from gambeson.lab.compare.headlines import fortune, headlines, row_name
from gambeson.lab.compare.measures import FORTUNES, Document, Group, Measure, Unit, groups
from gambeson.lab.compare.report_tables import distinct_sheets, heat_tables, stated

ROWS_IN_A_CHART = 36  # as many as fit on a page
SWEPT = {
    "rounds_mean": "Rounds to finish",
    "win_a": "The first fighter wins",
    "empty_swings": "Empty swings",
    "worth_plate": "What plate is worth",
    "underdog": "The underdog wins",
    "death_spiral": "Wins after first injury",
    "damage_round_a": "Damage dealt a round",
    "damage_sd_a": "Spread of the damage",
    "damage_round_b": "Damage taken a round",
}
SWEPT_ON_A_MAP = {
    "map_wins_a": "Side a wins",
    "map_mean_rounds": "Rounds of battle",
    "map_p_any_out_a": "Someone of side a falls",
}


class Curves(NamedTuple):
    key: list[tuple[str, str, str]]
    panels: dict[str, str]  # SVG, by title


def as_html(document: Document) -> str:
    shown, rows = groups(document), document["rows"]
    measures = {measure.key: measure for group in shown for measure in group.measures}
    with charts.styled():
        curves = _curves(document, measures) if document["sweep"] and not document["second_sweep"] else []
        drawn = {group.key: [] if document["sweep"] else _charts(group, rows) for group in shown}
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__package__) / "report.html.j2").read_text(encoding="utf-8"))
    return template.render(
        document,
        groups=shown,
        charts=drawn,
        curves=curves,
        headlines=headlines(document),
        sweep_maps=list(heat_tables(list(of_sweeps(document)))),
        pair_maps=list(heat_tables(list(of_league(document)))),
        sampled=any(row["intervals"] for row in rows),
        fortunes=FORTUNES,
        fortune=fortune,
        sheets=distinct_sheets(document["inputs"]),
        stated=stated,
        squads={
            side: Counter(each["name"] for each in squad)
            for side, squad in (document["inputs"]["squads"] or {}).items()
        },
        summaries={row["name"]: row["summary"] for row in rows},
        bars={key: _bars(measure, rows) for key, measure in measures.items()},
        name_of=lambda row: row_name(document, row),
    )


def _charts(group: Group, every_row: charts.Rows) -> list[str]:
    drawn, measures = [], group.measures
    for start in range(0, len(every_row), ROWS_IN_A_CHART):
        rows = every_row[start : start + ROWS_IN_A_CHART]
        match group.key:
            case "duel":
                drawn.append(charts.lengths(rows))
            case "damage":
                drawn.append(charts.damage(rows))
            case "league":
                drawn.append(charts.dots(rows, measures, "wins against the others", 0.5))
            case "worth":
                drawn.append(charts.dots(rows, measures[:4], "points of win chance against no armor", 0))
            case "dagger":
                drawn.append(charts.dots(rows, measures[::2], "the dagger's wins, by what both wear", 0.5))
            case "battles":
                drawn.append(charts.dots(rows, measures[1:2], "battles won, with the 95% interval", 0.5))
            case "harm":
                drawn.append(charts.stacked(rows, measures, "share of all harm"))
    return drawn


def _curves(document: Document, measures: dict[str, Measure]) -> list[Curves]:
    lines: dict[str, list[Document]] = {}
    for row in document["rows"]:
        lines.setdefault(row["name"], []).append(row)
    panels = [(title, measures[key]) for key, title in (SWEPT | SWEPT_ON_A_MAP).items() if key in measures]
    baselines = {name: rows for name, rows in lines.items() if rows[0]["swept"] is None}
    swept = [(name, rows) for name, rows in lines.items() if name not in baselines]
    # Every chart repeats the baselines, unless they would leave no colours for the rest.
    shared = baselines if swept and len(baselines) <= len(charts.COLOURS) // 2 else {}
    each, most = swept if shared else list(lines.items()), len(charts.COLOURS) - len(shared)
    batches = (dict(each[start : start + most]) | shared for start in range(0, len(each), most))
    return [
        Curves(
            charts.curve_key(batch),
            {title: charts.curve(batch, title, measure, **document["sweep"]) for title, measure in panels},
        )
        for batch in batches
    ]


def _bars(measure: Measure, rows: Sequence[Document]) -> list[int]:
    """The length of the bar under each figure of a column, in hundredths."""
    values = [abs(measure.of(row).value or 0) for row in rows]
    full = {Unit.SHARE: 1, Unit.POINTS: 0.5}.get(measure.unit) or max(values, default=0) or 1
    return [min(100, round(100 * value / full)) for value in values]
