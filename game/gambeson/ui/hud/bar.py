"""The bar across the top of every whole screen that has a title."""

from collections.abc import Callable

from pygame import FRect

from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Caps, Divider, Node, Painted, Text, behind, pad, row
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.widgets import Button, Widget
from gambeson.ui.kit.window import App

BAR_HEIGHT = 56


def titled_screen(app: App, title: str, back: Button, body: Node, *extras: Node | None) -> Node:
    """The bar, with `extras` before its button, over a body that fills the rest of the view."""
    name = Text("GAMBESON", 17, palette.BRASS, Typeface.BOLD)
    name.tracking = 4
    brand = row(name, Divider(upright=True).sized(height=24), gap=22) if app.view.width >= 1000 else None
    head = row(brand, Caps(title, size=12).grow(), *extras, back.sized(120, 36), gap=16)
    bar = behind(Painted(paint_ground), head, (20, 0)).sized(height=BAR_HEIGHT)
    return _BodyFirst(bar, pad(body, (20, 14)))


class _BodyFirst(Node):
    """A column whose head comes last in the order of the focus."""

    def __init__(self, head: Node, body: Node) -> None:
        self._head, self._body = head, body

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        under = FRect(rect.left, rect.top + BAR_HEIGHT, rect.width, rect.height - BAR_HEIGHT)
        return self._body.arrange(painter, under) + self._head.arrange(
            painter, rect.move_to(height=BAR_HEIGHT)
        )


def paint_ground(painter: Painter, rect: FRect) -> None:
    painter.box(rect, palette.BAR)
    painter.divider(rect.bottomleft, rect.width, palette.DARK_BRASS)


def back_button(app: App, go_back: Callable[[], object]) -> Button:
    return Button("Back", go_back, key=app.keys.label(Input.CANCEL))
