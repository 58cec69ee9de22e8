"""Boxes to type in."""

from collections.abc import Callable
from string import digits
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect, Vector2

from gambeson.ui.kit import palette
from gambeson.ui.kit.events import Composition, InputEvent, Press, TypedText, is_left_press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.paint.lettering import LONGEST_LINE
from gambeson.ui.kit.widgets.line_editor import LineEditor
from gambeson.ui.kit.widgets.node import Span
from gambeson.ui.kit.widgets.widget import Attention, Widget

if TYPE_CHECKING:
    from gambeson.ui.kit.window import App

MOST_DIGITS = 18
BLINK = 0.5  # seconds
MARGIN = 12
_LEAVING = (
    *(pygame.K_TAB, pygame.K_ESCAPE, pygame.K_F1),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
)
_FINISHING = (pygame.K_RETURN, pygame.K_KP_ENTER)


class TextEntry(Widget):
    """A line of text."""

    focusable = True
    face, size = Typeface.REGULAR, 15
    longest = LONGEST_LINE
    letters = ""  # if any, the only ones that can be typed

    def __init__(self, app: "App", label: str, placeholder: str = "", tooltip: str = "") -> None:
        super().__init__(label, tooltip=tooltip)
        self.app = app
        self.placeholder = placeholder
        self.faulty = False
        self._text = ""
        self._line: LineEditor | None = None
        self._focused = False
        self._composition = Composition()
        self._scrolled = 0.0
        self._idle = 0.0  # seconds since the last input, which the caret blinks by
        self._word_chosen = False  # by a double click, which a trembling mouse must not undo

    @property
    def text(self) -> str:
        return self._line.text if self._line else self._text

    @text.setter
    def text(self, text: str) -> None:
        if text != self.text:
            self._text, self._line = text, None

    def finish(self) -> bool:
        """Enter was pressed. False leaves the key to the scene."""
        return False

    def _editor(self) -> LineEditor:
        self._line = self._line or LineEditor(self._text, self.longest, self.letters)
        return self._line

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        self._text, self._line = self.text, None
        self._composition, self._scrolled, self._idle = Composition(), 0, 0
        self.app.input.want_text(focused)

    def press(self, pointer: Vector2) -> None:
        self._editor().move(self._place_at(pointer))
        if self._word_chosen:
            self._editor().select_word()

    def drag(self, pointer: Vector2) -> None:
        if not self._word_chosen:
            self._editor().move(self._place_at(pointer), selecting=True)

    def _place_at(self, pointer: Vector2) -> int:
        stops = _caret_stops(self.app.painter.letter_edges(self._editor().text, self.size, self.face))
        along = pointer.x - self.rect.left - MARGIN + self._scrolled
        return min(range(len(stops)), key=lambda place: abs(stops[place] - along))

    def select_all(self) -> None:
        self._editor().select_all()

    def claims(self, event: InputEvent) -> bool:
        return isinstance(event, Press) and (event.writes or event.erases)

    def take(self, event: InputEvent) -> bool:
        match event:
            case TypedText(text):
                self._composition, self._idle = Composition(), 0
                self._editor().type(text)
                return True
            case Composition():
                self._composition, self._idle = event, 0
                return True
            case Press(keystroke=stroke) if stroke is not None:
                self._idle = 0
                return bool(self._composition.text) or self._take_key(stroke)  # the input method's own keys
            case Press(menu_action=Input.CONFIRM, by_pad=True):
                return self.finish()
        if is_left_press(event):
            self._word_chosen, self._idle = is_left_press(event, clicks=2), 0
        return False

    def _take_key(self, stroke: Event) -> bool:
        if stroke.key in _FINISHING:
            return self.finish()
        if stroke.key in _LEAVING or (stroke.key in (pygame.K_LEFT, pygame.K_RIGHT) and not self.text):
            return False
        self._editor().press(stroke)
        return True

    @property
    def _caret_lit(self) -> bool:
        return self._idle % (2 * BLINK) < BLINK

    def update(self, dt: float) -> bool:
        was_lit = self._caret_lit
        self._idle += dt
        return self._focused and was_lit != self._caret_lit

    def content_width(self, painter: Painter) -> Span:
        return Span(220, 90)

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(38)

    def shows(self) -> object:
        return self.text, self.placeholder, self.faulty, self._focused, bool(self._composition.text)

    def draw(self, painter: Painter, attention: Attention) -> None:
        super().draw(painter, attention)
        if self._focused:
            with painter.clipped(self.visible.clip(self.rect.inflate(-MARGIN, 0))):
                self._draw_typing(painter)

    def _draw_typing(self, painter: Painter) -> None:
        line, composed = self._editor(), self._composition.text
        text, caret, marked = line.text, line.caret, line.selection
        if composed:  # it stands in for the selection, which it will replace
            text = text[: marked.start] + composed + text[marked.stop :]
            caret = marked.start + min(max(self._composition.caret, 0), len(composed))
            marked = slice(marked.start, marked.start + len(composed))
        edges = painter.letter_edges(text, self.size, self.face)
        stops = _caret_stops(edges)
        along, room = stops[min(caret, len(edges))], self.rect.width - 2 * MARGIN
        overflow = max(painter.measure(text, self.size, self.face) - room, 0)
        self._scrolled = min(max(self._scrolled, along - room), along, overflow)
        left, middle, half = self.rect.left + MARGIN - self._scrolled, self.rect.centery, self.size * 0.7
        top, height = (middle + half, 1.5) if composed else (middle - half, 2 * half)
        for start, end in map(sorted, edges[marked]):
            mark = painter.pixels((left + start, top, end - start, height))
            painter.fill(mark, palette.BRASS if composed else palette.OLD_BRASS)
        painter.text(text, (left, middle), self.size, palette.TEXT, self.face)
        # It stands just clear of the letter that it follows, on whichever side that is.
        leftwards = caret and edges[min(caret, len(edges)) - 1][0] > along
        bar = FRect(left + along - (1 if leftwards else 0), middle - half, 1, 2 * half)
        if self._caret_lit:
            painter.divider(bar.topleft, bar.height, palette.BRASS, upright=True)
        self.app.input.place_input_method(painter.pixels(bar))

    def paint(self, painter: Painter, attention: Attention) -> None:
        edge = palette.BRASS if self._focused else palette.OLD_BRASS if attention.hovered else palette.EDGE
        painter.box(self.rect, palette.WELL, 5, palette.WOUND_TEXT if self.faulty else edge)
        if not (self._focused and (self.text or self._composition.text)):
            text, ink = (self.text, palette.TEXT) if self.text else (self.placeholder, palette.FAINT)
            start = (self.rect.left + MARGIN, self.rect.centery)
            painter.text(text, start, self.size, ink, self.face, width=self.rect.width - 22)


