"""Widgets that only show something: text, a line, a panel, or whatever a function paints."""

from collections.abc import Callable

from pygame import FRect, Vector2

from gambeson.ui.kit import palette
from gambeson.ui.kit.layout.arrangements import Padding, behind
from gambeson.ui.kit.paint import LEFT, Painter, Typeface
from gambeson.ui.kit.paint.painter import LEADING, SHADOW_REACH
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets.node import Node, Span
from gambeson.ui.kit.widgets.widget import Attention, Widget

SHORTEST_CUT = 60  # a line of text gives way down to this
PARAGRAPH_WIDTH = Span(560, 140)


class Display(Widget):
    """The pointer goes through it, unless it has a tooltip to show."""

    def lies_under(self, pointer: Vector2) -> bool:
        return bool(self.tooltip or self.cut) and super().lies_under(pointer)


class Text(Display):
    """One line. If it has to be cut, its tooltip holds all of it.

    Given a function, it follows that without a new layout; give it room with `grow` or `sized`.
    """

    tracking = 0.0

    def __init__(
        self,
        text: str | Callable[[], str],
        size: float = 14,
        colour: Colour = palette.TEXT,
        face: Typeface = Typeface.REGULAR,
        align: float = LEFT,
        *,
        tooltip: str = "",
    ) -> None:
        super().__init__("", tooltip=tooltip)
        self.text, self.size, self.colour, self.face, self.align = text, size, colour, face, align

    @property
    def words(self) -> str:
        return self.text if isinstance(self.text, str) else self.text()

    def content_width(self, painter: Painter) -> Span:
        width = painter.measure(self.words, self.size, self.face, self.tracking)
        return Span(width, min(width, SHORTEST_CUT))

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(self.size * LEADING)

    def shows(self) -> object:
        return self.words, self.size, self.colour, self.face, self.align

    def paint(self, painter: Painter, attention: Attention) -> None:
        at, width = (self.rect.left + self.rect.width * self.align, self.rect.centery), self.rect.width
        painter.text(
            self.words, at, self.size, self.colour, self.face, self.align, width=width, tracking=self.tracking
        )


class Caps(Text):
    """A heading in small, spaced capitals."""

    def __init__(
        self,
        text: str | Callable[[], str],
        colour: Colour = palette.DIM,
        align: float = LEFT,
        *,
        size: float = 11,
    ) -> None:
        super().__init__(text, size, colour, Typeface.BOLD, align)
        self.tracking = size / 8

    @property
    def words(self) -> str:
        return super().words.upper()


class Paragraph(Text):
    """Wrapped text, as tall as its lines."""

    def __init__(
        self,
        text: str | Callable[[], str],
        size: float = 14,
        colour: Colour = palette.SOFT,
        face: Typeface = Typeface.REGULAR,
        align: float = LEFT,
        *,
        most_lines: int | None = None,
    ) -> None:
        super().__init__(text, size, colour, face, align)
        self.most_lines = most_lines

    def content_width(self, painter: Painter) -> Span:
        lines = self.words.splitlines()
        widest = max((painter.measure(line, self.size, self.face) for line in lines), default=0)
        return Span(*(min(widest, limit) for limit in PARAGRAPH_WIDTH))

    def content_height(self, painter: Painter, width: float) -> Span:
        lines = painter.wrap(self.words, width, self.size, self.face)[: self.most_lines]
        return Span.exactly(len(lines) * self.size * LEADING)

    def paint(self, painter: Painter, attention: Attention) -> None:
        rect, pitch = self.rect, self.size * LEADING
        at, most = (
            (rect.left + rect.width * self.align, rect.top + pitch / 2),
            max(round(rect.height / pitch), 1),
        )
        painter.paragraph(
            self.words, at, rect.width, self.size, self.colour, self.face, self.align, most_lines=most
        )


class Painted(Display):
    """Calls `paint(painter, rect)`: once, and again whenever the value of `shows()` or its size changes."""

    fills_height = True

    def __init__(
        self,
        paint: Callable[[Painter, FRect], object],
        width: float | None = None,
        height: float | Callable[[Painter, float], float] | None = None,
        *,
        shows: Callable[[], object] = tuple,
        label: str = "",
        tooltip: str = "",
    ) -> None:
        """It fills its room in any direction without a size. `height` may be a function of the width."""
        super().__init__(label, tooltip=tooltip)
        self._paint, self._shows = paint, shows
        self._height_at = height if callable(height) else None
        self.sized(width, None if callable(height) else height)

    def content_width(self, painter: Painter) -> Span:
        return Span.exactly(self.given_width or 0)

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(self._height_at(painter, width) if self._height_at else 0)

    def shows(self) -> object:
        return self._shows()

    def paint(self, painter: Painter, attention: Attention) -> None:
        self._paint(painter, self.rect.copy())


class Divider(Display):
    """A hairline across a column, or with `upright` down a row."""

    reach = 1

    def __init__(self, colour: Colour = palette.LINE, upright: bool = False) -> None:
        super().__init__("")
        self.colour, self.upright = colour, upright
        self.fills_height = upright
        self.sized(*((1, None) if upright else (None, 1)))

    def shows(self) -> object:
        return self.colour

    def paint(self, painter: Painter, attention: Attention) -> None:
        painter.divider(self.rect.topleft, max(self.rect.size), self.colour, self.upright)


class PanelFace(Widget):
    reach = SHADOW_REACH

    def __init__(self, label: str, opacity: float, edge: Colour | None) -> None:
        super().__init__(label)
        self.opacity, self.edge = opacity, edge

    def succeed(self, earlier: Widget) -> None:
        if isinstance(earlier, PanelFace):
            self.take_picture_from(earlier)

    def shows(self) -> object:
        return self.opacity, self.edge

    def paint(self, painter: Painter, attention: Attention) -> None:
        painter.panel(self.rect, self.opacity)
        if self.edge:
            painter.box(self.rect, None, 6, self.edge)


def panel(
    content: Node,
    padding: Padding = 16,
    *,
    label: str = "",
    opacity: float = 0.96,
    edge: Colour | None = None,
) -> Node:
    """The game's panel around some content. It keeps clicks from whatever lies behind."""
    return behind(PanelFace(label, opacity, edge), content, padding)
