"""The report's charts, as SVG for a page. Their text stays text, and is never read as mathematics."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import nan

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from gambeson.lab.compare.measures import Document, Measure, Unit

INK, FAINT, GRID = "#26221e", "#6d655b", "#e6e0d5"
# Told apart by shape as well, for a grey printer.
COLOURS = ("#1f6f8b", "#d9772b", "#5b8c3e", "#a23b4e", "#6c5b9e", "#8a8275", "#c9a227", "#26221e")
MARKERS, SIGNS = "osD^vPX*", "●■◆▲▼✚✕★"
HATCHES = ("", "////", "", "....", "", "xxxx")
WIDTH, ROW = 9.0, 0.225  # inches
LONGEST_NAME = 44
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "gambeson",
    "text.parse_math": False,
    "font.size": 9,
    "text.color": INK,
    "axes.labelcolor": FAINT,
    "axes.edgecolor": FAINT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "grid.color": GRID,
    "xtick.color": FAINT,
    "ytick.color": INK,
    "legend.frameon": False,
    "hatch.linewidth": 0.5,
}

Rows = Sequence[Document]


@contextmanager
def styled() -> Iterator[None]:
    """Charts are drawn within this, which also sets aside the user's own matplotlib settings."""
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently")  # the browser has the fonts
        yield


def lengths(rows: Rows) -> str:
    canvas, axes = _by_rule(rows)
    low, middle, high = (_values(rows, key) for key in ("rounds_p10", "rounds_median", "rounds_p90"))
    places = range(len(rows))
    axes.hlines(places, low, high, color=COLOURS[0], alpha=0.35, linewidth=7, label="10th to 90th percentile")
    axes.plot(middle, places, "o", color=COLOURS[0], markersize=5.5, label="median", clip_on=False)
    longest = max((each for each in high if each > 0), default=1)
    if longest > 40:
        axes.set_xscale("log")
        axes.set_xticks(
            [each for each in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if each <= longest * 1.1]
        )
        axes.xaxis.set_major_formatter("{x:.0f}")
        axes.xaxis.set_minor_formatter(NullFormatter())
    else:
        axes.set_xlim(0, longest + 0.5)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    return _finished(canvas, axes, "rounds to finish")


def damage(rows: Rows) -> str:
    canvas, axes = _by_rule(rows)
    means, spreads = _values(rows, "damage_mean_a"), _values(rows, "damage_sd_a")
    low = [max(mean - spread, 0) for mean, spread in zip(means, spreads, strict=True)]
    high = [mean + spread for mean, spread in zip(means, spreads, strict=True)]
    places = range(len(rows))
    axes.hlines(places, low, high, color=COLOURS[0], alpha=0.35, linewidth=7, label="one standard deviation")
    axes.plot(means, places, "o", color=COLOURS[0], markersize=5.5, label="mean", clip_on=False)
    axes.set_xlim(left=0)
    return _finished(canvas, axes, "damage of the first fighter's attack, in each rule's own units")


def dots(rows: Rows, measures: Sequence[Measure], caption: str, even: float) -> str:
    """A mark for each measure, and a line at the value that favours nobody."""
    canvas, axes = _by_rule(rows)
    axes.axvline(even, color=FAINT, linewidth=0.8)
    for index, measure in enumerate(measures):
        values, colour = _values(rows, measure.key), COLOURS[index]
        axes.plot(
            values,
            range(len(rows)),
            MARKERS[index],
            color=colour,
            markersize=5.5,
            alpha=0.9,
            label=_shown(measure.heading),
        )
        axes.hlines(range(len(rows)), *_ends(rows, measure), color=colour, linewidth=1.2)
    axes.xaxis.set_major_formatter(_ticks(measures[0].unit))
    return _finished(canvas, axes, caption)


def stacked(rows: Rows, measures: Sequence[Measure], caption: str) -> str:
    canvas, axes = _by_rule(rows)
    left = [0.0] * len(rows)
    for measure, colour, hatch in zip(measures, COLOURS, HATCHES, strict=False):
        shares = [measure.of(row).value or 0 for row in rows]
        axes.barh(
            range(len(rows)),
            shares,
            0.72,
            left,
            color=colour,
            hatch=hatch,
            edgecolor="white",
            linewidth=0.4,
            label=_shown(measure.heading),
        )
        left = [sum(pair) for pair in zip(left, shares, strict=True)]
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(_ticks(Unit.SHARE))
    return _finished(canvas, axes, caption)


