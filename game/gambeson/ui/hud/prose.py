"""Lines of the telling, wrapped and painted with each name in its side's colour."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pygame.typing import Point

from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import LEFT, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.words.lines import Run

Row = list[Run]


class Hand(NamedTuple):
    """How a line is set."""

    size: float
    colour: Colour
    face: Typeface = Typeface.REGULAR

    def measure(self, painter: Painter, row: Iterable[Run]) -> float:
        return sum(painter.measure(run.text, self.size, self.face) for run in row)

    def wrap(self, painter: Painter, runs: Iterable[Run], width: float) -> list[Row]:
        rows: list[Row] = [[]]
        for word in _words(runs):
            longer = _joined(rows[-1] + word)
            if rows[-1] and self.measure(painter, _trimmed(longer)) > width:
                rows.append(word)
            else:
                rows[-1] = longer
        return [_trimmed(row) for row in rows if row]

    def paint(self, painter: Painter, row: Row, at: Point, width: float, align: float = LEFT) -> float:
        """A word too long for a row of its own is cut short. Returns the right edge."""
        left = at[0] - min(self.measure(painter, row), width) * align
        limit = left + width + 1
        for text, side in row:
            if limit - left >= min(self.size, self.measure(painter, [Run(text)])):
                colour = palette.SIDE_COLOUR[side] if side else self.colour
                left = painter.text(text, (left, at[1]), self.size, colour, self.face, width=limit - left)
        return left


def _words(runs: Iterable[Run]) -> list[Row]:
    """Each with the spaces after it. A word may span runs, as a name and its 's do."""
    words: list[Row] = [[]]
    for run in runs:
        for piece in re.findall(r"\S+\s*|\s+", run.text):
            words[-1].append(Run(piece, run.side))
            if piece[-1].isspace():
                words.append([])
    return [word for word in words if word]


def _joined(row: Row) -> Row:
    joined: Row = []
    for run in row:
        if joined and joined[-1].side is run.side:
            joined[-1] = Run(joined[-1].text + run.text, run.side)
        else:
            joined.append(run)
    return joined


def _trimmed(row: Row) -> Row:
    return [*row[:-1], Run(row[-1].text.rstrip(), row[-1].side)]
