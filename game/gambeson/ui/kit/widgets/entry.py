"""Typing, which pygame_gui does: the caret, selection and the clipboard."""

import json
from collections.abc import Callable
from string import digits
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, FRect, Vector2
from pygame_gui import UIManager

from gambeson.shipped import ASSETS
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerButton, PointerUp, Press, TypedText
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.paint.lettering import LONGEST_LINE, font_folder
from gambeson.ui.kit.widgets.line_editor import LineEditor
from gambeson.ui.kit.widgets.node import Span
from gambeson.ui.kit.widgets.widget import Attention, Widget

if TYPE_CHECKING:
    from gambeson.ui.kit.window import App

MOST_DIGITS = 18
_LEAVING = (
    *(pygame.K_TAB, pygame.K_ESCAPE, pygame.K_F1),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
)
_FINISHING = (pygame.K_RETURN, pygame.K_KP_ENTER)


def themed_manager(app: "App", mono_size: int | None = None) -> UIManager:
    """A pygame_gui manager in the game's look. It knows no scale, so its fonts are sized here."""
    theme: dict[str, Any] = json.loads((ASSETS / "theme.json").read_text(encoding="utf-8"))
    for block in theme.values():
        if "font" in block:
            if mono_size:
                block["font"] = {
                    "name": "mono",
                    "size": mono_size,
                    "regular_path": str(font_folder() / Typeface.MONO),
                }
            block["font"]["size"] = str(round(int(block["font"]["size"]) * app.scale))
    pygame.font.init()
    return UIManager(app.size, theme, enable_live_theme_updates=False)


class TextEntry(Widget):
    """A line of text. Its editor exists only while it has the focus, so a form can hold many."""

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

    @property
    def text(self) -> str:
        return self._line.get_text() if self._line else self._text

    @text.setter
    def text(self, text: str) -> None:
        if text != self.text:
            self._text, self._line = text, None

    def finish(self) -> bool:
        """Enter was pressed. False leaves the key to the scene."""
        return False

    def place(self, rect: FRect) -> None:
        self.rect = rect

    def _editor(self) -> LineEditor:
        area = self.app.painter.pixels(self.rect.inflate(-16, -8))
        if self._line is None or self._line.rect != area:
            manager = themed_manager(self.app, self.size if self.face is Typeface.MONO else None)
            self._line = LineEditor(area, manager, self.text)
            self._line.set_text_length_limit(self.longest)
            if self.letters:
                self._line.set_allowed_characters(list(self.letters))
            manager.set_focus_set(self._line)
            self._line.process_event(Event(pygame.KEYDOWN, key=pygame.K_END, mod=0, unicode=""))
            manager.update(0)
        return self._line

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        self._text, self._line = self.text, None
        self.app.input.want_text(focused)

    def press(self, pointer: Vector2) -> None:
        self._point(pygame.MOUSEBUTTONDOWN)

    def click(self, pointer: Vector2) -> None:
        self._point(pygame.MOUSEBUTTONUP)

    def _point(self, kind: int) -> None:
        line = self._editor()
        within = pygame.Rect(self.app.mouse, (1, 1)).clamp(line.rect).topleft
        line.process_event(Event(kind, pos=within, button=pygame.BUTTON_LEFT))

    def select_all(self) -> None:
        self._editor().process_event(Event(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL, unicode=""))

    def claims(self, event: InputEvent) -> bool:
        return isinstance(event, Press) and (event.writes or event.erases)

    def take(self, event: InputEvent) -> bool:
        match event:
            case TypedText(text):
                self._editor().process_event(Event(pygame.TEXTINPUT, text=text))
                return True
            case Press(keystroke=stroke) if stroke is not None:
                return self._take_key(stroke)
            case Press(menu_action=Input.CONFIRM, by_pad=True):
                return self.finish()
            case PointerUp(pos, PointerButton.LEFT) if self._editor().selection_in_progress:
                self._editor().process_event(Event(pygame.MOUSEBUTTONUP, pos=pos, button=pygame.BUTTON_LEFT))
        return False

    def _take_key(self, stroke: Event) -> bool:
        if stroke.key in _FINISHING:
            return self.finish()
        if stroke.key in _LEAVING or (stroke.key in (pygame.K_LEFT, pygame.K_RIGHT) and not self.text):
            return False
        self._editor().process_event(stroke)
        return True

    def update(self, dt: float) -> bool:
        if self._line is None:
            return False
        caret = self._line.cursor_on
        self._line.ui_manager.update(dt)
        self._line.ui_manager.update(0)  # it shows a change one update late, and no other frame may be drawn
        return caret != self._line.cursor_on

    def content_width(self, painter: Painter) -> Span:
        return Span(220, 90)

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(38)

    def shows(self) -> object:
        return self.text, self.placeholder, self.faulty, self._focused

    def draw(self, painter: Painter, attention: Attention) -> None:
        super().draw(painter, attention)
        if self._focused:  # pygame_gui keeps the picture of what is being typed
            with painter.clipped(self.visible):
                self._editor().ui_manager.draw_ui(painter.surface)

    def paint(self, painter: Painter, attention: Attention) -> None:
        edge = palette.BRASS if self._focused else palette.OLD_BRASS if attention.hovered else palette.EDGE
        painter.box(self.rect, palette.WELL, 5, palette.WOUND_TEXT if self.faulty else edge)
        if not (self._focused and self.text):
            text, ink = (self.text, palette.TEXT) if self.text else (self.placeholder, palette.FAINT)
            start = (self.rect.left + 12, self.rect.centery)
            painter.text(text, start, self.size, ink, self.face, width=self.rect.width - 22)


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
        if event.action is Input.CANCEL and self.text != self.accepted:
            self.text = self.accepted
            return self.finish()
        return super().take(event)
