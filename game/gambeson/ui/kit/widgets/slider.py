"""A share from nothing to all, such as a volume."""

from collections.abc import Callable

from pygame import FRect, Vector2

from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.widgets.node import Span
from gambeson.ui.kit.widgets.widget import Attention, Widget

NOTCHES = 20
FIGURE_ROOM = 58
_STEPS = {Input.CURSOR_LEFT: -1, Input.CURSOR_RIGHT: 1, Input.FIRST: -NOTCHES, Input.LAST: NOTCHES}


class Slider(Widget):
    focusable = True

    def __init__(self, label: str, value: float, on_change: Callable[[float], object]) -> None:
        super().__init__(label)
        self.value = value
        self.on_change = on_change

    @property
    def track(self) -> FRect:
        return FRect(self.rect.left + 12, self.rect.centery - 3, self.rect.width - 12 - FIGURE_ROOM, 6)

    def _move_to(self, share: float) -> None:
        value = min(max(round(share * NOTCHES), 0), NOTCHES) / NOTCHES
        if value != self.value:
            self.value = value
            self.on_change(value)

    def press(self, pointer: Vector2) -> None:
        self.drag(pointer)

    def drag(self, pointer: Vector2) -> None:
        self._move_to((pointer.x - self.track.left) / self.track.width)

    def scroll(self, notches: float) -> None:
        self._move_to(self.value + notches / NOTCHES)

    def act(self, action: Input) -> bool:
        if action in _STEPS:
            self.scroll(_STEPS[action])
        return action in _STEPS

    def content_width(self, painter: Painter) -> Span:
        return Span(280, 150)

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(36)

    def shows(self) -> object:
        return self.value

    def paint(self, painter: Painter, attention: Attention) -> None:
        track, lit = self.track, attention.hovered or attention.pressed or attention.focused
        painter.box(track, palette.WELL, 3, palette.LINE)
        if self.value:
            painter.box((track.topleft, (track.width * self.value, track.height)), palette.BRASS, 3)
        knob = (track.left + track.width * self.value, track.centery)
        painter.dot(knob, 9, palette.BRIGHT_BRASS if lit else palette.BRASS, palette.NIGHT)
        figure, ink = (f"{self.value:.0%}", palette.TEXT) if self.value else ("Off", palette.DIM)
        painter.text(figure, (self.rect.right - 4, track.centery), 14, ink, Typeface.BOLD, RIGHT)
        if attention.focused:
            self.draw_focus(painter)
