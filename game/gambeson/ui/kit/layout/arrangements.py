"""Placing a node: at its natural size, within a margin, or on top of another."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import RectLike

from gambeson.ui.kit.paint import CENTRE, Painter
from gambeson.ui.kit.widgets.node import Node, Span
from gambeson.ui.kit.widgets.widget import Widget

TOP, BOTTOM = 0.0, 1.0

# All round; across and down; or left, top, right and bottom.
Padding = float | tuple[float, float] | tuple[float, float, float, float]


def lay_out(tree: Node, painter: Painter, rect: RectLike) -> list[Widget]:
    """Fills `rect` with the tree, and returns its widgets for `Controls.replace`."""
    return tree.arrange(painter, FRect(rect))


def space(width: float | None = None, height: float | None = None) -> Node:
    """An empty stretch of a row or a column. Without a size it takes the spare room."""
    return Node().grow() if width is None and height is None else Node().sized(width, height)


def pad(node: Node, padding: Padding) -> Node:
    return _Padded(node, padding)


def align(node: Node, x: float | None = CENTRE, y: float | None = CENTRE) -> Node:
    """The node at its natural size, or less if room is short. None fills the room that way."""
    return _Aligned(node, x, y)


def stack(*nodes: Node | None) -> Node:
    """Nodes that all get the same room, such as panels that `align` sends to its corners."""
    return _Stack(present(nodes))


def behind(backing: Widget, content: Node, padding: Padding = 0) -> Node:
    """`backing` at the size of the content that lies on it. A button gets the clicks on that content."""
    backing.backs = True
    return _Backed(backing, content, padding)


def present(nodes: Sequence[Node | None]) -> list[Node]:
    return [node for node in nodes if node is not None]


def largest(spans: Sequence[Span]) -> Span:
    return Span(
        max((each.natural for each in spans), default=0), max((each.least for each in spans), default=0)
    )


def width_within(node: Node, painter: Painter, room: float, fill: bool = True) -> float:
    if fill and node.fills_width and node.given_width is None:
        return room
    return min(node.width_span(painter).natural, room)


def height_within(node: Node, painter: Painter, width: float, room: float, fill: bool = True) -> float:
    if fill and node.fills_height and node.given_height is None:
        return room
    wanted = node.height_span(painter, width)
    return max(min(wanted.natural, room), wanted.least)


class _Padded(Node):
    def __init__(self, node: Node, padding: Padding) -> None:
        sides = (padding * 2)[:4] if isinstance(padding, tuple) else (padding,) * 4
        self._node, self._corner = node, (sides[0], sides[1])
        self._across, self._down = sides[0] + sides[2], sides[1] + sides[3]
        self.weight = node.weight

    def content_width(self, painter: Painter) -> Span:
        return Span(*(length + self._across for length in self._node.width_span(painter)))

    def content_height(self, painter: Painter, width: float) -> Span:
        inner = self._node.height_span(painter, max(width - self._across, 0))
        return Span(*(length + self._down for length in inner))

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        size = max(rect.width - self._across, 0), max(rect.height - self._down, 0)
        return self._node.arrange(painter, FRect(rect.move(self._corner).topleft, size))


class _Backed(_Padded):
    def __init__(self, backing: Widget, content: Node, padding: Padding) -> None:
        super().__init__(content, padding)
        self._backing = backing

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        content = super().arrange(painter, rect)
        for widget in content:
            widget.passive |= self._backing.focusable and not widget.focusable
        return [*self._backing.arrange(painter, rect), *content]


class _Aligned(Node):
    def __init__(self, node: Node, x: float | None, y: float | None) -> None:
        self._node, self._x, self._y = node, x, y
        self.weight = node.weight

    def _width(self, painter: Painter, room: float) -> float:
        return room if self._x is None else width_within(self._node, painter, room, fill=False)

    def content_width(self, painter: Painter) -> Span:
        return self._node.width_span(painter)

    def content_height(self, painter: Painter, width: float) -> Span:
        return self._node.height_span(painter, self._width(painter, width))

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        width, height = self._width(painter, rect.width), rect.height
        if self._y is not None:
            height = height_within(self._node, painter, width, height, fill=False)
        left = rect.left + (rect.width - width) * (self._x or 0)
        top = rect.top + (rect.height - height) * (self._y or 0)
        return self._node.arrange(painter, FRect(left, top, width, height))


class _Stack(Node):
    def __init__(self, nodes: list[Node]) -> None:
        self._nodes = nodes

    def content_width(self, painter: Painter) -> Span:
        return largest([node.width_span(painter) for node in self._nodes])

    def content_height(self, painter: Painter, width: float) -> Span:
        return largest([node.height_span(painter, width) for node in self._nodes])

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        return [widget for node in self._nodes for widget in node.arrange(painter, rect.copy())]
