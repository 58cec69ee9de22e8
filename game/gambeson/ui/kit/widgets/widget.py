"""What every widget has."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Surface, Vector2
from pygame.typing import RectLike

from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.sound import Sound
from gambeson.ui.kit.widgets.node import Node


class Attention(NamedTuple):
    """What the player is doing to a widget."""

    pointer: Vector2 | None = None  # where the mouse is, if it is over the widget
    pressed: bool = False
    focused: bool = False

    @property
    def hovered(self) -> bool:
        return self.pointer is not None


class Widget(Node):
    """On its own it is an unseen patch that shows a tooltip and keeps clicks from what lies behind.

    A subclass says what it `shows` and how to `paint` that. The picture is kept until that value, the
    widget's size or the player's attention changes.
    """

    focusable = False
    fills_height = False
    scrolls = False
    backs = False  # whether others are meant to lie on it
    passive = False  # whether the pointer goes through it
    reach: float = 6  # how far beyond its rectangle it paints

    def __init__(self, label: str, rect: RectLike = (0, 0, 0, 0), tooltip: str = "") -> None:
        self.label = label
        self.rect = FRect(rect)
        self.tooltip = tooltip
        self.holder: Widget | None = None  # one that scrolls this widget
        self.cut = ""  # any text that its picture had to shorten, in full
        self._kept_picture = Surface((0, 0))
        self._kept_for: object = None

    def arrange(self, painter: Painter, rect: FRect) -> list["Widget"]:
        self.rect, self.holder = rect, None
        return [self]

    def succeed(self, earlier: "Widget") -> None:
        """A new layout has put it in the place of one with the same label."""

    def take_picture_from(self, earlier: "Widget") -> None:
        """It is painted again only if it shows something else."""
        self._kept_picture, self._kept_for, self.cut = earlier._kept_picture, earlier._kept_for, earlier.cut

    def reveal(self, rect: FRect) -> None:
        """Scrolls something that it holds into view."""

    def come_into_view(self) -> None:
        holder = self.holder
        while holder:
            holder.reveal(self.rect)
            holder = holder.holder

    @property
    def wheel_taker(self) -> "Widget":
        return self.holder or self

    @property
    def opening(self) -> FRect:
        """Where the widgets that it holds can be seen."""
        return self.rect

    @property
    def _window(self) -> FRect | None:
        if self.holder is None:
            return None
        outer = self.holder._window
        return self.holder.opening if outer is None else self.holder.opening.clip(outer)

    @property
    def visible(self) -> FRect:
        window = self._window
        return self.rect if window is None else self.rect.clip(window)

    def lies_under(self, pointer: Vector2) -> bool:
        return not self.passive and self.visible.collidepoint(pointer)

    def parts(self) -> Mapping[str, FRect]:
        """Whatever can be pointed at, by its label."""
        return {self.label: self.rect}

    def tip(self, pointer: Vector2 | None) -> tuple[str, FRect]:
        """The tooltip for this place (None: for the keyboard's focus), and what it is about."""
        return self._with_cut(self.tooltip), self.rect

    def _with_cut(self, tooltip: str) -> str:
        return tooltip if self.cut in tooltip else f"{self.cut}\n{tooltip}".strip()

    def update(self, dt: float) -> bool:
        """True if time alone has changed its look."""
        return False

    def shows(self) -> object:
        """All that `paint` depends on, as a value to compare. It must not be one that is later altered."""
        return None

    def paint(self, painter: Painter, attention: Attention) -> None:
        """Paints at `rect`. Of the pointer it may use only which of its `parts` that is over."""

    def draw(self, painter: Painter, attention: Attention) -> None:
        if type(self).paint is Widget.paint:
            return
        window = self._window
        if window is None:
            self._blit(painter, attention)
        elif window.colliderect(self.rect):
            with painter.clipped(window):
                self._blit(painter, attention)

    def _blit(self, painter: Painter, attention: Attention) -> None:
        area, pointer = self.rect.inflate(2 * self.reach, 2 * self.reach), attention.pointer
        pixels = painter.pixels(area)
        pointed = None if pointer is None else [part.collidepoint(pointer) for part in self.parts().values()]
        wanted = self.shows(), self.rect.size, painter.scale, pointed, attention.pressed, attention.focused
        if wanted != self._kept_for:
            self._kept_picture = Surface(pixels.size, SRCALPHA)
            corner = round(area.left * painter.scale), round(area.top * painter.scale)
            own = Painter(self._kept_picture, painter.scale, corner)
            own.written = []
            self.paint(own, attention)
            self.cut = "" if self.scrolls else "\n".join(each.text for each in own.written if each.cut)
            self._kept_for = wanted
        painter.surface.blit(self._kept_picture, pixels)

    def draw_focus(self, painter: Painter, radius: float = 5) -> None:
        painter.box(self.rect.inflate(7, 7), None, radius + 3, palette.TEXT, 1.5)

    def hover(self, pointer: Vector2) -> None:
        pass

    def press(self, pointer: Vector2) -> None:
        pass

    def drag(self, pointer: Vector2) -> None:
        pass

    def click(self, pointer: Vector2) -> None:
        """The mouse was pressed and let go on the widget."""

    def scroll(self, notches: float) -> None:
        pass

    def act(self, action: Input) -> bool:
        """A key was pressed while the widget had the focus. True if it had a use for it."""
        return False

    def take(self, event: InputEvent) -> bool:
        """First refusal of all input while the widget has the focus, for typing."""
        return False

    def claims(self, event: InputEvent) -> bool:
        """Whether, having the focus, it needs this key even if that is one that works on every screen."""
        return False

    @property
    def sound(self) -> Sound | None:
        """What is heard when it is used."""
        return None

    def set_focus(self, focused: bool) -> None:
        pass
