"""Whatever can be laid out: a widget, or an arrangement of them."""

from typing import TYPE_CHECKING, NamedTuple, Self

from pygame import FRect

from gambeson.ui.kit.paint import Painter

if TYPE_CHECKING:
    from gambeson.ui.kit.widgets.widget import Widget


class Span(NamedTuple):
    """A length that is wanted, and the least that will do."""

    natural: float
    least: float

    @classmethod
    def exactly(cls, length: float) -> "Span":
        return cls(length, length)


class Node:
    """A subclass measures its content. Its parent asks for the width first, and then for the height."""

    fills_width, fills_height = True, True  # whether it stretches across a column, or down a row
    given_width: float | None = None
    given_height: float | None = None
    weight = 0.0

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        """A size in place of the natural one. Where room is short, it still shrinks as its content can.

        If the content has only one height, so has the node.
        """
        self.given_width = self.given_width if width is None else width
        self.given_height = self.given_height if height is None else height
        return self

    def grow(self, weight: float = 1) -> Self:
        """Takes a share of the spare room along its row or column, and is the first to give room up."""
        self.weight = weight
        return self

    def content_width(self, painter: Painter) -> Span:
        return Span(0, 0)

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span(0, 0)

    def arrange(self, painter: Painter, rect: FRect) -> list["Widget"]:
        """Takes its place, and returns its widgets in the order of painting and of the focus."""
        return []

    def width_span(self, painter: Painter) -> Span:
        content, given = self.content_width(painter), self.given_width
        return content if given is None else Span(given, min(given, content.least))

    def height_span(self, painter: Painter, width: float) -> Span:
        content, given = self.content_height(painter, width), self.given_height
        if given is None:
            return content
        return Span(given, min(given, content.least) if content.least < content.natural else given)
