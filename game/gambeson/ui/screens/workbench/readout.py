"""The numbers: who wins, each one's attack and the length of the duel, beside the baseline's."""

from fractions import Fraction
from functools import partial

from pygame import FRect, Vector2

from gambeson.battle.scenario import Side
from gambeson.lab.bench import AttackOdds, BenchReading
from gambeson.lab.number_text import percent
from gambeson.rules.outcome import Result
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    Caps,
    Divider,
    Node,
    Painted,
    Paragraph,
    Text,
    behind,
    column,
    flow,
    panel,
    row,
    scroll,
    space,
    stack,
)
from gambeson.ui.kit.paint import CENTRE, LEFT, RIGHT, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.kit.widgets.choices import CHANGED
from gambeson.ui.screens.workbench.curve import Curve, paint_dashes
from gambeson.ui.screens.workbench.dials import differences
from gambeson.ui.screens.workbench.session import Session
from gambeson.ui.words.forecasts import RESULTS
from gambeson.ui.words.phrases import DASH, MINUS, percents

NEGLIGIBLE = 1e-9
WIN_HINT = (
    "The chance of putting the other out first, when the two trade blows toe to toe "
    "with every choice at its default. The notch is the baseline; differences are in percentage points."
)
ATTACK_HINT = (
    "One attack on the other as it starts, exactly. "
    "Damage is the mean, misses included; out is the chance that this one blow ends the duel."
)


def readout(session: Session, *baseline_buttons: Node) -> Node:
    reading, numbers = session.reading, None
    pinned = None if session.pinned is reading else session.pinned
    standing = "Working it out…"
    if session.fault:
        numbers, standing = column(Paragraph(session.fault, 14, palette.WOUND_TEXT)), ""
    elif reading:
        attacks = [each for side in Side for each in (_attack(side, reading, pinned), Divider())]
        numbers = column(_wins(reading, pinned), Divider(), *attacks, _length(reading, pinned).grow(), gap=7)
        if session.stale:
            veil = Painted(lambda painter, place: painter.box(place, palette.faded(palette.PANEL, 0.55)))
            numbers = stack(numbers, veil)
        else:
            standing = "Exact" if reading.margin is None else f"Sampled, ±{reading.margin:.1%}"
    head = row(Caps("Win chance", palette.BRASS).grow(), Text(standing, 13, palette.DIM))
    body = scroll("Numbers", head, numbers and numbers.grow(), gap=0).grow()
    return panel(column(body, Divider(), _baseline(session, baseline_buttons)), (16, 12))


def _baseline(session: Session, buttons: tuple[Node, ...]) -> Node:
    found, warnings = differences(session.baseline, session.bench), session.bench.warnings(session.baseline)
    text = "   ·   ".join(found) or "This is the baseline. Change anything to see what it is worth."
    words = column(
        Paragraph(text, 13, CHANGED if found else palette.DIM, most_lines=1 if warnings else 3),
        Paragraph(". ".join(warnings) + ".", 13, palette.WOUND_TEXT, most_lines=2) if warnings else None,
        gap=0,
    )
    told = behind(Widget("Baseline", tooltip="\n".join(found + warnings)), words)
    return column(row(Caps("Baseline", palette.BRASS).grow(), *buttons), told, gap=4)


def _delta(change: float, places: int = 1, size: float = 13) -> Node | None:
    text, ink = f"{change:+.{places}f}".replace("-", MINUS), palette.GOOD if change > 0 else palette.BAD
    return Text(text, size, ink, Typeface.BOLD) if round(change, places) else None


def _paint_bar(shares: list[tuple[float, Colour]], painter: Painter, bar: FRect) -> None:
    left = bar.left
    for share, colour in shares:
        if share > NEGLIGIBLE:
            painter.box(
                (left, bar.top, max(share * bar.width - 2, 1), bar.height), colour, min(bar.height / 2, 3)
            )
        left += share * bar.width


