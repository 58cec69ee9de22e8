"""Nodes that go on to another line when one is full."""

from pygame import FRect

from gambeson.ui.kit.layout.arrangements import largest, present, stack
from gambeson.ui.kit.layout.lines import GAP, column, row
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets.node import Node, Span
from gambeson.ui.kit.widgets.widget import Widget

ROUNDING = 0.01  # a rectangle holds its width less exactly than it was measured


def flow(*nodes: Node | None, gap: float = GAP, justify: float = 0) -> Node:
    """Like words in a paragraph: each at its natural width."""
    return _Flow(present(nodes), gap, justify)


def grid(*nodes: Node | None, least: float = 0, columns: int | None = None, gap: float = GAP) -> Node:
    """Cells of one width, at least `least`: as many to a line as fit, up to `columns`.

    Without `least` the cells are as wide as the widest needs. Lines share spare height if their nodes grow.
    """
    return _Cells(present(nodes), gap, least, columns)


class _Wrapping(Node):
    def _lines(self, painter: Painter, width: float) -> Node:
        raise NotImplementedError

    def content_height(self, painter: Painter, width: float) -> Span:
        return self._lines(painter, width).height_span(painter, width)

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        return self._lines(painter, rect.width).arrange(painter, rect)


class _Flow(_Wrapping):
    def __init__(self, nodes: list[Node], gap: float, justify: float) -> None:
        self._nodes, self._gap, self._justify = nodes, gap, justify

    def content_width(self, painter: Painter) -> Span:
        in_one_line = row(*self._nodes, gap=self._gap).width_span(painter).natural
        return Span(in_one_line, stack(*self._nodes).width_span(painter).least)

    def _lines(self, painter: Painter, width: float) -> Node:
        lines: list[list[Node]] = []
        used = 0.0
        for node in self._nodes:
            wanted = node.width_span(painter).natural
            if not lines or used + wanted > width + ROUNDING:
                lines.append([])
                used = 0
            lines[-1].append(node)
            used += wanted + self._gap
        return column(*(row(*line, gap=self._gap, justify=self._justify) for line in lines), gap=self._gap)


class _Cells(_Wrapping):
    def __init__(self, nodes: list[Node], gap: float, least: float, columns: int | None) -> None:
        self._nodes, self._gap, self._least = nodes, gap, least
        self._most = columns or max(len(nodes), 1)

    def _cell(self, painter: Painter) -> Span:
        if self._least:
            return Span.exactly(self._least)
        return largest([node.width_span(painter) for node in self._nodes])

    def content_width(self, painter: Painter) -> Span:
        cell = self._cell(painter)
        return Span((cell.natural + self._gap) * self._most - self._gap, cell.least)

    def _lines(self, painter: Painter, width: float) -> Node:
        fitting = (width + self._gap + ROUNDING) // (self._cell(painter).least + self._gap or 1)
        count = min(max(int(fitting), 1), self._most)
        each = (width + self._gap) / count - self._gap
        lines = [self._nodes[start : start + count] for start in range(0, len(self._nodes), count)]
        rows = (
            row(*(stack(node).sized(each) for node in line), gap=self._gap).grow(
                max(node.weight for node in line)
            )
            for line in lines
        )
        return column(*rows, gap=self._gap)
