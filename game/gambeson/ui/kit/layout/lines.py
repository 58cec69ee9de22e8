"""Rows and columns, and how they share out their length."""

from pygame import FRect

from gambeson.ui.kit.layout.arrangements import height_within, largest, present, width_within
from gambeson.ui.kit.paint import CENTRE, Painter
from gambeson.ui.kit.widgets.node import Node, Span
from gambeson.ui.kit.widgets.widget import Widget

GAP = 8


def row(*nodes: Node | None, gap: float = GAP, align: float | None = None, justify: float = 0) -> Node:
    """Side by side. Arrangements fill its height and controls are centred, unless `align` places them all.

    `justify` is where they stand along it if none grows. None is left out, here and everywhere.
    """
    return _Across(present(nodes), gap, align, justify)


def column(*nodes: Node | None, gap: float = GAP, align: float | None = None, justify: float = 0) -> Node:
    """One under another. They fill its width, unless `align` places them at their natural widths."""
    return _Down(present(nodes), gap, align, justify)


class _Run(Node):
    def __init__(self, nodes: list[Node], gap: float, align: float | None, justify: float) -> None:
        self._nodes, self._gap, self._align, self._justify = nodes, gap, align, justify
        self._gaps = gap * max(len(nodes) - 1, 0)
        self._spans: dict[object, Span] = {}  # every ancestor asks, several times over

    def width_span(self, painter: Painter) -> Span:
        if (key := (painter.scale, self.given_width)) not in self._spans:
            self._spans[key] = super().width_span(painter)
        return self._spans[key]

    def height_span(self, painter: Painter, width: float) -> Span:
        if (key := (painter.scale, self.given_height, width)) not in self._spans:
            self._spans[key] = super().height_span(painter, width)
        return self._spans[key]

    def _total(self, spans: list[Span]) -> Span:
        return Span(
            sum(each.natural for each in spans) + self._gaps, sum(each.least for each in spans) + self._gaps
        )

    def _shares(self, spans: list[Span], room: float) -> list[float]:
        lengths, weights = [span.natural for span in spans], [node.weight for node in self._nodes]
        spare = room - self._gaps - sum(lengths)
        if spare >= 0:
            each = spare / (sum(weights) or 1)
            return [length + each * weight for length, weight in zip(lengths, weights, strict=True)]
        for growing in (True, False):
            slack = [
                (span.natural - span.least) * (bool(weight) == growing)
                for span, weight in zip(spans, weights, strict=True)
            ]
            share = min(-spare / (sum(slack) or 1), 1)
            lengths = [length - share * give for length, give in zip(lengths, slack, strict=True)]
            spare += share * sum(slack)
        return lengths

    def _lead(self, lengths: list[float], room: float) -> float:
        return max(room - self._gaps - sum(lengths), 0) * self._justify


class _Across(_Run):
    def _widths(self, painter: Painter, room: float) -> list[tuple[Node, float]]:
        widths = self._shares([node.width_span(painter) for node in self._nodes], room)
        # When even the least is too much, labels are cut rather than pushed out of sight.
        squeeze = min(max(room - self._gaps, 0) / (sum(widths) or 1), 1)
        return [(node, width * squeeze) for node, width in zip(self._nodes, widths, strict=True)]

    def content_width(self, painter: Painter) -> Span:
        return self._total([node.width_span(painter) for node in self._nodes])

    def content_height(self, painter: Painter, width: float) -> Span:
        return largest([node.height_span(painter, share) for node, share in self._widths(painter, width)])

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        shares, widgets = self._widths(painter, rect.width), []
        left = rect.left + self._lead([width for _, width in shares], rect.width)
        for node, width in shares:
            height = height_within(node, painter, width, rect.height, fill=self._align is None)
            top = rect.top + (rect.height - height) * (CENTRE if self._align is None else self._align)
            widgets += node.arrange(painter, FRect(left, top, width, height))
            left += width + self._gap
        return widgets


class _Down(_Run):
    def _widths(self, painter: Painter, room: float) -> list[tuple[Node, float]]:
        return [(node, width_within(node, painter, room, fill=self._align is None)) for node in self._nodes]

    def content_width(self, painter: Painter) -> Span:
        return largest([node.width_span(painter) for node in self._nodes])

    def content_height(self, painter: Painter, width: float) -> Span:
        return self._total([node.height_span(painter, share) for node, share in self._widths(painter, width)])

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        shares, widgets = self._widths(painter, rect.width), []
        heights = self._shares([node.height_span(painter, width) for node, width in shares], rect.height)
        top = rect.top + self._lead(heights, rect.height)
        for (node, width), height in zip(shares, heights, strict=True):
            left = rect.left + (rect.width - width) * (self._align or 0)
            widgets += node.arrange(painter, FRect(left, top, width, height))
            top += height + self._gap
        return widgets
