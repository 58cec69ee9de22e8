"""The chance that a duel ends in each round, with the baseline's dashed behind it."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from math import ceil

from pygame import FRect, Vector2

from gambeson.lab.number_text import percent
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, RIGHT, Painter
from gambeson.ui.kit.widgets import Attention, Widget

SHOWN_SHARE = 0.99  # of the duels that end; the tail beyond it is cut off
FEWEST_ROUNDS = 6
MOST_POINTS = 120
DASH, GAP = 6, 5
_STEPS = [digit * 10**power for power in range(7) for digit in (1, 2, 5)]

Chances = Sequence[float]


def rounds_shown(*curves: Chances) -> int:
    def reach(curve: Chances) -> int:
        enough = SHOWN_SHARE * sum(curve)
        return next((number for number, total in enumerate(accumulate(curve), 1) if total >= enough), 0)

    return max(FEWEST_ROUNDS, *map(reach, curves))


def chance_in(curve: Chances, number: int) -> float:
    return curve[number - 1] if number <= len(curve) else 0


class Curve(Widget):
    def __init__(self, curve: Chances, pinned: Chances) -> None:
        super().__init__("Duel length")
        self.curve, self.pinned = curve, pinned

    @property
    def plot(self) -> FRect:
        return self.rect.inflate(-44, -34).move(16, -5)

    def tip(self, pointer: Vector2 | None) -> tuple[str, FRect]:
        plot, curve = self.plot, self.curve
        if pointer is None or not plot.collidepoint(pointer):
            return "", plot
        number = round((pointer.x - plot.left) / plot.width * (rounds_shown(curve, self.pinned) - 1)) + 1
        text = f"Ends in round {number}: {percent(chance_in(curve, number))}"
        text += f"\nOver by then: {percent(round(sum(curve[:number]), 9))}"
        return text + f"\nBaseline: {percent(chance_in(self.pinned, number))}" * bool(self.pinned), plot

    def paint(self, painter: Painter, attention: Attention) -> None:
        paint_curve(painter, self.plot, self.curve, self.pinned)


def paint_curve(painter: Painter, plot: FRect, curve: Chances, pinned: Chances) -> None:
    """The labels of the axes lie outside `plot`."""
    last, peak = rounds_shown(curve, pinned), max((*curve, *pinned, 0.001))
    tick = next(step for step in _STEPS if 4 * step >= peak * 1000) / 1000
    ceiling = tick * ceil(peak / tick)

    def point(number: int, chance: float) -> Vector2:
        across = plot.width * (number - 1) / (last - 1)
        return Vector2(plot.left + across, plot.bottom - plot.height * chance / ceiling)

    def points(chances: Chances) -> list[Vector2]:
        highest = max(range(1, last + 1), key=partial(chance_in, chances))
        numbers = sorted({*range(1, last, ceil(last / MOST_POINTS)), highest, last})
        return [point(number, chance_in(chances, number)) for number in numbers]

    for index in range(round(ceiling / tick) + 1):
        at = point(1, index * tick)
        painter.divider(at, plot.width, palette.LINE if index else palette.EDGE)
        painter.text(f"{index * tick * 100:g}%", (at.x - 8, at.y), 12, palette.DIM, align=RIGHT)
    every = next(step for step in _STEPS if last / step <= 12)
    for number in range(every, last + 1, every):
        painter.text(str(number), point(number, 0) + Vector2(0, 14), 12, palette.DIM, align=CENTRE)
    line = points(curve)
    painter.polygon([plot.bottomleft, *line, plot.bottomright], palette.faded(palette.BRASS, 0.16))
    if pinned:
        paint_dashes(painter, points(pinned))
    painter.line(line, palette.BRASS, 2.2)
    for each in line if last <= 30 else ():
        painter.dot(each, 3, palette.BRIGHT_BRASS)


def paint_dashes(painter: Painter, points: Sequence[Vector2]) -> None:
    phase = 0.0  # how far into a dash and its gap each stretch begins
    for start, end in pairwise(points):
        length, along = start.distance_to(end), -phase
        while along < length:
            if along + DASH > 0:
                ends = max(along, 0) / length, min(along + DASH, length) / length
                painter.line([start.lerp(end, share) for share in ends], palette.SOFT, 1.6)
            along += DASH + GAP
        phase = (phase + length) % (DASH + GAP)