def _caret_stops(edges: list[tuple[float, float]]) -> list[float]:
    """Where the caret stands before the first letter, and after each."""
    return [edges[0][0] if edges else 0, *(end for _, end in edges)]


class NameEntry(TextEntry):
    longest = 60

    def __init__(self, app: "App", on_enter: Callable[[], object]) -> None:
        super().__init__(app, "Name")
        self.on_enter = on_enter

    def finish(self) -> bool:
        self.on_enter()
        return True


class NumberEntry(TextEntry):
    """A whole number, or nothing."""

    longest, letters = MOST_DIGITS, digits

    @property
    def number(self) -> int | None:
        return int(self.text) if self.text else None

    def finish(self) -> bool:
        self.app.scene.controls.step_focus(1)
        return True


class FormulaEntry(TextEntry):
    """Hands over what was typed on Enter, or when the focus leaves. Esc takes the typing back."""

    face, size = Typeface.MONO, 13

    def __init__(self, app: "App", label: str, on_change: Callable[[str], object]) -> None:
        super().__init__(app, label)
        self.on_change = on_change
        self.accepted = ""

    def show(self, formula: str) -> None:
        self.text = self.accepted = formula

    def finish(self) -> bool:
        if self.text != self.accepted or self.faulty:
            self.on_change(self.text)
        return True

    def set_focus(self, focused: bool) -> None:
        super().set_focus(focused)
        if not focused:
            self.finish()

    def take(self, event: InputEvent) -> bool:
        if event.action is Input.CANCEL and self.text != self.accepted and not self._composition.text:
            self.text = self.accepted
            return self.finish()
        return super().take(event)
