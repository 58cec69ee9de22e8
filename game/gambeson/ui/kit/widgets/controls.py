"""A scene's widgets: which is under the mouse, which has the focus, and whose tooltip shows."""

from collections.abc import Callable, Iterable
from typing import Protocol

from pygame import FRect, Vector2

from gambeson.ui.kit import palette
from gambeson.ui.kit.events import (
    InputEvent,
    PointerButton,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    WheelTurn,
)
from gambeson.ui.kit.gamepad import PANNING
from gambeson.ui.kit.keys import ARROWS, Input
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.sound import Sound, Sounds
from gambeson.ui.kit.widgets.tooltip import draw_tooltip
from gambeson.ui.kit.widgets.tour import Tour
from gambeson.ui.kit.widgets.widget import Attention, Widget

TOOLTIP_DELAY = 0.4
_TAB_STEPS = {Input.NEXT_CONTROL: 1, Input.PREVIOUS_CONTROL: -1}


class ControlsHost(Protocol):
    """As much of the window as its widgets need."""

    sounds: Sounds
    by_keyboard: bool

    @property
    def view(self) -> FRect: ...

    @property
    def pointer(self) -> Vector2: ...

    def redraw(self) -> None: ...


class Controls:
    """Widgets are listed in focus order, and later ones lie on top."""

    def __init__(self, app: ControlsHost) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.keyboard = True  # off for a scene that has its own use for Tab, Enter and the arrows
        self.browsing = False  # whether a gamepad is moving the focus in such a scene all the same
        self.entrance: Callable[[], Widget | None] = lambda: None  # where it starts, if not at the first
        self.focused: Widget | None = None
        self.tour = Tour(lambda: self.widgets)
        self._pressed: Widget | None = None
        self._resting = False
        self._tip = ("", FRect())
        self._tip_age = 0.0

    def replace(self, widgets: Iterable[Widget]) -> None:
        """Sets the widgets. The focus, and a click that is under way, pass to those of the same label."""
        earlier, self.widgets = {widget.label: widget for widget in self.widgets}, list(widgets)
        for widget in self.widgets:
            widget.succeed(earlier.get(widget.label, widget))
        self.tour.check()
        by_label = {widget.label: widget for widget in self.widgets}
        self._pressed = self._pressed and by_label.get(self._pressed.label)
        first = next((widget for widget in self.widgets if widget.focusable), None)
        self.browsing &= bool(self.focused and self.focused.label in by_label)
        self.focus(by_label.get(self.focused.label, first) if self.focused else first)

    def focus(self, widget: Widget | None) -> None:
        if widget is not self.focused:
            if self.focused:
                self.focused.set_focus(False)
            if widget and widget not in self.widgets:  # the end of typing may have rebuilt them
                widget = next((each for each in self.widgets if each.label == widget.label), widget)
            self.focused = widget
            if widget:
                widget.set_focus(True)
                if self.app.by_keyboard:  # under the mouse nothing may move, or the click would miss
                    widget.come_into_view()

    def rest(self) -> None:
        """Lets go of everything until the next input, because another scene has come on top."""
        self._pressed = None
        self._resting = True

    @property
    def hovered(self) -> Widget | None:
        if self._resting:
            return None
        pointer = self.app.pointer
        near = (widget for widget in reversed(self.widgets) if widget.rect.collidepoint(pointer))
        return next((widget for widget in near if widget.lies_under(pointer)), None)

    def claims(self, event: InputEvent) -> bool:
        return bool(self.keyboard and self.focused and self.focused.claims(event))

    def handle(self, event: InputEvent) -> bool:
        """True if the event was meant for a widget."""
        self._resting = False
        if self.keyboard and self.focused and self.focused.take(event):
            return True
        if isinstance(event, Press):
            action = event.menu_action
            return self.keyboard and action is not None and self._act(action)
        return self._point(event)

    def browse(self, event: InputEvent) -> bool:
        """Lets a gamepad, which has too few buttons for every key, work the widgets around a board.

        A shoulder button takes it from the board to the widgets, and using one takes it back.
        True if the event was spent on that.
        """
        if self.keyboard or event.action in PANNING:
            return False
        action = event.action if isinstance(event, Press) and event.by_pad else None
        if action in _TAB_STEPS and not self.browsing:
            self.start_browsing(backwards=action is Input.PREVIOUS_CONTROL)
            return True
        if not self.browsing:
            return False
        self._resting = False
        self.browsing = action in _TAB_STEPS or action in ARROWS
        if action and (self.browsing or action is Input.CONFIRM):
            self._act(action)
            return True
        return action is Input.CANCEL

    def start_browsing(self, backwards: bool = False) -> None:
        if order := [widget for widget in self.widgets if widget.focusable]:
            self.focus(order[-1] if backwards else self.entrance() or order[0])
            self.browsing, self._resting = True, False
            self.app.redraw()

    def _point(self, event: InputEvent) -> bool:
        hovered, pointer = self.hovered, self.app.pointer
        if isinstance(event, PointerMove):
            if self._pressed:
                self._pressed.drag(pointer)
            elif hovered:
                hovered.hover(pointer)
        elif isinstance(event, WheelTurn):
            if hovered:
                hovered.wheel_taker.scroll(event.notches)
                hovered.hover(pointer)
        elif isinstance(event, PointerDown):
            if hovered and event.button is PointerButton.LEFT:
                self._pressed = hovered
                if hovered.focusable:
                    self.focus(hovered)
                hovered.press(pointer)
        elif isinstance(event, PointerUp) and event.button is PointerButton.LEFT:
            pressed, self._pressed = self._pressed, None
            if pressed and pressed is hovered:
                self._play(pressed.sound)
                pressed.click(pointer)
            return pressed is not None
        else:
            return False
        return hovered is not None

    def _play(self, sound: Sound | None) -> None:
        if sound:
            self.app.sounds.play(sound)

    def _act(self, action: Input) -> bool:
        sound = self.focused.sound if self.focused else None  # using it may change that
        if self.focused and self.focused.act(action):
            self._play(sound)
            return True
        if self.focused and self.focused.holder and self.focused.holder.act(action):
            return True
        if action in _TAB_STEPS:
            self.step_focus(_TAB_STEPS[action])
        elif action in ARROWS:
            if neighbour := self.focused and _towards(self.focused, ARROWS[action], self._order):
                self.focus(neighbour)
            else:
                self.step_focus(sum(ARROWS[action]))
        return action in _TAB_STEPS or action in ARROWS

    @property
    def _order(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.focusable or widget is self.focused]

    def step_focus(self, step: int) -> None:
        order, focused = self._order, self.focused
        if focused and focused in order:
            self.focus(order[(order.index(focused) + step) % len(order)])
        elif order:
            self.focus(order[0])

    @property
    def _keyed(self) -> Widget | None:
        """The focus, while the player is using keys or a gamepad and so needs to see it."""
        steered = self.browsing or (self.keyboard and self.app.by_keyboard)
        return self.focused if steered and not self._resting else None

    def attention(self, widget: Widget) -> Attention:
        hovered = widget is self.hovered and not self._keyed
        return Attention(
            self.app.pointer if hovered else None, widget is self._pressed, widget is self._keyed
        )

    def _wanted_tip(self) -> tuple[str, FRect]:
        if stop := self.tour.stop:
            return stop
        if self._keyed:
            return self._keyed.tip(None)
        hovered = None if self.app.by_keyboard else self.hovered  # a mouse left lying asks for nothing
        return hovered.tip(self.app.pointer) if hovered and not self._pressed else ("", FRect())

    @property
    def tooltip(self) -> str:
        """The tooltip that is showing, if any."""
        return self._tip[0] if self._tip_age >= TOOLTIP_DELAY or self.tour.stop else ""

    def update(self, dt: float) -> None:
        before, wanted = self.tooltip, self._wanted_tip()
        self._tip_age = self._tip_age + dt if wanted == self._tip else 0
        self._tip = wanted
        changed = [widget.update(dt) for widget in self.widgets]
        if self.tooltip != before or any(changed):
            self.app.redraw()

    def draw(self, painter: Painter) -> None:
        attended = self.hovered, self._pressed, self._keyed
        for widget in self.widgets:
            widget.draw(painter, self.attention(widget) if widget in attended else Attention())

    def draw_tooltip(self, painter: Painter) -> None:
        if self.browsing and self._keyed:  # not all of the widgets around a board draw a focus of their own
            self._keyed.draw_focus(painter)
        if self.tour.stop:
            painter.box(self._tip[1].inflate(6, 6), None, 6, palette.TEXT, 1.5)
        if self.tooltip:
            draw_tooltip(painter, *self._tip, self.app.view)


def _towards(start: Widget, direction: tuple[int, int], widgets: Iterable[Widget]) -> Widget | None:
    """The nearest widget that way, by preference one that lines up."""

    def gaps(widget: Widget) -> tuple[float, float]:
        here, there = start.rect, widget.rect
        right, left = there.left - here.right, here.left - there.right
        below, above = there.top - here.bottom, here.top - there.bottom
        if direction[0]:
            return right if direction[0] > 0 else left, max(below, above, 0)
        return below if direction[1] > 0 else above, max(right, left, 0)

    ahead = [widget for widget in widgets if widget is not start and gaps(widget)[0] >= -1]
    return min(ahead, key=lambda widget: gaps(widget)[0] + 4 * gaps(widget)[1], default=None)
