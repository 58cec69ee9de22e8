"""The key to the patterns on the board."""

from functools import partial

from pygame import FRect, Vector2

from gambeson.ui.battle.planning.overlays import Legend, Pattern
from gambeson.ui.board.diorama import Style
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    RIGHT,
    Node,
    Painted,
    Text,
    align,
    behind,
    row,
)
from gambeson.ui.kit.paint import Painter, Typeface

HEIGHT = 28
SWATCH = 24


def legend_strip(legend: Legend) -> Node:
    ground = Painted(lambda on, at: on.box(at, palette.faded(palette.INK, 0.92), HEIGHT / 2, palette.EDGE))
    keys = (
        row(Painted(partial(_paint_swatch, each), SWATCH), Text(each.meaning, 12, palette.SOFT), gap=5)
        for each in legend.patterns
    )
    strip = behind(ground, row(Text(legend.title, 12, face=Typeface.BOLD).grow(), *keys, gap=11), (12, 0))
    return align(strip.sized(height=HEIGHT), RIGHT)


def _paint_swatch(pattern: Pattern, painter: Painter, place: FRect) -> None:
    at = Vector2(place.center)
    colour = palette.faded(pattern.colour, 1)
    corners = [at + step for step in ((-SWATCH / 2, 0), (0, -7), (SWATCH / 2, 0), (0, 7))]
    match pattern.style:
        case Style.FILL:
            painter.polygon(corners, colour)
        case Style.OUTLINE:
            painter.line([*corners, corners[0]], colour, 1.5)
        case Style.DOT:
            painter.box(FRect(0, 0, 11, 7).move_to(center=at), colour, 3.5, palette.SOFT)
        case Style.HATCH:
            for share in (0, 1 / 3, 2 / 3, 1):
                ends = corners[0].lerp(corners[3], share), corners[1].lerp(corners[2], share)
                painter.line(ends, colour, 1.8)
        case Style.CURSOR:
            for index, corner in enumerate(corners):
                before, after = corners[index - 1], corners[(index + 1) % 4]
                painter.line([corner.lerp(before, 0.3), corner, corner.lerp(after, 0.3)], colour, 1.8)
