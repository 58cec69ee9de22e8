"""The coach's card under the top bar, and the marks on whatever it is talking about."""

from typing import NamedTuple

from pygame import FRect, Vector2

from gambeson.ui.battle.panels.corners import TOP
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Widget

HEIGHT = 124
WIDEST = 780
CORNER = 350  # what the rule's motto and the forecast take, on each side
MARGIN = 20
SIZE = 17
_ARROW = ((0, 0), (-16, -19), (-7, -19), (-7, -38), (7, -38), (7, -19), (16, -19))


class Advice(NamedTuple):
    heading: str
    step: int
    steps: int
    words: str
    how: str
    refused: bool


class Card(Widget):
    def __init__(self, window: FRect, advice: Advice) -> None:
        place = FRect(0, 0, min(WIDEST, window.width - 2 * CORNER), HEIGHT)
        super().__init__("Coach", place.move_to(midtop=(window.centerx, TOP)))
        self.advice = advice

    @property
    def room(self) -> float:
        return self.rect.width - 2 * MARGIN

    def draw(self, painter: Painter, attention: Attention) -> None:
        painter.repeat((self.advice, *self.rect), lambda: self._paint(painter))

    def _paint(self, painter: Painter) -> None:
        advice, left, top = self.advice, self.rect.left + MARGIN, self.rect.top
        colour = palette.BAD if advice.refused else palette.BRASS
        painter.panel(self.rect, opacity=1)
        painter.box(self.rect, None, 6, colour, 1.5)
        x = painter.caps(advice.heading, (left, top + 22), palette.BRASS) + 18
        for index in range(advice.steps):
            painter.dot(
                (x + 13 * index, top + 22), 3.5, palette.EDGE if index > advice.step else palette.BRASS
            )
        painter.paragraph(advice.words, (left, top + 50), self.room, SIZE, palette.TEXT, most_lines=2)
        painter.icon(Icon.NEXT, (left + 5, top + 102), colour, 14)
        painter.text(advice.how, (left + 18, top + 102), 14, colour, Typeface.BOLD, width=self.room - 18)


def draw_arrow(painter: Painter, tip: Vector2) -> None:
    corners = [round(tip) + corner for corner in _ARROW]
    painter.line([*corners, corners[0]], palette.INK, 5)
    painter.polygon(corners, palette.BRIGHT_BRASS)


def draw_ring(painter: Painter, around: FRect) -> None:
    painter.box(around.inflate(14, 14), None, 11, palette.faded(palette.BRASS, 0.3), 6)
    painter.box(around.inflate(8, 8), None, 8, palette.BRIGHT_BRASS, 2.5)
