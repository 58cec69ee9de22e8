"""The panel that gives an attack's exact odds."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect
from pygame.typing import Point

from gambeson.battle.forecast import Forecast
from gambeson.battle.view import Fighter, View
from gambeson.ui.hud.fitted import Fitted
from gambeson.ui.hud.histogram import INJURY, injury_text, lethal_text, paint_histogram
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, LEFT, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.words import forecasts, phrases
from gambeson.ui.words.forecasts import Item, Share

WIDTH = 312
MARGIN = 18
ROW = 20
ICON_ROOM = 19
MOST_COLUMNS = 4  # of shares; more go in a legend


class ForecastPanel:
    def __init__(self) -> None:
        self._panel = Fitted("topright")

    def draw(
        self,
        painter: Painter,
        top_right: Point,
        view: View,
        attacker: Fighter,
        target: Fighter,
        forecast: Forecast,
        more: Sequence[Item] = (),
        what_if_key: str = "",
    ) -> FRect:
        """`more` is what the action does besides its blow."""
        landing = forecast.landing and phrases.landing_text(view, forecast.landing)
        contents = partial(_paint, view, attacker, target, forecast, more, what_if_key)
        return self._panel.draw(
            painter, top_right, WIDTH, (attacker, target, forecast, landing, more, what_if_key), contents
        )


def _paint(
    view: View,
    attacker: Fighter,
    target: Fighter,
    forecast: Forecast,
    more: Sequence[Item],
    what_if_key: str,
    painter: Painter,
    place: FRect,
) -> float:
    column = _Column(painter, place.left + MARGIN, place.right - MARGIN, place.top + 23)
    column.heading(forecasts.means(attacker, forecast))
    column.names(attacker, target)
    column.shares(forecasts.shares(forecast), forecasts.figures(forecast))
    if forecast.damage:
        column.damage(forecast)
    if consequences := [*forecasts.consequences(view, forecast), *more]:
        column.rule()
        column.y = column.items(consequences, column.left, column.right)
    column.reasons(forecasts.modifiers(forecast), forecasts.needs(target, forecast))
    if note := forecasts.assumption(attacker, target, forecast):
        column.y = (
            painter.paragraph(
                note, (column.left, column.y + 11), column.width, 12, palette.DIM, Typeface.ITALIC
            )
            - 8
        )
    if what_if_key:
        column.rule()
        painter.text("What if? Under every rule", (column.left, column.y + 10), 13, palette.SOFT)
        painter.key_cap(what_if_key, (column.right, column.y + 10), align=RIGHT)
        column.y += 20
    return column.y + 13


class _Column:
    """The panel's parts, painted one under another."""

    def __init__(self, painter: Painter, left: float, right: float, y: float) -> None:
        self.painter, self.left, self.right, self.y = painter, left, right, y
        self.width = right - left

    def rule(self) -> None:
        self.painter.divider((self.left, self.y + 6), self.width)
        self.y += 13

    def heading(self, means: str) -> None:
        end = self.painter.caps("Forecast", (self.left, self.y), palette.BRASS)
        self.painter.text(
            means, (self.right, self.y), 13, palette.DIM, align=RIGHT, width=self.right - end - 14
        )
        self.y += 27

    def names(self, attacker: Fighter, target: Fighter) -> None:
        painter, room = self.painter, self.width - 32
        for size in (18, 16, 14):
            first, second = (painter.measure(each.name, size, Typeface.BOLD) for each in (attacker, target))
            if first + second <= room:
                break
        colours = palette.SIDE_COLOUR
        allowed = max(room / 2, room - second)
        end = painter.text(
            attacker.name, (self.left, self.y), size, colours[attacker.side], Typeface.BOLD, width=allowed
        )
        painter.icon(Icon.ARROW_RIGHT, (end + 16, self.y), palette.DIM, 17)
        at = (end + 32, self.y)
        painter.text(target.name, at, size, colours[target.side], Typeface.BOLD, width=self.right - at[0])
        self.y += 21

    def shares(self, shares: list[Share], figures: list[str]) -> None:
        gap, sliver = 2, 3  # a slim chance still shows
        room, left = self.width - gap * (len(shares) - 1) - sliver * len(shares), self.left
        for share in shares:
            width = sliver + room * float(share.chance)
            self.painter.box((left, self.y, width, 14), share.colour, 2.5)
            left += width + gap
        self.y += 20
        (self._columns if len(shares) <= MOST_COLUMNS else self._legend)(shares, figures)

    def _columns(self, shares: list[Share], figures: list[str]) -> None:
        """In the bar's order, the first at its left end and the last at its right."""
        painter = self.painter
        widths = [
            max(painter.measure(share.label, 12.5), painter.measure(figure, 21, Typeface.BOLD))
            for share, figure in zip(shares, figures, strict=True)
        ]
        gap, left = (self.width - sum(widths)) / max(len(shares) - 1, 1), self.left
        for index, (share, figure, width) in enumerate(zip(shares, figures, widths, strict=True)):
            align = LEFT if index == 0 else RIGHT if index == len(shares) - 1 else CENTRE
            across, ink = left + width * align, _legible(share.colour)
            painter.text(figure, (across, self.y + 13), 21, ink, Typeface.BOLD, align)
            painter.text(share.label, (across, self.y + 34), 12.5, ink, align=align)
            left += width + gap
        self.y += 44

    def _legend(self, shares: list[Share], figures: list[str]) -> None:
        half = (self.width - 18) / 2
        for index, (share, figure) in enumerate(zip(shares, figures, strict=True)):
            left, middle = self.left + index % 2 * (half + 18), self.y + (index // 2 + 0.5) * ROW
            self.painter.box((left, middle - 5, 10, 10), share.colour, 2)
            self.painter.text(share.label, (left + 15, middle), 12.5, palette.SOFT)
            self.painter.text(figure, (left + half, middle), 14, _legible(share.colour), Typeface.BOLD, RIGHT)
        self.y += (len(shares) + 1) // 2 * ROW

    def damage(self, forecast: Forecast) -> None:
        self.rule()
        painter, middle = self.painter, self.y + 10
        end = painter.caps("Damage", (self.left, middle))
        mean = float(sum(amount * chance for amount, chance in forecast.damage.items()))
        end = painter.text(
            f"{mean:.1f} an attack" if mean >= 0.05 else "rarely any", (end + 8, middle), 12, palette.DIM
        )
        lethal = lethal_text(forecast.damage, forecast.lethal)
        painter.text(lethal, (self.right, middle), 12, palette.BRASS, align=RIGHT, width=self.right - end - 6)
        chart = FRect(self.left - 1.5, self.y + 22, self.width + 3, 64)
        paint_histogram(painter, chart, forecast.damage, forecast.lethal, forecast.injuring)
        self.y = chart.bottom + 2
        if injury := injury_text(forecast.damage, forecast.lethal, forecast.injuring):
            chance = phrases.percent(sum(forecast.injuring.values()))
            self.y = self.items([Item(injury, chance, INJURY, Icon.DOWN)], self.left, self.right)

    def reasons(self, modifiers: list[Item], needs: list[Item]) -> None:
        """Side by side where they fit, and else one list under the other."""
        self.rule()
        modifiers = modifiers or [Item("No modifiers", "", palette.DIM)]
        gutter = 20
        ours, theirs = self._width(modifiers), self._width(needs)
        slack = self.width - ours - theirs - gutter
        if not needs or slack < 0:
            self.y = self.items(modifiers + needs, self.left, self.right)
            return
        seam = self.left + ours + (slack + gutter) / 2
        bottom = max(
            self.items(modifiers, self.left, seam - gutter / 2),
            self.items(needs, seam + gutter / 2, self.right),
        )
        self.painter.divider((seam, self.y + 2), bottom - self.y - 4, upright=True)
        self.y = bottom

    def _width(self, items: list[Item]) -> float:
        measure = self.painter.measure
        widths = (
            ICON_ROOM * bool(item.icon) + measure(item.label, 13) + 8 + measure(item.value, 13, Typeface.BOLD)
            for item in items
        )
        return max(widths, default=0)

    def items(self, items: list[Item], left: float, right: float) -> float:
        return paint_items(self.painter, items, left, right, self.y)


def paint_items(painter: Painter, items: list[Item], left: float, right: float, top: float) -> float:
    """Returns where they end."""
    for index, (label, value, colour, icon) in enumerate(items):
        middle, start = top + (index + 0.5) * ROW, left + ICON_ROOM * bool(icon)
        if icon:
            painter.icon(icon, (left + 6, middle), colour, 15)
        painter.text(value, (right, middle), 13, colour, Typeface.BOLD, RIGHT)
        room = right - start - painter.measure(value, 13, Typeface.BOLD) - 6 * bool(value)
        ink = colour if not value else palette.TEXT if icon else palette.DIM
        painter.text(label, (start, middle), 13, ink, width=room)
    return top + len(items) * ROW


def _legible(colour: Colour) -> Colour:
    """A bar's colour, light enough to be read as text."""
    if colour == palette.WOUND:
        return palette.WOUND_TEXT
    return palette.mixed(colour, "#dfe5f0", 0.5) if max(bytes.fromhex(colour[1:7])) < 190 else colour
