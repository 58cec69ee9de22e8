"""A whole screen under a bar, which holds its title and the way back."""

from collections.abc import Callable, Mapping

from pygame import FRect

from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Caps, Divider, Node, Painted, Text, behind, lay_out, pad, row
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, Widget

BAR_HEIGHT = 56


class TitledScreen(Scene):
    """Its `layout` hands a body to `present`. Back and Esc both call `leave`."""

    smallest_view = TIGHT_VIEW
    title = ""
    back_tooltip = ""

    def present(self, body: Node, *extras: Node | None) -> None:
        self.controls.replace(self.under_the_bar(body, *extras))

    def under_the_bar(self, body: Node, *extras: Node | None) -> list[Widget]:
        """The bar has `extras` before its button, and the body fills the rest of the view."""
        app = self.app
        name = Text("GAMBESON", 17, palette.BRASS, Typeface.BOLD)
        name.tracking = 4
        brand = row(name, Divider(upright=True).sized(height=24), gap=22) if app.view.width >= 1000 else None
        back = Button("Back", self.leave, key=app.keys.label(Input.CANCEL), tooltip=self.back_tooltip)
        head = row(brand, Caps(self.title, size=12).grow(), *extras, back.sized(120, 36), gap=16)
        bar = behind(Painted(paint_ground), head, (20, 0)).sized(height=BAR_HEIGHT)
        return lay_out(_BodyFirst(bar, pad(body, (20, 14))), app.painter, app.view)

    def leave(self) -> None:
        self.app.routes.to_title()

    def shortcuts(self) -> Mapping[Input, Callable[[], object]]:
        """What other keys do, if no widget takes them."""
        return {}

    def handle(self, event: InputEvent) -> None:
        shortcuts = {Input.CANCEL: self.leave, **self.shortcuts()}
        if not self.controls.handle(event) and event.action in shortcuts:
            shortcuts[event.action]()

    def draw(self, painter: Painter) -> None:
        painter.backdrop()
        super().draw(painter)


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
