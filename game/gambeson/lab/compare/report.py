"""A comparison as one HTML page, which needs no other file and no network."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from gambeson.lab.compare import charts
from gambeson.lab.compare.grid import grids
from gambeson.lab.compare.measures import Document, Group, Measure, Unit, groups, precision

ROWS_IN_A_CHART = 36  # as many as fit on a page
SWEPT = {
    "rounds_mean": "Rounds to finish",
    "win_a": "The first fighter wins",
    "empty_swings": "Empty swings",
    "worth_plate": "What plate is worth",
    "underdog": "The underdog wins",
    "death_spiral": "Wins after the first injury",
}
SWEPT_ON_A_MAP = {
    "map_wins_a": "Side a wins",
    "map_mean_rounds": "Rounds of battle",
    "map_harm_flanks": "Harm from flanks",
}
EXTREMES = {
    "rounds_mean": ("Rounds to finish", "quickest", "slowest"),
    "empty_swings": ("Empty swings", "fewest", "most"),
    "worth_plate": ("Points that plate is worth", "least", "most"),
    "dice": ("Dice for an attack", "fewest", "most"),
}


class Extreme(NamedTuple):
    word: str
    figure: str
    name: str


def as_html(document: Document) -> str:
    shown, rows = groups(document), document["rows"]
    measures = {measure.key: measure for group in shown for measure in group.measures}
    with charts.styled():
        curves = _curves(document, measures) if document["sweep"] else []
        drawn = {group.key: [] if curves else _charts(group, rows) for group in shown}
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__package__) / "report.html.j2").read_text(encoding="utf-8"))
    return template.render(
        document,
        groups=shown,
        charts=drawn,
        curves=curves,
        grids=grids(document),
        precision=precision(document),
        extremes=_extremes(document, measures),
        bars={key: _bars(measure, rows) for key, measure in measures.items()},
        name_of=lambda row: _name(document, row),
        described=list({row["name"]: row for row in rows}.values()),
    )


def _name(document: Document, row: Document) -> str:
    return str(row["name"]) + _point(document["sweep"], row["swept"]) + _second_point(document, row)


def _second_point(document: Document, row: Document) -> str:
    return _point(document["second_sweep"], row["second_swept"])


def _point(sweep: Document | None, value: str | None) -> str:
    return f", {sweep['name']}={value}" if sweep else ""


def _charts(group: Group, every_row: charts.Rows) -> list[str]:
    drawn, measures = [], group.measures
    for start in range(0, len(every_row), ROWS_IN_A_CHART):
        rows = every_row[start : start + ROWS_IN_A_CHART]
        match group.key:
            case "duel":
                drawn.append(charts.lengths(rows))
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


def _curves(document: Document, measures: dict[str, Measure]) -> list[str]:
    lines: dict[str, list[Document]] = {}
    for row in document["rows"]:
        lines.setdefault(row["name"] + _second_point(document, row), []).append(row)
    panels = [(title, measures[key]) for key, title in (SWEPT | SWEPT_ON_A_MAP).items() if key in measures]
    each, most = list(lines.items()), len(charts.COLOURS)
    return [
        charts.curves(dict(each[start : start + most]), panels, **document["sweep"])
        for start in range(0, len(each), most)
    ]


def _extremes(document: Document, measures: dict[str, Measure]) -> dict[str, list[Extreme]]:
    found = {}
    for key, (title, *words) in EXTREMES.items():
        rows = [row for row in document["rows"] if row["measures"].get(key) is not None]
        rows.sort(key=lambda row: row["measures"][key])
        figures = [measures[key].cell(row)[0] for row in rows]
        ends = []
        for end in (0, -1) if rows else ():
            ties = figures.count(figures[end]) - 1
            ends.append((figures[end], _name(document, rows[end]) + f", and {ties} more" * bool(ties)))
        if ends and ends[0][0] != ends[1][0]:
            found[title] = [Extreme(word, *end) for word, end in zip(words, ends, strict=True)]
    return found


def _bars(measure: Measure, rows: Sequence[Document]) -> list[int]:
    """The length of the bar under each figure of a column, in hundredths."""
    values = [abs(measure.of(row).value or 0) for row in rows]
    full = {Unit.SHARE: 1, Unit.POINTS: 0.5}.get(measure.unit) or max(values, default=0) or 1
    return [min(100, round(100 * value / full)) for value in values]
