"""A line being typed: its caret, its selection and the clipboard. It draws nothing."""

import re
from contextlib import suppress
from unicodedata import category

import pygame
from pygame import Event

from gambeson.ui.kit.paint.direction import reads_right_to_left
from gambeson.ui.kit.paint.lettering import JOINERS, printable

_UNSEEN = re.compile("[\u034f\ufe00-\ufe0f]")  # as well as Unicode's format characters


class LineEditor:
    """The selection lies between `anchor` and `caret`, which count letters in the order typed."""

    def __init__(self, text: str, longest: int, letters: str = "") -> None:
        self.text = _visible(text)
        self.anchor = self.caret = len(self.text)
        self._longest, self._letters = longest, letters

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def move(self, to: int, selecting: bool = False) -> None:
        self.caret = min(max(to, 0), len(self.text))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        for word in re.finditer(r"\S+", self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()

    def type(self, text: str) -> None:
        for letter in text:
            self._insert(letter)

    def press(self, stroke: Event) -> None:
        shift = bool(stroke.mod & pygame.KMOD_SHIFT)
        # Windows sends AltGr as Ctrl and Alt.
        command = stroke.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not stroke.mod & pygame.KMOD_ALT
        selected = self.text[self.selection]
        match stroke.key:
            case pygame.K_HOME | pygame.K_END:
                self.move(0 if stroke.key == pygame.K_HOME else len(self.text), shift)
            case pygame.K_LEFT | pygame.K_RIGHT:
                onward = (stroke.key == pygame.K_RIGHT) != reads_right_to_left(self.text)
                if command:
                    self.move(len(self.text) if onward else 0, shift)
                elif selected and not shift:
                    self.move(self.selection.stop if onward else self.selection.start)
                else:
                    self.move(self.caret + (1 if onward else -1), shift)
            case pygame.K_BACKSPACE | pygame.K_DELETE:
                if not selected:
                    self.move(self.caret + (1 if stroke.key == pygame.K_DELETE else -1), selecting=True)
                self._replace_selection("")
            case pygame.K_a if command:
                self.select_all()
            case pygame.K_c | pygame.K_x if command and selected:
                with suppress(pygame.error):  # another program may be holding the clipboard
                    pygame.scrap.put_text(selected)
                    if stroke.key == pygame.K_x:
                        self._replace_selection("")
            case pygame.K_v if command:
                with suppress(pygame.error, UnicodeDecodeError):  # it holds whatever others put there
                    self._insert(pygame.scrap.get_text().strip())

    def _insert(self, text: str) -> None:
        """All of it, or nothing if it is too long or has a letter that is not allowed."""
        text = _visible(text, after=self.text[: self.selection.start])
        room = self._longest - len(self.text) + len(self.text[self.selection])
        if 0 < len(text) <= room and (not self._letters or set(text) <= set(self._letters)):
            self._replace_selection(text)

    def _replace_selection(self, text: str) -> None:
        selection = self.selection
        self.text = self.text[: selection.start] + text + self.text[selection.stop :]
        self.move(selection.start + len(text))


def _visible(text: str, after: str = "") -> str:
    """Without what cannot be seen, but for the joiners that Persian and Indian words are spelt with."""
    kept = ""
    for letter in _UNSEEN.sub("", printable(text)):
        if category(letter) != "Cf" or (letter in JOINERS and not (kept or after)[-1:].isascii()):
            kept += letter
    return kept
