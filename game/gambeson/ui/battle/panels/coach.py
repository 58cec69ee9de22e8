"""The coach's card under the top bar, and the marks on whatever it is talking about."""

from typing import NamedTuple

from pygame import FRect, Vector2

from gambeson.ui.battle.panels.corners import TOP
from gambeson.ui.battle.panels.places import NARROW_WIDTH, inside
from gambeson.ui.hud.forecast import WIDTH
from gambeson.ui.hud.inset import icon_line
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    CENTRE,
    Caps,
    Painted,
    Paragraph,
    align,
    column,
    lay_out,
    pad,
    panel,
    row,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Button, Widget
from gambeson.ui.kit.window import App

HEIGHT = 124
WIDEST = 780
_ARROW = ((0, 0), (-16, -19), (-7, -19), (-7, -38), (7, -38), (7, -19), (16, -19))


class Advice(NamedTuple):
    heading: str
    step: int
    steps: int
    words: str
    how: str
    refused: bool


def coach_card(app: App, advice: Advice, button: Button) -> list[Widget]:
    """Clear of the forecast, and of the rule's motto where there is room for that."""
    colour, narrow = palette.BAD if advice.refused else palette.BRASS, app.view.width < NARROW_WIDTH

    def paint_steps(painter: Painter, at: FRect) -> None:
        for index in range(advice.steps):
            painter.dot(
                (at.left + 4 + 13 * index, at.centery),
                3.5,
                palette.EDGE if index > advice.step else palette.BRASS,
            )

    tree = column(
        row(Caps(advice.heading, palette.BRASS), Painted(paint_steps, 13 * advice.steps, 12), gap=14),
        Paragraph(advice.words, 15 if narrow else 17, palette.TEXT),
        row(
            icon_line(Icon.NEXT, colour, Paragraph(advice.how, 14, colour, Typeface.BOLD)).grow(),
            button.sized(height=28),
            align=CENTRE,
        ),
        gap=5,
    )
    card = panel(tree, (18, 11), label="Coach", opacity=1, edge=colour).sized(WIDEST)
    room = pad(align(card, CENTRE, 0), (0 if narrow else WIDTH + 8, 0, WIDTH + 8, 0))
    return lay_out(room, app.painter, inside(app.view).move_to(top=TOP))


def draw_arrow(painter: Painter, tip: Vector2) -> None:
    corners = [round(tip) + corner for corner in _ARROW]
    painter.line([*corners, corners[0]], palette.INK, 5)
    painter.polygon(corners, palette.BRIGHT_BRASS)


def draw_ring(painter: Painter, around: FRect) -> None:
    painter.box(around.inflate(14, 14), None, 11, palette.faded(palette.BRASS, 0.3), 6)
    painter.box(around.inflate(8, 8), None, 8, palette.BRIGHT_BRASS, 2.5)
