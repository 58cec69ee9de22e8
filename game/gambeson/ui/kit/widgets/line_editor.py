"""pygame_gui's line of text, kept from the characters that make it raise."""

from contextlib import suppress

import pygame
from pygame import Event, Rect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from gambeson.ui.kit.paint.lettering import printable


class LineEditor(UITextEntryLine):
    """It measures any part of its text by drawing it, and SDL refuses to draw what has no width."""

    def __init__(self, area: Rect, manager: UIManager, text: str) -> None:
        super().__init__(area, manager)
        self.set_text(self._drawable(text))

    def process_event(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            event = Event(event.type, text=self._drawable(event.text))
        return super().process_event(event)

    def _do_paste(self) -> None:
        pasted = ""
        with suppress(pygame.error, UnicodeDecodeError):  # the clipboard holds whatever others put there
            pasted = self._drawable(pygame.scrap.get_text().strip())
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        text = self.text[:start] + pasted + self.text[end:]
        if pasted and self.validate_text_string(text) and len(text) <= (self.length_limit or len(text)):
            self.select_range = [0, 0]
            self.set_text(text)
            self.edit_position, self.cursor_has_moved_recently = start + len(pasted), True

    def _drawable(self, text: str) -> str:
        return "".join(filter(self._has_width, printable(text)))

    def _has_width(self, letter: str) -> bool:
        try:
            return bool(self.font and self.font.get_rect(letter).width)
        except pygame.error:
            return False
