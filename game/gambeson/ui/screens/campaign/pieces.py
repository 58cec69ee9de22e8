"""A piece of gear as a picture, and as a tile that can be picked up."""

from collections.abc import Callable

from pygame import FRect, transform

from gambeson.battle.scenario import Side
from gambeson.campaign.gear import Item, Slot
from gambeson.rules.sheet import Armor
from gambeson.ui.board.miniatures import dropped
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Node, Painted, Span
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.widgets import Attention, Button
from gambeson.ui.words.gear_text import piece_facts, piece_faults, piece_name

_METALS = {Armor.LEATHER: "#a06c40", Armor.SCALE: "#b89a55", Armor.CHAIN: "#8793a4", Armor.PLATE: "#d3dbe6"}
# The right half of a coat, from its neck to its hem, in a square from -1 to 1.
_COAT = ((0, -0.58), (0.2, -0.64), (0.3, -0.85), (0.66, -0.72), (0.92, -0.24), (0.62, -0.1), (0.5, -0.28))
_SKIRT = ((0.42, 0.3), (0.58, 0.8), (0, 0.9))
_BOARD = ((0, -0.85), (0.68, -0.72), (0.68, 0.05), (0.45, 0.55), (0, 0.92))


def paint_piece(painter: Painter, item: Item, place: FRect) -> None:
    side = min(place.size)
    if item.weapon:
        image = dropped(item.weapon, Side.A, 4 if side > 60 else 2).image
        image = transform.rotozoom(image.subsurface(image.get_bounding_rect()), 62, 1)
        image = image.subsurface(image.get_bounding_rect())
        painter.image(
            transform.smoothscale_by(image, side * painter.scale / max(image.size)), place.center, (0.5, 0.5)
        )
    elif item.slot is Slot.CHARM:
        painter.dot(place.center, side * 0.44, palette.DARK_BRASS, palette.BRASS, 1.5)
        painter.icon(Icon.SCALES, place.center, palette.BRIGHT_BRASS, side * 0.58)
    else:
        _paint_guard(painter, item, place, side / 2)


def _paint_guard(painter: Painter, item: Item, place: FRect, radius: float) -> None:
    """A coat or a shield, lit from the left."""

    def at(x: float, y: float) -> tuple[float, float]:
        return place.centerx + x * radius, place.centery + y * radius

    shield = item.slot is Slot.SHIELD
    half, colour = (_BOARD, "#4a86d8") if shield else (_COAT + _SKIRT, _METALS[item.armor])
    shade = palette.mixed(colour, palette.INK, 0.5)
    painter.polygon([at(x, y) for x, y in half], palette.mixed(colour, palette.INK, 0.22))
    painter.polygon([at(-x, y) for x, y in half], colour)
    if item.armor in (Armor.SCALE, Armor.CHAIN):
        step = 0.26 if item.armor is Armor.SCALE else 0.17
        for line in range(int(1.15 / step) + 1):
            across = int(0.7 / step) + 1 - line % 2
            for each in range(across):
                spot = at((each - (across - 1) / 2) * step, line * step - 0.42)
                painter.dot(spot, radius * step * 0.3, shade)
    if not shield:
        painter.line([at(-0.43, 0.3), at(0.43, 0.3)], shade, radius * 0.13)
    if shield or item.magic:
        outline = [*(at(x, y) for x, y in half), *(at(-x, y) for x, y in reversed(half))]
        painter.line(outline, palette.BRASS, max(radius * 0.06, 1))


def picture(item: Item, size: float) -> Node:
    return Painted(lambda painter, place: paint_piece(painter, item, place), size, size)


class GearTile(Button):
    """A piece, with its price if it is for sale. Without a piece it is an empty place."""

    def __init__(
        self,
        label: str,
        item: Item | None,
        on_press: Callable[[], object] | None,
        *,
        selected: bool = False,
        price: int | None = None,
        affordable: bool = True,
    ) -> None:
        super().__init__(label, on_press or tuple, selected=selected)
        self.item, self.price, self.affordable = item, price, affordable
        self.focusable = bool(item and on_press)
        self.passive, self.fills_height = not self.focusable, True

    def content_width(self, painter: Painter) -> Span:
        return Span.exactly(0)  # tiles in a row share it equally

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(24)

    def shows(self) -> object:
        return self.item, self.selected, self.price, self.affordable

    def paint(self, painter: Painter, attention: Attention) -> None:
        rect, item = self.rect, self.item
        if item is None:
            painter.box(rect, palette.WELL, 5)
            painter.text("none", rect.center, 12, palette.FAINT, Typeface.ITALIC, CENTRE)
            return
        ink = self._draw_ground(painter, attention.hovered or attention.focused)
        side, tall = min(rect.height - 10, 46, rect.width * 0.2), rect.height >= 44 and rect.width >= 150
        paint_piece(painter, item, FRect(rect.left + 7, rect.centery - side / 2, side, side))
        left, right = rect.left + side + 14, rect.right - 6
        if self.price is not None:
            colour = palette.BRASS if self.affordable else palette.FAINT
            painter.text(str(self.price), (right - 2, rect.centery), 13, colour, Typeface.BOLD, RIGHT)
            right -= painter.measure(str(self.price), 13, Typeface.BOLD) + 6
        ink, y = palette.BAD if item.faults else ink, rect.centery - 9 * tall
        name, sizes = piece_name(item), (15, 13, 12) if tall else (12, 11, 10)
        fitting = (each for each in sizes if painter.measure(name, each, Typeface.BOLD) < right - left)
        painter.text(name, (left, y), next(fitting, sizes[-1]), ink, Typeface.BOLD, width=right - left)
        if tall:
            words = piece_faults(item) or piece_facts(item, whole=False)
            painter.text(words, (left, y + 19), 12, palette.DIM, width=right - left)
        if attention.focused:
            self.draw_focus(painter)
