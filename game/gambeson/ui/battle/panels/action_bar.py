"""The buttons at the foot of the battle screen."""

from collections.abc import Sequence

from pygame import FRect

from gambeson.ui import palette
from gambeson.ui.battle.panels.tiles import Tile
from gambeson.ui.keys import Keymap
from gambeson.ui.paint import Painter
from gambeson.ui.palette import Colour, faded
from gambeson.ui.widgets import Attention, Button, ButtonStyle, Widget

WIDEST = 630
CORNER = 442  # what the card or the dice tray may take, on each side
TILE = (77.0, 58.0)
PADDING = 7
FOOT = 18
EXTRA = (180.0, 32.0)
EXTRAS_IN_ROW = 3
ICON_EXTRA = 36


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


def at_foot(window: FRect, height: float, width: float = WIDEST) -> FRect:
    """A place at the bottom of the window, between the panels in its corners."""
    place = FRect(0, 0, min(width, window.width - 2 * CORNER), height)
    return place.move_to(midbottom=(window.centerx, window.bottom - FOOT))


def lone_button(window: FRect, keys: Keymap, tile: Tile, colour: Colour) -> list[Widget]:
    """The bar when there is only one thing to do."""
    frame = at_foot(window, 56, 190)
    button = Button(tile.label, tile.use, frame.inflate(-16, -16), icon=tile.icon, tooltip=tile.tooltip)
    button.key = keys.label(tile.action)
    return [Backing("Actions", frame, colour), button]


def action_bar(window: FRect, keys: Keymap, tiles: Sequence[Tile], colour: Colour) -> list[Widget]:
    width, height = TILE
    frame = at_foot(window, height + 2 * PADDING, width * len(tiles) + 2 * PADDING)
    width = (frame.width - 2 * PADDING) / len(tiles)
    buttons = [
        Button(
            tile.label,
            tile.use,
            (frame.left + PADDING + index * width, frame.top + PADDING, width, height),
            style=ButtonStyle.TILE,
            icon=tile.icon,
            key=keys.label(tile.action),
            selected=tile.selected,
            refusal=tile.refusal,
            tooltip=tile.tooltip,
        )
        for index, tile in enumerate(tiles)
    ]
    for button, tile in zip(buttons, tiles, strict=True):
        button.count = tile.waiting
    return [Backing("Actions", frame, colour), *buttons]


def extras_width(tiles: Sequence[Tile]) -> float:
    """What they need when shrunk to their icons."""
    return ICON_EXTRA * len(tiles)


def extras_bar(keys: Keymap, tiles: Sequence[Tile], shelf: FRect) -> list[Widget]:
    """Small buttons along the shelf: in rows that stack upwards, or as icons where it is narrow."""
    if not tiles:
        return []
    narrow = shelf.width <= extras_width(tiles) + 1
    abreast = len(tiles) if narrow else min(len(tiles), EXTRAS_IN_ROW)
    width, height = min(EXTRA[0], shelf.width / abreast), shelf.height if narrow else EXTRA[1]
    widgets: list[Widget] = [Backing("More actions", shelf, palette.LINE)] if narrow else []
    for index, tile in enumerate(tiles):
        row, column = divmod(index, abreast)
        left = shelf.centerx - width * min(len(tiles) - row * abreast, abreast) / 2
        place = FRect(
            left + column * width + 2, shelf.bottom - height - row * (height + 4), width - 4, height
        )
        button = Button(tile.label, tile.use, place, icon=tile.icon, key=keys.label(tile.action))
        button.selected, button.refusal, button.tooltip = tile.selected, tile.refusal, tile.tooltip
        if narrow:
            button.style, button.tooltip = ButtonStyle.ICON, f"{tile.label}. {tile.tooltip}"
            button.rect.inflate_ip(0, -10)
        widgets.append(button)
    return widgets
