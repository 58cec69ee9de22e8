"""The forecast's chart of damage."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from pygame import FRect

from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.words import phrases

MOST_AMOUNTS = 14  # columns that each stand for one amount of one or two digits
MOST_RANGES = 7
WIDEST_COLUMN = 46
FIGURE_ROOM = 13  # over the tallest column, for its chance
THIN_TAIL = Fraction(1, 200)  # a share of the blows that deal damage
INJURY = "#d98ad0"

Odds = Mapping[int, Fraction]


class Bin(NamedTuple):
    low: int
    high: int
    chance: Fraction
    lethal: Fraction  # the part of the chance that puts the target out
    open: bool = False  # it holds all the rest

    @property
    def label(self) -> str:
        if self.open:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}{phrases.DASH}{self.high}"


def bins(damage: Odds, lethal: Odds) -> list[Bin]:
    """Ranges of equal width from the least damage to the most, as narrow as can still be labelled."""
    least, most, highest = min(damage), _last_shown(damage), max(damage)
    span = most - least + 1
    if span <= (MOST_AMOUNTS if most < 100 else MOST_RANGES):
        step = 1
    else:
        step = ceil(span / (MOST_RANGES if most < 100 else 5 if most < 1000 else 4))

    def within(odds: Odds, low: int, high: int) -> Fraction:
        return sum((chance for amount, chance in odds.items() if low <= amount <= high), Fraction(0))

    lows = range(least, most + 1, step)
    highs = [*(low - 1 for low in lows[1:]), highest]
    return [
        Bin(low, high, within(damage, low, high), within(lethal, low, high), open=high > most)
        for low, high in zip(lows, highs, strict=True)
    ]


def _last_shown(damage: Odds) -> int:
    """A long, thin tail, as of exploding dice, would leave no room for the likely amounts."""
    least, most = min(damage), max(damage)
    spare = THIN_TAIL * sum(damage.values())
    for amount in sorted(damage, reverse=True):
        spare -= damage[amount]
        if spare < 0:
            break
    return amount + 1 if most - least >= MOST_AMOUNTS and most - amount > amount - least else most


def lethal_text(damage: Odds, lethal: Odds) -> str:
    """Where the damage that puts the target out begins. Under some rules it also matters where it lands."""
    amounts = [amount for amount in damage if lethal.get(amount)]
    if not amounts:
        return ""
    surely = all(lethal.get(amount) == damage[amount] for amount in damage if amount >= min(amounts))
    return f"{min(amounts)}+ {'puts out' if surely else 'may put out'}"


def injury_text(damage: Odds, lethal: Odds, injuring: Odds) -> str:
    """Where the damage that injures the target begins."""
    amounts = [amount for amount in damage if injuring.get(amount)]
    if not amounts:
        return ""
    surely = all(
        injuring.get(amount, 0) + lethal.get(amount, 0) == damage[amount]
        for amount in damage
        if amount >= min(amounts)
    )
    return f"{min(amounts)}+ {'injures' if surely else 'may injure'}"


def paint_histogram(painter: Painter, area: FRect, damage: Odds, lethal: Odds, injuring: Odds) -> None:
    columns = bins(damage, lethal)
    label_room = max(painter.measure(column.label, 11, Typeface.BOLD) for column in columns) + 10
    pitch = min(area.width / len(columns), max(WIDEST_COLUMN, label_room))
    left = area.centerx - pitch * len(columns) / 2
    floor, room = area.bottom - 17, area.height - 17 - FIGURE_ROOM
    tallest = max(column.chance for column in columns)
    figures = [phrases.percent(column.chance) if column.chance else "" for column in columns]
    if max(painter.measure(figure, 10) for figure in figures) > pitch - 1:  # one sign must do for all
        figures = [figure.rstrip("%") for figure in figures[:-1]] + figures[-1:]
    for index, (column, injury) in enumerate(zip(columns, bins(damage, injuring), strict=True)):
        height = max(room * float(column.chance / tallest), 2) if column.chance else 0
        bar = FRect(left + index * pitch + 1.5, floor - height, pitch - 3, height)
        painter.box(bar, palette.BRASS if column.lethal == column.chance else palette.WOUND, 2)
        top = bar.top
        if injury.lethal:
            part = FRect(
                bar.topleft,
                (bar.width, max(height * float((injury.lethal + column.lethal) / column.chance), 2)),
            )
            painter.box(part, INJURY, 2)
            if part.height >= 14 and not column.lethal:
                painter.icon(Icon.DOWN, (bar.centerx, part.top + 7.5), palette.INK, 12)
        if column.lethal:
            top = _paint_lethal(painter, bar, float(column.lethal / column.chance), area.top + FIGURE_ROOM)
        painter.text(figures[index], (bar.centerx, top - 7), 10, palette.SOFT, align=CENTRE)
        colour = palette.DIM if column.chance else palette.FAINT
        colour = palette.BRASS if column.lethal else INJURY if injury.lethal else colour
        painter.text(column.label, (bar.centerx, floor + 11), 11, colour, Typeface.BOLD, CENTRE)


def _paint_lethal(painter: Painter, bar: FRect, share: float, ceiling: float) -> float:
    """Gold, and a skull for those who cannot tell gold from red. Returns the top of what is painted."""
    part = FRect(bar.topleft, (bar.width, max(bar.height * share, 2)))
    painter.box(part, palette.BRASS, 2)
    if part.height >= 14:
        painter.icon(Icon.SKULL, (bar.centerx, part.top + 7.5), palette.DARK_BRASS, 12)
    elif bar.top - 12 >= ceiling:
        painter.icon(Icon.SKULL, (bar.centerx, bar.top - 7), palette.BRASS, 12)
        return bar.top - 13
    else:
        painter.icon(Icon.SKULL, (bar.centerx, part.bottom + 7), palette.BRIGHT_BRASS, 12)
    return bar.top
