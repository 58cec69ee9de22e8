"""The panel that gives an attack's exact odds."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from pygame import FRect
from pygame.typing import Point

from gambeson.battle.forecast import Forecast
from gambeson.battle.view import Fighter, View
from gambeson.ui.hud.histogram import INJURY, injury_text, lethal_text, paint_histogram
from gambeson.ui.hud.inset import Inset, heading, icon_line
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    CENTRE,
    LEFT,
    RIGHT,
    Caps,
    Divider,
    Node,
    Painted,
    Paragraph,
    Text,
    column,
    grid,
    panel,
    row,
)
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.words import forecasts, phrases
from gambeson.ui.words.forecasts import Item, Share

WIDTH = 312
PADDING = (18, 13)
MOST_COLUMNS = 4  # of shares; more go in a legend


class ForecastPanel:
    def __init__(self) -> None:
        self.inset = Inset("Forecast", "topright")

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
        tallest: float = inf,
    ) -> FRect:
        """`more` is what the action does besides its blow."""
        landing = forecast.landing and phrases.landing_text(view, forecast.landing)
        shown = attacker, target, forecast, more, what_if_key
        forms = partial(_forms, painter, view, *shown)
        self.inset.put(painter, top_right, (WIDTH, tallest), (shown, landing), forms)
        return self.inset.show(painter)


def _forms(
    painter: Painter,
    view: View,
    attacker: Fighter,
    target: Fighter,
    odds: Forecast,
    more: Sequence[Item],
    key: str,
) -> Iterator[Node]:
    """The whole forecast, and then with one part after another left out."""
    results = [*forecasts.consequences(view, odds), *more]
    note = forecasts.assumption(attacker, target, odds)
    what_if = row(
        Text("What if? Under every rule", 13, palette.SOFT).grow(),
        Painted(lambda on, at: on.key_cap(key, at.midright, align=RIGHT), 60, 20),
    )
    parts = {
        "damage": _ruled(_damage(odds)) if odds.damage else None,
        "chart": Painted(partial(_paint_chart, odds), height=64) if odds.damage else None,
        "results": _ruled(item_list(results)) if results else None,
        "reasons": _ruled(_reasons(painter, forecasts.modifiers(odds), forecasts.needs(target, odds))),
        "note": Paragraph(note, 12, palette.DIM, Typeface.ITALIC) if note else None,
        "what if": _ruled(what_if) if key else None,
    }
    top = heading("Forecast", forecasts.means(attacker, odds))
    names, shares = (
        _names(painter, attacker, target),
        _shares(forecasts.shares(odds), forecasts.figures(odds)),
    )
    for spared in ("", "note", "what if", "chart", "reasons", "damage"):
        parts.pop(spared, None)
        yield panel(column(top, names, shares, *parts.values(), gap=5), PADDING)
    for most in range(len(results) - 1, 0, -1):
        yield panel(column(top, names, shares, _ruled(item_list(results[:most])), gap=5), PADDING)


def _ruled(node: Node) -> Node:
    return column(Divider(), node, gap=5)


def _names(painter: Painter, *pair: Fighter) -> Node:
    room, both = WIDTH - 2 * PADDING[0] - 32, "".join(each.name for each in pair)
    size = next((size for size in (18, 16) if painter.measure(both, size, Typeface.BOLD) <= room), 14)
    first, second = (Text(each.name, size, palette.SIDE_COLOUR[each.side], Typeface.BOLD) for each in pair)
    arrow = Painted(lambda on, at: on.icon(Icon.ARROW_RIGHT, at.center, palette.DIM, 17), 30, 26)
    return row(first, arrow, second, gap=0)


def _shares(shares: list[Share], figures: list[str]) -> Node:
    def stretch(share: Share) -> Node:  # a slim chance still shows
        return Painted(lambda on, at: on.box(at, share.colour, 2.5), 3, 14).grow(float(share.chance))

    cells, last = list[Node](), len(shares) - 1
    for index, (share, figure) in enumerate(zip(shares, figures, strict=True)):
        ink = _legible(share.colour)
        if last < MOST_COLUMNS:
            side = LEFT if index == 0 else RIGHT if index == last else CENTRE
            words = (
                Text(figure, 21, ink, Typeface.BOLD, side).sized(height=26),
                Text(share.label, 12.5, ink, align=side),
            )
            cells.append(column(*words, gap=0).grow())
        else:
            cells.append(
                row(Text(share.label, 12.5, ink).grow(), Text(figure, 14, ink, Typeface.BOLD), gap=2)
            )
    key = (
        row(*cells, gap=2)
        if last < MOST_COLUMNS
        else column(
            *(
                grid(*cells[start : start + 2], least=100, columns=2, gap=16)
                for start in range(0, len(cells), 2)
            ),
            gap=0,
        )
    )
    return column(row(*map(stretch, shares), gap=2), key, gap=5)


def _damage(odds: Forecast) -> Node:
    mean = float(sum(amount * chance for amount, chance in odds.damage.items()))
    usual = Text(f"{mean:.1f} an attack" if mean >= 0.05 else "rarely any", 12, palette.DIM)
    lethal = Text(lethal_text(odds.damage, odds.lethal), 12, palette.BRASS, align=RIGHT)
    injury = injury_text(odds.damage, odds.lethal, odds.injuring)
    injuries = (
        [Item(injury, phrases.percent(sum(odds.injuring.values())), INJURY, Icon.DOWN)] if injury else []
    )
    return column(row(Caps("Damage"), usual, lethal.grow(), gap=7), item_list(injuries), gap=0)


def _paint_chart(odds: Forecast, painter: Painter, area: FRect) -> None:
    paint_histogram(painter, area.inflate(3, 0), odds.damage, odds.lethal, odds.injuring)


def _reasons(painter: Painter, modifiers: list[Item], needs: list[Item]) -> Node:
    """Side by side where they fit, and else one list under the other."""
    ours, theirs = item_list(modifiers or [Item("No modifiers", "", palette.DIM)]), item_list(needs)
    abreast = row(ours.grow(), Divider(upright=True), theirs.grow(), gap=10)
    fits = abreast.width_span(painter).natural <= WIDTH - 2 * PADDING[0]
    return abreast if needs and fits else column(ours, theirs, gap=0)


def item_list(items: Sequence[Item]) -> Node:
    lines = []
    for label, value, colour, icon in items:
        words = Paragraph(label, 13, colour if not value else palette.TEXT if icon else palette.DIM)
        lines.append(
            icon_line(icon, colour, words.grow(), Text(value, 13, colour, Typeface.BOLD) if value else None)
        )
    return column(*lines, gap=1)


def _legible(colour: Colour) -> Colour:
    """A bar's colour, light enough to be read as text."""
    if colour == palette.WOUND:
        return palette.WOUND_TEXT
    return palette.mixed(colour, "#dfe5f0", 0.5) if max(bytes.fromhex(colour[1:7])) < 190 else colour
