"""Content that is taller than its place."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect, Surface, Vector2

from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.sound import Sound
from gambeson.ui.kit.widgets.node import Span
from gambeson.ui.kit.widgets.widget import Attention, Widget

Value = TypeVar("Value")

NOTCH = 54
BAR_ROOM = 14
FADE = 18
HEADING_HEIGHT = 34
SHORTEST = 72
WIDTH = Span(320, 160)


class Scrolling(Widget):
    scrolls = fills_height = True

    def __init__(self, label: str) -> None:
        super().__init__(label)
        self.offset = 0.0
        self.extent = 0.0  # the height of all that it holds
        self._grip: float | None = None  # where on the thumb it was taken hold of

    @property
    def overflow(self) -> float:
        excess = self.extent - self.rect.height
        return excess if excess > 0.01 else 0  # a rectangle holds its height inexactly

    @property
    def wheel_taker(self) -> Widget:
        return self if self.overflow else super().wheel_taker

    def scroll_to(self, offset: float) -> None:
        self.offset = min(max(offset, 0), self.overflow)

    def scroll(self, notches: float) -> None:
        self.scroll_to(self.offset - notches * NOTCH)

    def reveal(self, rect: FRect) -> None:
        below = max(rect.bottom + HEADING_HEIGHT - self.rect.bottom, 0)
        self.scroll_to(self.offset + min(below, rect.top - HEADING_HEIGHT - self.rect.top))

    def act(self, action: Input) -> bool:
        page = self.rect.height * 0.85
        distances = {
            Input.CURSOR_UP: -NOTCH,
            Input.CURSOR_DOWN: NOTCH,
            Input.PAGE_UP: -page,
            Input.PAGE_DOWN: page,
            Input.FIRST: -self.overflow,
            Input.LAST: self.overflow,
        }
        before = self.offset
        self.scroll_to(before + distances.get(action, 0))
        return self.offset != before

    def content_width(self, painter: Painter) -> Span:
        return WIDTH

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span(self.extent, min(self.extent, SHORTEST))

    def shows(self) -> object:
        return self.offset, self.extent

    def _thumb(self) -> FRect:
        height = max(self.rect.height**2 / self.extent, 28)
        top = self.rect.top + (self.rect.height - height) * self.offset / self.overflow
        return FRect(self.rect.right - 6, top, 5, height)

    def press(self, pointer: Vector2) -> None:
        self._grip = None
        if self.overflow and pointer.x > self.rect.right - BAR_ROOM:
            thumb = self._thumb()
            self._grip = pointer.y - thumb.top if thumb.top <= pointer.y <= thumb.bottom else thumb.height / 2
            self.drag(pointer)

    def drag(self, pointer: Vector2) -> None:
        if self._grip is not None and self.overflow:
            travel = max(self.rect.height - self._thumb().height, 1)
            self.scroll_to((pointer.y - self._grip - self.rect.top) / travel * self.overflow)

    def _draw_bar(self, painter: Painter, attention: Attention) -> None:
        # Content fades into the panel at an edge that it runs past.
        edge, clear = FRect(self.rect.topleft, (self.rect.width, FADE)), palette.faded(palette.PANEL, 0)
        if self.offset > 0:
            painter.gradient(edge, palette.PANEL, clear)
        if self.offset < self.overflow:
            painter.gradient(edge.move_to(bottom=self.rect.bottom), clear, palette.PANEL)
        self._draw_thumb(painter, attention)

    def _draw_thumb(self, painter: Painter, attention: Attention) -> None:
        if self.overflow:
            thumb = self._thumb()
            painter.box((thumb.left, self.rect.top, thumb.width, self.rect.height), palette.WELL, 2.5)
            lit = attention.hovered or attention.focused
            painter.box(thumb, palette.BRASS if lit else palette.OLD_BRASS, 2.5)


class ScrollPane(Scrolling):
    """Scrolls whatever `paint` draws from the top of the area it is given; `paint` returns where it ended.

    It is painted again when the value of `shows()` changes, which by default is in every frame.
    """

    def __init__(
        self,
        label: str,
        paint: Callable[[Painter, FRect], float],
        *,
        shows: Callable[[], object] = object,
    ) -> None:
        super().__init__(label)
        self._contents, self._shows = paint, shows

    def content_height(self, painter: Painter, width: float) -> Span:
        height = self._contents(Painter(Surface((0, 0)), painter.scale), FRect(0, 0, width - BAR_ROOM, 0))
        return Span(height, min(height, SHORTEST))

    def shows(self) -> object:
        return self.offset, self._shows()

    def measure(self, painter: Painter) -> float:
        """The height of the content, found by painting it unseen."""
        with painter.clipped((0, 0, 0, 0)):
            self._paint(painter)
        return self.extent

    def paint(self, painter: Painter, attention: Attention) -> None:
        if self.offset:  # the content may have shrunk from under it
            self.measure(painter)
            self.scroll_to(self.offset)
        with painter.clipped(self.rect):
            self._paint(painter)
        self.focusable = self.overflow > 0
        self._draw_bar(painter, attention)
        if attention.focused:
            self.draw_focus(painter)

    def _paint(self, painter: Painter) -> None:
        area = FRect(
            self.rect.left, self.rect.top - self.offset, self.rect.width - BAR_ROOM, self.rect.height
        )
        self.extent = self._contents(painter, area) - area.top


class Row(NamedTuple, Generic[Value]):
    value: Value
    label: str
    group: str = ""  # a heading stands above each run of rows that share one


class ScrollList(Scrolling, Generic[Value]):
    """Rows of which one is current. The arrows and the mouse move that; Enter or a click picks it.

    `shows()` is whatever else the look of the rows depends on. By default they are painted in every frame.
    """

    focusable = True

    def __init__(
        self,
        label: str,
        rows: Sequence[Row[Value]],
        paint_row: Callable[[Painter, Value, FRect, bool], object],
        on_pick: Callable[[Value], object],
        row_height: float = 36,
        *,
        shows: Callable[[], object] = object,
    ) -> None:
        super().__init__(label)
        self.paint_row, self._shows = paint_row, shows
        self.on_pick = on_pick
        self.row_height = row_height
        self.show(rows)

    def show(self, rows: Sequence[Row[Value]]) -> None:
        """Other rows, from the top. There must be at least one."""
        self.rows = rows
        self.index = 0
        self.offset = 0
        groups = ["", *(row.group for row in rows)]
        self._headed = [row.group != above for row, above in zip(rows, groups, strict=False)]
        self._bottoms = list(accumulate(self.row_height + HEADING_HEIGHT * headed for headed in self._headed))
        self.extent = self._bottoms[-1]

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        resized, self.rect, self.holder = rect.size != self.rect.size, rect, None
        if resized:
            self.go_to(self.index)
        return [self]

    def shows(self) -> object:
        return tuple(self.rows), self.index, self.offset, self._shows()

    @property
    def current(self) -> Value:
        return self.rows[self.index].value

    def go_to(self, index: int) -> None:
        """Makes a row current and brings it into view."""
        self.index = min(max(index, 0), len(self.rows) - 1)
        bottom = self._bottoms[self.index]
        top = bottom - self.row_height - HEADING_HEIGHT * self._headed[self.index]
        self.scroll_to(min(max(self.offset, bottom + FADE - self.rect.height), top - FADE))

    def _place(self, index: int) -> FRect:
        top = self.rect.top + self._bottoms[index] - self.row_height - self.offset
        return FRect(self.rect.left, top, self.rect.width - BAR_ROOM * bool(self.overflow), self.row_height)

    def _in_view(self) -> range:
        first, last = (bisect(self._bottoms, edge) for edge in (self.offset, self.offset + self.rect.height))
        return range(first, min(last + 1, len(self.rows)))

    def _showing(self) -> dict[int, FRect]:
        places = {index: self._place(index).clip(self.rect) for index in self._in_view()}
        return {index: place for index, place in places.items() if place}

    def _index_at(self, pointer: Vector2) -> int | None:
        return next((index for index, place in self._showing().items() if place.collidepoint(pointer)), None)

    def parts(self) -> Mapping[str, FRect]:
        return {self.label: self.rect} | {
            self.rows[index].label: place for index, place in self._showing().items()
        }

    def hover(self, pointer: Vector2) -> None:
        if (index := self._index_at(pointer)) is not None:
            self.index = index

    @property
    def sound(self) -> Sound:
        return Sound.CLICK

    def click(self, pointer: Vector2) -> None:
        if self._grip is None and (index := self._index_at(pointer)) is not None:
            self.index = index
            self.on_pick(self.current)

    def act(self, action: Input) -> bool:
        page = int(self.rect.height // self.row_height) - 1
        steps = {
            Input.CURSOR_UP: -1,
            Input.CURSOR_DOWN: 1,
            Input.PAGE_UP: -page,
            Input.PAGE_DOWN: page,
            Input.FIRST: -len(self.rows),
            Input.LAST: len(self.rows),
        }
        if action is Input.CONFIRM:
            self.on_pick(self.current)
        elif action in steps:
            self.go_to(self.index + steps[action])
        return action is Input.CONFIRM or action in steps

    def paint(self, painter: Painter, attention: Attention) -> None:
        with painter.clipped(self.rect):
            for index in self._in_view():
                row, place = self.rows[index], self._place(index)
                if self._headed[index]:
                    painter.caps(row.group, (place.left + 2, place.top - 13), width=place.width - 4)
                if index == self.index:
                    edge = palette.TEXT if attention.focused else palette.BRASS
                    painter.box(place.inflate(0, -2), palette.faded(palette.BRASS, 0.15), 5, edge)
                self.paint_row(painter, row.value, place, index == self.index)
        self._draw_bar(painter, attention)
