"""What every widget has."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Event, FRect, Vector2
from pygame.typing import RectLike

from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.sound import Sound


class Attention(NamedTuple):
    """What the player is doing to a widget."""

    pointer: Vector2 | None = None  # where the mouse is, if it is over the widget
    pressed: bool = False
    focused: bool = False

    @property
    def hovered(self) -> bool:
        return self.pointer is not None


class Widget:
    """On its own it is an unseen patch that shows a tooltip and keeps clicks from what lies behind."""

    focusable = False

    def __init__(self, label: str, rect: RectLike = (0, 0, 0, 0), tooltip: str = "") -> None:
        self.label = label
        self.rect = FRect(rect)
        self.tooltip = tooltip
        self.holder: Widget | None = None  # one that scrolls this widget, and so draws it

    def lies_under(self, pointer: Vector2) -> bool:
        return self.rect.collidepoint(pointer) and (self.holder is None or self.holder.lies_under(pointer))

    def parts(self) -> Mapping[str, FRect]:
        """Whatever can be pointed at, by its label."""
        return {self.label: self.rect}

    def tip(self, pointer: Vector2 | None) -> tuple[str, FRect]:
        """The tooltip for this place (None: for the keyboard's focus), and what it is about."""
        return self.tooltip, self.rect

    def update(self, dt: float) -> bool:
        """True if time alone has changed its look."""
        return False

    def draw(self, painter: Painter, attention: Attention) -> None:
        pass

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

    def take(self, event: Event) -> bool:
        """First refusal of raw input while the widget has the focus, for typing."""
        return False

    def claims(self, event: Event) -> bool:
        """Whether, having the focus, it needs this key even if that is one that works on every screen."""
        return False

    @property
    def sound(self) -> Sound | None:
        """What is heard when it is used."""
        return None

    def set_focus(self, focused: bool) -> None:
        pass
