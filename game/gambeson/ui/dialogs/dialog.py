"""Panels that open over another screen."""

from collections.abc import Callable

from pygame import FRect

from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerButton, PointerDown
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    CENTRE,
    RIGHT,
    TOP,
    Node,
    Paragraph,
    Text,
    align,
    column,
    flow,
    lay_out,
    pad,
    panel,
    row,
    scroll,
    stack,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App

PADDING, MARGIN = 24, 10  # within the panel, and around it


class Dialog(Scene):
    """Esc, a right click or a click outside closes it. Its `layout` hands a tree to `present`."""

    overlay = True
    smallest_view = TIGHT_VIEW
    closes_on_click = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frame = FRect()

    def present(
        self, content: Node, width: float | None = None, height: float | None = None, *, close: bool = True
    ) -> None:
        """Centres the panel: at this size, or that of its content, or as much of either as fits."""
        if close:  # last, so that it does not start with the focus
            content = stack(content, align(self.close_button(), RIGHT, TOP))
        height = height and min(height, self.app.view.height - 2 * MARGIN)
        tree = pad(align(panel(content, PADDING, opacity=1).sized(width, height)), MARGIN)
        widgets = lay_out(tree, self.app.painter, self.app.view)
        self.frame = widgets[0].rect
        self.controls.replace(widgets)

    def heading(self, title: str, *beside: Node | None) -> Node:
        """The top line of a dialog, which leaves room for the Close button."""
        return pad(row(Text(title, 22, face=Typeface.BOLD), *beside, gap=18).sized(height=36), (0, 0, 48, 0))

    def close_button(self) -> Button:
        key = self.app.keys.label(Input.CANCEL)
        return Button("Close", self.dismiss, style=ButtonStyle.ICON, icon=Icon.CLOSE, key=key).sized(36, 36)

    def dismiss(self) -> None:
        self.app.pop()

    def handle(self, event: InputEvent) -> None:
        taken = self.controls.handle(event)
        if isinstance(event, PointerDown) and self.closes_on_click:
            outside = event.button is PointerButton.LEFT and not self.frame.collidepoint(self.app.pointer)
            if outside or event.button is PointerButton.RIGHT:
                self.dismiss()
        elif not taken and event.action is Input.CANCEL:
            self.dismiss()

    def draw(self, painter: Painter) -> None:
        self.controls.draw(painter)


class Notice(Dialog):
    """A few words to acknowledge, or with `deed` a question. The harmless answer has the focus."""

    WIDTH = 500

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        back: str = "OK",
        deed: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.buttons = [Button(back, self.dismiss, style=ButtonStyle.PRIMARY)]
        if deed:
            self.buttons.append(Button(*deed))

    def layout(self) -> None:
        buttons = [button.sized(height=44) for button in self.buttons]
        if len(buttons) <= 2:
            buttons = [button.sized(216) for button in buttons]
        content = column(
            Paragraph(self.title, 22, palette.TEXT, Typeface.BOLD, CENTRE),
            scroll("Notice", Paragraph(self.text, 15, align=CENTRE)).grow(),
            pad(flow(*buttons, gap=12, justify=CENTRE), (0, 12, 0, 0)),
            gap=12,
        )
        self.controls.focus(self.controls.focused or buttons[0])
        self.present(content, self.WIDTH, close=False)
