"""The buttons at the foot of the battle screen."""

from collections.abc import Sequence

from pygame import FRect, Surface

from gambeson.battle.action import AnyAction
from gambeson.ui.battle.panels.tiles import BarEntry
from gambeson.ui.kit.keys import Keymap
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.palette import Colour, faded
from gambeson.ui.kit.widgets import Attention, Button, ButtonStyle, Widget

WIDEST = 630
CORNER = 442  # what the card or the dice tray may take, on each side
TILE = (77.0, 58.0)
PADDING = 7
FOOT = 18
EXTRA_HEIGHT = 32
GAP = 4


class Backing(Widget):
    """A panel for other widgets to lie on, edged with a side's colour."""

    def __init__(self, label: str, rect: FRect, colour: Colour) -> None:
        super().__init__(label, rect)
        self.colour = colour

    def draw(self, painter: Painter, attention: Attention) -> None:
        painter.repeat((Backing, self.colour, *self.rect), lambda: self._paint(painter))

    def _paint(self, painter: Painter) -> None:
        painter.panel(self.rect)
        painter.box(self.rect, None, 6, faded(self.colour, 0.55))


class TileButton(Button):
    def __init__(
        self, tile: BarEntry, keys: Keymap, rect: FRect, style: ButtonStyle = ButtonStyle.PLAIN
    ) -> None:
        super().__init__(tile.label, tile.use, rect, style=style, icon=tile.icon, key=keys.label(tile.action))
        self.selected, self.refusal, self.tooltip = tile.selected, tile.refusal, tile.tooltip
        self.count = tile.waiting
        self.stands_for: AnyAction | None = tile.stands_for


def at_foot(window: FRect, height: float, width: float = WIDEST) -> FRect:
    """A place at the bottom of the window, between the panels in its corners."""
    place = FRect(0, 0, min(width, window.width - 2 * CORNER), height)
    return place.move_to(midbottom=(window.centerx, window.bottom - FOOT))


def lone_button(window: FRect, keys: Keymap, tile: BarEntry, colour: Colour) -> list[Widget]:
    """The bar when there is only one thing to do."""
    frame = at_foot(window, 56, 190)
    button = Button(tile.label, tile.use, frame.inflate(-16, -16), icon=tile.icon, tooltip=tile.tooltip)
    button.key = keys.label(tile.action)
    return [Backing("Actions", frame, colour), button]


def action_bar(window: FRect, keys: Keymap, tiles: Sequence[BarEntry], colour: Colour) -> list[Widget]:
    width, height = TILE
    frame = at_foot(window, height + 2 * PADDING, width * len(tiles) + 2 * PADDING)
    width = (frame.width - 2 * PADDING) / len(tiles)
    first = FRect(frame.left + PADDING, frame.top + PADDING, width, height)
    buttons = [
        TileButton(tile, keys, first.move(index * width, 0), ButtonStyle.TILE)
        for index, tile in enumerate(tiles)
    ]
    return [Backing("Actions", frame, colour), *buttons]


def extras_bar(keys: Keymap, tiles: Sequence[BarEntry], below: FRect) -> list[Widget]:
    """Small buttons, each as wide as its words, in rows that stack upwards."""
    ruler = Painter(Surface((0, 0)), 1)
    rows: list[list[Button]] = [[]]
    for tile in tiles:
        button = TileButton(tile, keys, FRect(0, 0, 0, EXTRA_HEIGHT))
        button.rect.width = min(button.snug_width(ruler), below.width)
        if rows[-1] and _width([*rows[-1], button]) > below.width:
            rows.append([])
        rows[-1].append(button)
    for index, row in enumerate(rows):
        left = below.centerx - _width(row) / 2
        for each in row:
            each.rect.bottomleft = left, below.top - GAP - index * (EXTRA_HEIGHT + GAP)
            left = each.rect.right + GAP
    return [button for row in rows for button in row]


def _width(row: list[Button]) -> float:
    return sum(each.rect.width + GAP for each in row) - GAP
