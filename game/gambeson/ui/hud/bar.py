"""The bar across the top of every whole screen that has a title."""

from collections.abc import Callable

from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.widgets import Button
from gambeson.ui.kit.window import App

BAR_HEIGHT = 56


def paint_bar(painter: Painter, width: float, title: str) -> float:
    """Returns where the title ends."""
    painter.box((0, 0, width, BAR_HEIGHT), palette.BAR)
    painter.divider((0, BAR_HEIGHT), width, palette.DARK_BRASS)
    right = painter.text("GAMBESON", (24, 28), 17, palette.BRASS, Typeface.BOLD, tracking=4)
    painter.divider((right + 22, 16), 24, upright=True)
    return painter.caps(title, (right + 44, 28), size=12)


def back_button(app: App, go_back: Callable[[], object]) -> Button:
    return Button("Back", go_back, (app.view.right - 140, 10, 120, 36), key=app.keys.label(Input.CANCEL))
