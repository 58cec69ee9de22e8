"""Buttons."""

from collections.abc import Callable
from enum import Enum, auto

from pygame import FRect, Vector2
from pygame.typing import RectLike

from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, RIGHT, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour, faded
from gambeson.ui.kit.sound import Sound
from gambeson.ui.kit.widgets.choices import CHANGED
from gambeson.ui.kit.widgets.node import Span
from gambeson.ui.kit.widgets.widget import Attention, Widget

LONGEST_CAP = 8  # letters; a tile names a longer key in its tooltip instead
RADIUS = 5


class ButtonStyle(Enum):
    PLAIN = auto()
    PRIMARY = auto()  # the one thing a screen is for, in solid brass
    TILE = auto()  # an icon above its label, as in the action bar
    ICON = auto()  # the icon alone; the label becomes the tooltip


HEIGHTS = {ButtonStyle.PLAIN: 40, ButtonStyle.PRIMARY: 40, ButtonStyle.TILE: 64, ButtonStyle.ICON: 36}


class Button(Widget):
    focusable = True
    reach = 13  # a primary button glows

    def __init__(
        self,
        label: str,
        on_press: Callable[[], object],
        rect: RectLike = (0, 0, 0, 0),
        *,
        style: ButtonStyle = ButtonStyle.PLAIN,
        icon: Icon | None = None,
        key: str = "",
        selected: bool = False,
        refusal: str = "",
        tooltip: str = "",
    ) -> None:
        """`key` is only printed. A `refusal` disables the button, and its tooltip says why."""
        super().__init__(label, rect, tooltip)
        self.on_press = on_press
        self.style = style
        self.fills_width = style is not ButtonStyle.ICON
        self.icon = icon
        self.key = key
        self.selected = selected
        self.refusal = refusal
        self.marked = False  # it leads to settings that have been changed
        self.count = 0  # of things still waiting, shown on a tile

    def tip(self, pointer: Vector2 | None) -> tuple[str, FRect]:
        words = self.tooltip
        if self.style is ButtonStyle.ICON or (self.style is ButtonStyle.TILE and len(self.key) > LONGEST_CAP):
            words = (words or self.label) + (f"  ({self.key})" if self.key else "")
        return self._with_cut(self.refusal or words), self.rect

    @property
    def sound(self) -> Sound:
        return Sound.REFUSE if self.refusal else Sound.CLICK

    def click(self, pointer: Vector2) -> None:
        self.act(Input.CONFIRM)

    def act(self, action: Input) -> bool:
        if action is Input.CONFIRM and not self.refusal:
            self.on_press()
        return action is Input.CONFIRM

    def content_width(self, painter: Painter) -> Span:
        if self.style is ButtonStyle.ICON:
            return Span.exactly(self.given_height or HEIGHTS[self.style])
        if self.style is ButtonStyle.TILE:
            least = max(painter.measure(self.label, 13, Typeface.BOLD) + 6, 44)
            return Span(max(least + 8, 72), least)
        size, icon_room, key_room = self._row_sizes(painter, self.given_height or HEIGHTS[self.style])
        least = (
            painter.measure(self.label, size, Typeface.BOLD) + 18 + icon_room + key_room + 24 * self.marked
        )
        return Span(least + 22, least)

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(HEIGHTS[self.style])

    def shows(self) -> object:
        return (
            self.label,
            self.style,
            self.icon,
            self.key,
            self.selected,
            self.refusal,
            self.marked,
            self.count,
        )

    def paint(self, painter: Painter, attention: Attention) -> None:
        lit = (attention.hovered or attention.focused) and not self.refusal
        ink = self._draw_ground(painter, lit)
        face = self.rect.move(0, 1 if attention.pressed and lit else 0)
        if self.style is ButtonStyle.TILE:
            self._draw_tile(painter, face, ink)
        elif self.style is ButtonStyle.ICON and self.icon:
            painter.icon(self.icon, face.center, ink, min(face.size) * 0.56)
        else:
            self._draw_row(painter, face, ink)
        if self.marked:
            painter.dot((face.right - 14, face.centery), 4, CHANGED)
        if attention.focused:
            self.draw_focus(painter)

    def _draw_ground(self, painter: Painter, lit: bool) -> Colour:
        """Returns the colour that reads well on it."""
        framed = self.style in (ButtonStyle.PLAIN, ButtonStyle.PRIMARY)
        if self.refusal:
            if framed:
                painter.box(self.rect, palette.PANEL, RADIUS, palette.LINE)
            return palette.FAINT
        if self.style is ButtonStyle.PRIMARY:
            painter.glow(self.rect, faded(palette.BRASS, 0.34 if lit else 0.16), 12)
            top, bottom = ("#ffe6ab", palette.BRASS) if lit else ("#eecd85", "#cfa653")
            painter.gradient(self.rect, top, bottom, RADIUS)
            painter.box(self.rect, None, RADIUS, palette.BRIGHT_BRASS)
            return palette.INK
        if self.selected:
            fill = palette.mixed(palette.PANEL, palette.BRASS, 0.24 if lit else 0.16)
            painter.box(self.rect, fill, RADIUS, palette.BRASS, 1.5)
            return palette.BRASS
        if lit:
            painter.box(self.rect, palette.HOVERED, RADIUS, palette.OLD_BRASS)
            return palette.BRIGHT_BRASS
        if framed:
            painter.box(self.rect, palette.RAISED, RADIUS, palette.EDGE)
        return palette.TEXT if self.style is not ButtonStyle.ICON else palette.SOFT

    def _draw_tile(self, painter: Painter, face: FRect, ink: Colour) -> None:
        if self.icon:
            icon_ink = palette.SOFT if ink == palette.TEXT else ink
            painter.icon(self.icon, (face.centerx, face.centery - 8), icon_ink)
        weight = Typeface.BOLD if self.selected else Typeface.REGULAR
        painter.text(
            self.label, (face.centerx, face.centery + 17), 13, ink, weight, CENTRE, width=face.width - 4
        )
        if self.count:
            spot = face.left + 13, face.top + 12
            painter.dot(spot, 9, palette.BRASS)
            painter.text(str(self.count), spot, 12, palette.INK, Typeface.BOLD, CENTRE)
        key_ink = palette.DIM if ink == palette.TEXT else ink
        if len(self.key) == 1:
            painter.key_cap(self.key, (face.right - 3.5, face.top + 12), key_ink, RIGHT)
        elif 1 < len(self.key) <= LONGEST_CAP:  # on the tile's edge, where it does not hide the icon
            painter.key_cap(self.key, (face.right - 3.5, face.top), key_ink, RIGHT)

    def _row_sizes(self, painter: Painter, height: float) -> tuple[float, float, float]:
        """Of the text, and of the room for the icon and for the key."""
        size = 18 if height >= 52 else 16 if height >= 42 else 14
        return size, size + 12 if self.icon else 0, painter.key_cap_width(self.key) + 10 if self.key else 0

    def _draw_row(self, painter: Painter, face: FRect, ink: Colour) -> None:
        size, icon_room, key_room = self._row_sizes(painter, self.rect.height)
        text_room = min(
            painter.measure(self.label, size, Typeface.BOLD), face.width - 16 - icon_room - key_room
        )
        left = face.centerx - (icon_room + text_room + key_room) / 2
        if self.icon:
            painter.icon(self.icon, (left + size / 2 + 1, face.centery), ink, size + 2)
        right = painter.text(
            self.label, (left + icon_room, face.centery), size, ink, Typeface.BOLD, width=text_room
        )
        if self.key:
            painter.key_cap(self.key, (right + 10, face.centery), align=0)
