"""How each side's dice fell against the exact odds: in words, and as a chart over the battle."""

from functools import partial
from itertools import pairwise
from math import ceil

from pygame import FRect, Vector2

from gambeson.battle.scenario import Side
from gambeson.lab.luck import Luck
from gambeson.plurals import counted
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import CENTRE, RIGHT, Caps, Node, Painted, Paragraph, Text, behind, column, row
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.words.phrases import MINUS, percent

LABEL_ROOM = 20
_VERDICTS = ((0.05, "Cursed dice"), (0.3, "Unlucky"), (0.7, "Fair dice"), (0.95, "Lucky"))
METHOD = (
    "Each roll is set against its exact odds. Harm is counted in whole fighters, so that it means the same "
    "under every rule. The share of battles is a normal approximation."
)


def verdict_on(luck: Luck) -> str:
    if not luck.rolls:
        return "No rolls"
    return next((word for limit, word in _VERDICTS if luck.percentile < limit), "Charmed dice")


def account_of(luck: Luck) -> list[str]:
    if not luck.rolls:
        return ["Nothing was left to chance."]
    share = luck.percentile
    rank = (
        f"Luckier than about {percent(share)}"
        if share >= 0.5
        else f"Unluckier than about {percent(1 - share)}"
    )
    return [
        f"{rank.replace('about >', 'over ')} of battles",
        f"{_against_the_odds(luck)}, in {counted(len(luck.rolls), 'roll')}",
    ]


def _against_the_odds(luck: Luck) -> str:
    excess = luck.harm / luck.expected - 1 if luck.expected > 0 else 0
    if abs(excess) < 0.005:
        return "Did the usual damage"
    return f"Did {abs(excess):.0%} {'more' if excess > 0 else 'less'} damage than usual"


def courses(sides: dict[Side, Luck], rounds: int) -> dict[Side, list[tuple[float, float]]]:
    """Each side's luck so far, against the rounds gone by. The rolls of a round share it evenly."""
    rolls = sorted(
        (roll.order, roll.round, side, roll.luck) for side, luck in sides.items() for roll in luck.rolls
    )
    lines = {side: [(0.0, 0.0)] for side in Side}
    for round_ in range(1, rounds + 1):
        steps = [(by, luck) for _, when, by, luck in rolls if max(when, 1) == round_] or [(Side.A, 0.0)]
        for count, (by, luck) in enumerate(steps, 1):
            for side, line in lines.items():
                line.append((round_ - 1 + count / len(steps), line[-1][1] + luck * (by is side)))
    return lines


def luck_panel(sides: dict[Side, Luck], rounds: int, narrow: bool) -> Node:
    chart = Painted(partial(_paint_chart, sides, max(rounds, 1)), tooltip=METHOD).grow()
    middle = column(Caps("Luck so far, by round", align=CENTRE), chart).grow()
    well = Painted(
        lambda painter, place: painter.box(place, palette.WELL, 5, palette.LINE), label="Luck", tooltip=METHOD
    )
    a, b = (_account(side, sides[side]).sized(230 if narrow else 290) for side in Side)
    return behind(well, row(a, middle, b, gap=16), (16, 12))


def _paint_chart(sides: dict[Side, Luck], rounds: int, painter: Painter, place: FRect) -> None:
    chart = FRect(place.left + 34, place.top + 6, place.width - 88, place.height - 24)
    lines = courses(sides, rounds)
    most = max(0.5, *(abs(value) for line in lines.values() for _, value in line))
    pitch = chart.width / rounds
    stride = ceil(LABEL_ROOM / pitch)
    for gone in range(0, rounds, stride):
        x = chart.left + gone * pitch
        painter.divider((x, chart.top), chart.height, upright=True)
        painter.text(str(gone + 1), (x + pitch / 2, chart.bottom + 11), 11, palette.DIM, align=CENTRE)
    painter.divider(chart.midleft, chart.width, palette.DIM)
    for label, y in (
        (f"+{most:.1f}", chart.top),
        ("0", chart.centery),
        (f"{MINUS}{most:.1f}", chart.bottom),
    ):
        painter.text(label, (chart.left - 8, y), 11, palette.DIM, align=RIGHT)
    ends = {}
    for side, line in lines.items():
        points = [
            Vector2(chart.left + gone * pitch, chart.centery - value / most * chart.height / 2)
            for gone, value in line
        ]
        for stroke in [points] if side is Side.A else _dashes(points):
            painter.line(stroke, palette.SIDE_COLOUR[side], 2)
        painter.dot(points[-1], 3.5, palette.SIDE_COLOUR[side])
        ends[side] = points[-1].y
    upper, lower = sorted(ends, key=ends.__getitem__)
    apart = max(14 - (ends[lower] - ends[upper]), 0) / 2
    for side, y in ((upper, ends[upper] - apart), (lower, ends[lower] + apart)):
        painter.text(
            palette.SIDE_NAME[side], (chart.right + 9, y), 12, palette.SIDE_COLOUR[side], Typeface.BOLD
        )


def _dashes(points: list[Vector2]) -> list[list[Vector2]]:
    """So that the two lines can be told apart without colour."""
    steps: list[Vector2] = []
    for start, end in pairwise(points):
        count = max(round(start.distance_to(end)), 1)
        steps += [start.lerp(end, step / count) for step in range(count)]
    return [steps[first : first + 7 : 3] for first in range(0, len(steps), 11)]


def _account(side: Side, luck: Luck) -> Node:
    colour = palette.SIDE_COLOUR[side]

    def paint_gauge(painter: Painter, place: FRect) -> None:
        scale = place.inflate(0, -8)
        painter.box(scale, palette.LINE, 3)
        at = scale.left + scale.width * luck.percentile
        painter.box(FRect(min(at, scale.centerx), scale.top, max(abs(at - scale.centerx), 1), 6), colour)
        painter.divider(place.midtop, place.height, palette.SOFT, upright=True)
        painter.dot((at, scale.centery), 6, colour, palette.INK)

    return column(
        Caps(f"{palette.SIDE_NAME[side]}’s luck", colour),
        Text(verdict_on(luck), 22, face=Typeface.BOLD),
        Painted(paint_gauge, height=14),
        *(
            Paragraph(line, 13, ink)
            for line, ink in zip(account_of(luck), (palette.SOFT, palette.DIM), strict=False)
        ),
        gap=3,
    )
