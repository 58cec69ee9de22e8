"""Typing, which pygame_gui does: the caret, selection and the clipboard."""

import json
from string import digits
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, FRect, Vector2
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from gambeson.shipped import ASSETS
from gambeson.ui import palette
from gambeson.ui.paint import Painter
from gambeson.ui.widgets.widget import Attention, Widget

if TYPE_CHECKING:
    from gambeson.ui.app import App

MOST_DIGITS = 18
_LEAVING = (pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN, pygame.K_F1)
_FINISHING = (pygame.K_RETURN, pygame.K_KP_ENTER)


def themed_manager(app: "App") -> UIManager:
    """A pygame_gui manager in the game's look. It knows no scale, so its fonts are sized here."""
    theme: dict[str, Any] = json.loads((ASSETS / "theme.json").read_text(encoding="utf-8"))
    for block in theme.values():
        if "font" in block:
            block["font"]["size"] = str(round(int(block["font"]["size"]) * app.scale))
    return UIManager(app.size, theme, enable_live_theme_updates=False)


class NumberEntry(Widget):
    """A whole number, or nothing."""

    focusable = True

    def __init__(self, app: "App", label: str, placeholder: str = "", tooltip: str = "") -> None:
        super().__init__(label, tooltip=tooltip)
        self.app = app
        self.placeholder = placeholder
        self._line: UITextEntryLine | None = None
        self._focused = False

    @property
    def number(self) -> int | None:
        return int(self._line.get_text()) if self._line and self._line.get_text() else None

    def place(self, rect: FRect) -> None:
        self.rect = rect
        area = self.app.painter.pixels(rect.inflate(-16, -8))
        if self._line and self._line.rect == area:
            return
        text = self._line.get_text() if self._line else ""
        self._line = UITextEntryLine(area, themed_manager(self.app), initial_text=text)
        self._line.set_allowed_characters(list(digits))
        self._line.set_text_length_limit(MOST_DIGITS)
        self.set_focus(self._focused)

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        if self._line and focused:
            self._line.ui_manager.set_focus_set(self._line)
            pygame.key.start_text_input()
        elif self._line:
            self._line.ui_manager.set_focus_set(None)
            pygame.key.stop_text_input()

    def press(self, pointer: Vector2) -> None:
        self._point(pygame.MOUSEBUTTONDOWN)

    def click(self, pointer: Vector2) -> None:
        self._point(pygame.MOUSEBUTTONUP)

    def _point(self, kind: int) -> None:
        if self._line:
            within = pygame.Rect(self.app.mouse, (1, 1)).clamp(self._line.rect).topleft
            self._line.process_event(Event(kind, pos=within, button=pygame.BUTTON_LEFT))

    def take(self, event: Event) -> bool:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key in _FINISHING:
            self.app.scene.controls.step_focus(1)
            return True
        if key in (pygame.K_LEFT, pygame.K_RIGHT) and self.number is None:
            return False
        typing = event.type == pygame.TEXTINPUT or (key is not None and key not in _LEAVING)
        if self._line and (
            typing or (event.type == pygame.MOUSEBUTTONUP and self._line.selection_in_progress)
        ):
            self._line.process_event(event)
        return typing

    def update(self, dt: float) -> bool:
        if self._line is None:
            return False
        caret = self._line.cursor_on
        self._line.ui_manager.update(dt)
        return self._focused and caret != self._line.cursor_on

    def draw(self, painter: Painter, attention: Attention) -> None:
        edge = palette.BRASS if self._focused else palette.OLD_BRASS if attention.hovered else palette.EDGE
        painter.box(self.rect, palette.WELL, 5, edge)
        if self._line:
            self._line.ui_manager.draw_ui(painter.surface)
        if self.number is None and not self._focused:
            painter.text(self.placeholder, (self.rect.left + 12, self.rect.centery), 15, palette.FAINT)