def curve(lines: Mapping[str, Rows], title: str, measure: Measure, name: str, values: Sequence[str]) -> str:
    """One measure of a sweep, with a line for each rule. Words get marks only, and a baseline is flat."""
    numeric = all(re.fullmatch(r"-?[0-9]{1,9}", value) for value in values)
    place = {value: int(value) if numeric else index for index, value in enumerate(values)}
    canvas = Canvas((WIDTH / 3, 2.3 if numeric else 2.8), layout="constrained")
    axes = canvas.subplots()
    margin = 0 if numeric else 0.4
    for index, (rows, colour, marker) in enumerate(zip(lines.values(), COLOURS, MARKERS, strict=False)):
        if rows[0]["swept"] is None:
            (level,), ((low,), (high,)) = _values(rows, measure.key), _ends(rows, measure)
            span = min(place.values()) - margin, max(place.values()) + margin
            axes.plot(span, (level, level), "--", color=colour, linewidth=1.2)
            axes.fill_between(span, low, high, color=colour, alpha=0.12, linewidth=0)
            continue
        # Side by side, so that one rule's marks do not hide another's.
        aside = margin * ((2 * index + 1) / len(lines) - 1) * 0.7
        rows = sorted(rows, key=lambda row: place[row["swept"]])
        across = [place[row["swept"]] + aside for row in rows]
        axes.plot(
            across,
            _values(rows, measure.key),
            color=colour,
            marker=marker,
            markersize=4.5,
            linestyle="-" if numeric else "",
        )
        axes.vlines(across, *_ends(rows, measure), color=colour, linewidth=1)
    axes.set(title=title, xlabel=_shown(name, 30))
    axes.grid(axis="y")
    # From zero, so that a slight change looks slight.
    low, high = axes.get_ylim()
    axes.set_ylim(min(0, low), max(0.01, high + 0.05 * abs(high)))
    axes.yaxis.set_major_formatter(_ticks(measure.unit))
    if numeric:
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    else:
        axes.set_xticks(
            range(len(values)),
            [_shown(value, 20) for value in values],
            rotation=30 if len(values) < 7 else 90,
            ha="right" if len(values) < 7 else "center",
        )
    return _svg(canvas)


def curve_key(lines: Mapping[str, Rows]) -> list[tuple[str, str, str]]:
    """The colour, sign and name of each line. The page sets them as text, which wraps on a narrow screen."""
    return [
        (colour, "╌╌", f"{name} (baseline)") if rows[0]["swept"] is None else (colour, sign, name)
        for (name, rows), colour, sign in zip(lines.items(), COLOURS, SIGNS, strict=False)
    ]


def _by_rule(rows: Rows) -> tuple[Canvas, Axes]:
    height = ROW * max(len(rows), 2) + 0.85
    canvas = Canvas((WIDTH, height))
    names = [_shown(row["name"]) for row in rows]
    margin = min(0.4, (0.3 + 0.075 * max(map(len, names))) / WIDTH)
    axes = canvas.add_axes((margin, 0.5 / height, 0.975 - margin, 1 - 0.85 / height))
    axes.set_yticks(range(len(rows)), names)
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(linewidth=0.6)
    return canvas, axes


def _finished(canvas: Canvas, axes: Axes, caption: str) -> str:
    axes.set_xlabel(caption)
    axes.legend(
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=8,
        borderaxespad=0.1,
        handletextpad=0.4,
        columnspacing=1.2,
    )
    return _svg(canvas)


def _values(rows: Rows, key: str) -> list[float]:
    return [nan if (value := row["measures"].get(key)) is None else value for row in rows]


def _ends(rows: Rows, measure: Measure) -> tuple[list[float], list[float]]:
    spans = [measure.of(row).interval or (nan, nan) for row in rows]
    return [low for low, _ in spans], [high for _, high in spans]


def _ticks(unit: Unit) -> FuncFormatter:
    scale, suffix = {Unit.SHARE: (100, "%"), Unit.POINTS: (100, "")}.get(unit, (1, ""))
    return FuncFormatter(lambda value, _: f"{round(value * scale, 3):zg}{suffix}")


def _shown(text: str, longest: int = LONGEST_NAME) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text if len(text) <= longest else f"{text[: longest - 13]}…{text[-12:]}"


def _svg(canvas: Canvas) -> str:
    out = io.StringIO()
    canvas.savefig(
        out, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
    )
    svg = out.getvalue()
    # A page needs no XML prologue, and the groups' ids would repeat from chart to chart.
    return re.sub(r'<g id="[^"]*"', "<g", svg[svg.index("<svg") :])
