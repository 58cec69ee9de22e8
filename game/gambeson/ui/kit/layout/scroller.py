"""Any nodes in a place that may be too short for them."""

from pygame import FRect

from gambeson.ui.kit.keys import ARROWS, Input
from gambeson.ui.kit.layout.lines import GAP, column
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets.node import Node, Span
from gambeson.ui.kit.widgets.scrolling import BAR_ROOM, SHORTEST, Scrolling
from gambeson.ui.kit.widgets.widget import Attention, Widget

RING = 5  # the ring around a control that has the focus shows beyond the edge


def scroll(label: str, *nodes: Node | None, gap: float = GAP) -> "Scroller":
    """A column that scrolls if it must. By its label it keeps its position from one layout to the next."""
    return Scroller(label, column(*nodes, gap=gap))


class Scroller(Scrolling):
    backs = True

    def __init__(self, label: str, content: Node) -> None:
        super().__init__(label)
        self._content = content
        self._ruler: Painter | None = None
        self._width = 0.0

    @property
    def opening(self) -> FRect:
        return self.rect.inflate(2 * RING, 2 * RING)

    def content_width(self, painter: Painter) -> Span:
        return self._content.width_span(painter)

    def content_height(self, painter: Painter, width: float) -> Span:
        wanted = self._content.height_span(painter, width)
        return Span(wanted.natural, min(wanted.least, SHORTEST))

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        self.rect, self.holder, self._ruler = rect, None, painter
        fits = self._content.height_span(painter, rect.width).least <= rect.height + 0.5
        self._width = rect.width if fits else rect.width - BAR_ROOM
        self.extent = rect.height if fits else self._content.height_span(painter, self._width).least
        self.offset = min(self.offset, self.overflow)
        widgets = self._place(painter)
        # With nothing inside to take the focus, the keys need the scroller itself.
        self.focusable = not fits and not any(widget.focusable for widget in widgets)
        return [self, *widgets]

    def _place(self, painter: Painter) -> list[Widget]:
        place = FRect(self.rect.left, self.rect.top - self.offset, self._width, self.extent)
        widgets = self._content.arrange(painter, place)
        for widget in widgets if self.overflow else ():
            widget.holder = widget.holder or self
        return widgets

    def act(self, action: Input) -> bool:
        """The arrows move the focus, if there is anything for it to move among."""
        return (self.focusable or action not in ARROWS) and super().act(action)

    def scroll_to(self, offset: float) -> None:
        before = self.offset
        super().scroll_to(offset)
        if self._ruler and self.offset != before:
            self._place(self._ruler)

    def succeed(self, earlier: Widget) -> None:
        if isinstance(earlier, Scroller):
            self.scroll_to(earlier.offset)

    def draw(self, painter: Painter, attention: Attention) -> None:
        if self.overflow:
            super().draw(painter, attention)

    def paint(self, painter: Painter, attention: Attention) -> None:
        self._draw_thumb(painter, attention)
        if attention.focused:
            self.draw_focus(painter)
