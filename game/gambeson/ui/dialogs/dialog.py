"""Panels that open over another screen."""

from collections.abc import Callable

from pygame import FRect

from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerButton, PointerDown
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, Cached, Icon, Painter, Typeface
from gambeson.ui.kit.paint.painter import LEADING
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App

PADDING = 28


class Dialog(Scene):
    """Esc, a right click or a click outside closes it."""

    overlay = True
    closes_on_click = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frame = FRect()
        self._face = Cached()

    def centre(self, width: float, height: float) -> FRect:
        """Places the panel, and returns the room within it."""
        self.frame = FRect(0, 0, width, height).move_to(center=self.app.view.center)
        return self.inside

    @property
    def inside(self) -> FRect:
        return self.frame.inflate(-2 * PADDING, -2 * PADDING)

    def close_button(self) -> Button:
        place = FRect(self.frame.right - 54, self.frame.top + 18, 36, 36)
        key = self.app.keys.label(Input.CANCEL)
        return Button("Close", self.dismiss, place, style=ButtonStyle.ICON, icon=Icon.CLOSE, key=key)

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

    def paint(self, painter: Painter) -> None:
        """What never changes while the dialog is open."""

    def draw(self, painter: Painter) -> None:
        self._face.draw(painter, self.frame, None, self._paint_face)
        self.controls.draw(painter)

    def _paint_face(self, painter: Painter) -> None:
        painter.panel(self.frame, opacity=1)
        self.paint(painter)


class Notice(Dialog):
    """A few words to acknowledge, or with `deed` a question. The harmless answer has the focus."""

    smallest_view = SNUG_VIEW
    WIDTH = 500
    BUTTON_WIDTH = 216
    MOST_LINES = 16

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
        width = self.BUTTON_WIDTH
        row = len(self.buttons) * (width + 12) - 12
        room = max(self.WIDTH - 2 * PADDING, row)
        lines = self.app.painter.wrap(self.text, room, 15)[: self.MOST_LINES]
        inside = self.centre(room + 2 * PADDING, 172 + len(lines) * 15 * LEADING)
        left = inside.centerx - row / 2
        for index, button in enumerate(self.buttons):
            button.rect = FRect(left + index * (width + 12), inside.bottom - 44, width, 44)
        self.controls.replace(self.buttons)

    def paint(self, painter: Painter) -> None:
        middle, top, width = self.inside.centerx, self.inside.top, self.inside.width
        painter.text(self.title, (middle, top + 16), 22, palette.TEXT, Typeface.BOLD, CENTRE, width=width)
        painter.paragraph(self.text, (middle, top + 56), width, 15, align=CENTRE, most_lines=self.MOST_LINES)