def _wins(reading: BenchReading, pinned: BenchReading | None) -> Node:
    def paint(painter: Painter, place: FRect) -> None:
        undecided = (reading.both_fall, palette.GLANCE), (reading.endless + reading.unfinished, palette.MISS)
        shares = [(reading.wins[0], palette.BLUE), *undecided, (reading.wins[1], palette.ORANGE)]
        _paint_bar(shares, painter, place)
        if pinned:
            notch = place.left + pinned.wins[0] * place.width - 3, place.top - 4, 5, place.height + 8
            painter.box(notch, palette.TEXT, 2, palette.INK)

    colours, before = palette.SIDE_COLOUR.values(), (pinned or reading).wins
    a, b = (
        Text(percent(win), 32, ink, Typeface.BOLD) for win, ink in zip(reading.wins, colours, strict=True)
    )
    gain_a, gain_b = (
        _delta(100 * (now - was), size=17) for now, was in zip(reading.wins, before, strict=True)
    )
    blue, orange = (
        Text(name, 14, ink, Typeface.BOLD, edge).grow()
        for name, ink, edge in zip(reading.names, colours, (LEFT, RIGHT), strict=True)
    )
    rest = {"both fall": reading.both_fall, "never ends": reading.endless, "unfinished": reading.unfinished}
    told = ", ".join(f"{name} {percent(chance)}" for name, chance in rest.items() if chance)
    left_out = ", ".join(dict.fromkeys(entry.partition(":")[0] for entry in reading.left_out))
    lines = column(
        row(a, gain_a, space(), gain_b, b, gap=6),
        Painted(paint, height=16),
        row(blue, Text(told, 13, palette.SOFT), orange),
        Text(f"Left out: {left_out}", 13, palette.DIM) if left_out else None,
        gap=3,
    )
    hint = "\n".join([WIN_HINT, "Left out:", *reading.left_out]) if left_out else WIN_HINT
    return behind(Widget("Win chance", tooltip=hint), lines)


def _attack(side: Side, reading: BenchReading, pinned: BenchReading | None) -> Node:
    odds, before = reading.attacks[side is Side.B], (pinned or reading).attacks[side is Side.B]

    def bar(of: AttackOdds, height: float, strength: float) -> Node:
        shares = [
            (float(chance), palette.faded(RESULTS[each][1], strength)) for each, chance in of.shares.items()
        ]
        return Painted(partial(_paint_bar, shares), height=height)

    def fact(name: str, figure: str, change: Node | None) -> Node:
        return row(Text(name, 13, palette.DIM), Text(figure, 13, face=Typeface.BOLD), change, gap=4)

    def result(each: Result, share: Fraction, figure: str) -> Node:
        name, colour = RESULTS[each]
        change = _delta(100 * float(share - before.shares.get(each, 0)), 0, 12)
        key = row(
            Painted(lambda on, place: on.dot(place.center, 4, colour), 8), Text(name, 12, palette.DIM), gap=4
        )
        return column(row(Text(figure, 15, face=Typeface.BOLD), change, gap=4), key, gap=0).grow()

    label = f"{palette.SIDE_NAME[side]}’s attack"
    # A result that only the baseline has is shown too, so that the differences add up.
    results = [each for each in Result if each in odds.shares or each in before.shares]
    shares = [odds.shares.get(each, Fraction(0)) for each in results]
    damage = fact("damage", f"{odds.damage:.2f}", _delta(odds.damage - before.damage, 2))
    out = fact("out", percent(odds.out), _delta(100 * (odds.out - before.out)))
    lines = column(
        flow(Caps(label, palette.SIDE_COLOUR[side]).grow(), row(damage, out), gap=2),
        bar(odds, 13, 1),
        bar(before, 4, 0.6) if pinned else space(height=4),
        flow(*map(result, results, shares, percents(shares)), gap=6),
        gap=3,
    )
    return behind(Widget(label, tooltip=ATTACK_HINT), lines)


def _length(reading: BenchReading, pinned: BenchReading | None) -> Node:
    heading, mean = Caps("The round it ends in", palette.BRASS), reading.mean_rounds
    if mean is None:
        told = "Too long to play to the end." if reading.unfinished else "This duel can never end."
        return column(heading, Text(told, 16, palette.SOFT, Typeface.ITALIC, CENTRE).grow())
    dashes = Painted(
        lambda on, place: paint_dashes(on, [Vector2(place.midleft), Vector2(place.midright)]), 28
    )
    change = _delta(mean - pinned.mean_rounds, 2) if pinned and pinned.mean_rounds is not None else None
    low, median, high = ("?" if each is None else each for each in reading.percentiles)
    hint = "In brackets, the 10th to the 90th percentile."
    spread = Text(f"median {median} ({low}{DASH}{high})", 13, palette.SOFT, align=RIGHT, tooltip=hint).grow()
    return column(
        row(heading.grow(), row(dashes, Text("baseline", 13, palette.DIM)) if pinned else None),
        row(
            Text(f"{mean:.2f}", 18, face=Typeface.BOLD),
            Text("on average", 13, palette.DIM),
            change,
            spread,
            gap=6,
        ),
        Curve(reading.rounds, pinned.rounds if pinned else ()).sized(height=100).grow(),
        gap=0,
    )
