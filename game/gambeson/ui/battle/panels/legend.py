"""The key to the patterns on the board."""

from pygame import FRect, Vector2
from pygame.typing import Point

from gambeson.ui.battle.planning.overlays import Legend, Pattern
from gambeson.ui.board.diorama import Style
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Cached, Painter, Typeface

HEIGHT = 28
SWATCH = 24
LONGEST_TITLE = 150


class LegendStrip:
    def __init__(self) -> None:
        self._cached = Cached()

    def draw(self, painter: Painter, bottom_right: Point, legend: Legend) -> FRect:
        title = min(painter.measure(legend.title, 12, Typeface.BOLD), LONGEST_TITLE)
        width = title + 24 + sum(SWATCH + 16 + painter.measure(each.meaning, 12) for each in legend.patterns)
        place = FRect(0, 0, width, HEIGHT).move_to(bottomright=bottom_right)
        self._cached.draw(painter, place, legend, lambda on: _paint(on, place, legend))
        return place


def _paint(painter: Painter, place: FRect, legend: Legend) -> None:
    painter.box(place, palette.faded(palette.INK, 0.92), HEIGHT / 2, palette.EDGE)
    y = place.centery
    x = painter.text(legend.title, (place.left + 12, y), 12, face=Typeface.BOLD, width=LONGEST_TITLE)
    for pattern in legend.patterns:
        _paint_swatch(painter, Vector2(x + 11 + SWATCH / 2, y), pattern)
        x = painter.text(pattern.meaning, (x + 16 + SWATCH, y), 12, palette.SOFT)


def _paint_swatch(painter: Painter, at: Vector2, pattern: Pattern) -> None:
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
