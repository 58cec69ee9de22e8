"""An action's name and its key, to be pressed to change the key."""

from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.paint import CENTRE, Painter, Typeface
from gambeson.ui.kit.widgets.button import RADIUS, Button
from gambeson.ui.kit.widgets.choices import CHANGED
from gambeson.ui.kit.widgets.node import Span
from gambeson.ui.kit.widgets.widget import Attention


class KeyButton(Button):
    """While `selected` it is waiting for the new key."""

    def claims(self, event: InputEvent) -> bool:
        return self.selected

    def content_width(self, painter: Painter) -> Span:
        cap = max(painter.measure(self.key, 13, Typeface.BOLD) + 18, 34)
        least = painter.measure(self.label) + cap + 21 + 12 * self.marked
        return Span(least + 16, least)

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(32)

    def paint(self, painter: Painter, attention: Attention) -> None:
        rect, lit = self.rect, attention.hovered or attention.focused or self.selected
        painter.box(rect, palette.HOVERED if lit else palette.RAISED, RADIUS)
        key = "Press a key" if self.selected else self.key
        cap = rect.inflate(-8, -8)
        cap.width = max(painter.measure(key, 13, Typeface.BOLD) + 18, 34)
        cap.right = rect.right - 4
        fill, ink = (palette.BRASS, palette.INK) if self.selected else (palette.WELL, palette.TEXT)
        painter.box(cap, fill, 4, palette.BRASS if lit else palette.EDGE)
        painter.text(key, cap.center, 13, ink, Typeface.BOLD, CENTRE)
        room = cap.left - rect.left - 16 - 12 * self.marked
        right = painter.text(
            self.label, (rect.left + 10, rect.centery), 14, palette.TEXT if lit else palette.SOFT, width=room
        )
        if self.marked:
            painter.dot((right + 9, rect.centery), 3.5, CHANGED)
        if attention.focused:
            painter.box(rect, None, RADIUS, palette.TEXT, 1.5)
