"""Asking what a saved battle is to be called."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from gambeson.errors import BadInput
from gambeson.files.saves import SUFFIX, saves_folder
from gambeson.files.writing import LONGEST_STEM
from gambeson.ui import palette
from gambeson.ui.app import App
from gambeson.ui.paint import Face, Painter
from gambeson.ui.saving import shelf
from gambeson.ui.saving.keeper import Autosave
from gambeson.ui.scaling import SNUG_VIEW
from gambeson.ui.screens.dialog import Dialog, Notice
from gambeson.ui.widgets import Button, ButtonStyle
from gambeson.ui.widgets.entry import NameEntry

ADVICE = "A battle with a name stays under Saved battles until you delete it."


def suggested_name(title: str, round_: int) -> str:
    """One that is free, so that the mouse alone can save without replacing anything."""
    base = f"{shelf.as_name(title)[: LONGEST_STEM - 18].strip() or 'Battle'}, round {round_}"
    name, copy = base, 1
    while os.path.lexists(saves_folder() / f"{name}{SUFFIX}"):
        copy += 1
        name = f"{base} ({copy})"
    return name


def ask_to_save(app: App, autosave: Autosave, tell: Callable[[str], object]) -> None:
    battle = autosave.battle
    name = suggested_name(battle.scenario.title, battle.view.progress.round)
    app.push(
        NamingDialog(
            app, "Save this battle", name, autosave.save_as, lambda path: tell(f"Saved as “{path.stem}”")
        )
    )


class NamingDialog(Dialog):
    smallest_view = SNUG_VIEW
    closes_on_click = False

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        write: Callable[[Path], object],
        on_saved: Callable[[Path], object],
        own: Path | None = None,
    ) -> None:
        """`own` is the file that the battle has now, if it is being renamed."""
        super().__init__(app)
        self.title, self._write, self._on_saved = title, write, on_saved
        self.name = NameEntry(app, self._save)
        self.name.text, self.name.longest = name, LONGEST_STEM
        self.error = ""
        self._own = own
        self._untouched = True

    def layout(self) -> None:
        inside = self.centre(580, 296)
        self.name.place(FRect(inside.left, inside.top + 66, inside.width, 40))
        place = FRect(inside.right - 150, inside.bottom - 44, 150, 44)
        save = Button("Save", self._save, place, style=ButtonStyle.PRIMARY)
        self.controls.replace([self.name, save, Button("Cancel", self.dismiss, place.move(-162, 0))])
        if self._untouched:  # so that typing replaces the suggestion
            self.name.take(Event(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL, unicode=""))
            self.name.take(Event(pygame.KEYUP, key=pygame.K_a, mod=0))

    def handle(self, event: Event) -> None:
        before = self.name.text
        super().handle(event)
        if self.name.text != before:
            self.error, self.name.faulty, self._untouched = "", False, False

    def _save(self) -> None:
        try:
            path = shelf.named(self.name.text)
        except BadInput as error:
            self.error, self.name.faulty = str(error), True
            return
        if os.path.lexists(path) and path != self._own:
            text = f"There is already a battle called “{path.stem}”. It will be lost."
            deed = "Replace it", partial(self._replace, path)
            self.app.push(Notice(self.app, "Replace that battle?", text, "Keep it", deed))
        else:
            self._finish(path)

    def _replace(self, path: Path) -> None:
        self.app.pop()
        self._finish(path)

    def _finish(self, path: Path) -> None:
        try:
            self._write(path)
        except BadInput as error:
            self.error = str(error)
        else:
            self.dismiss()
            self._on_saved(path)

    def paint(self, painter: Painter) -> None:
        painter.text(self.title, (self.inside.left, self.inside.top + 8), 22, face=Face.BOLD)
        painter.caps("Name", (self.inside.left, self.inside.top + 52))

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        at = self.inside.left, self.name.rect.bottom + 24
        text, ink = (self.error, palette.WOUND_TEXT) if self.error else (ADVICE, palette.DIM)
        painter.paragraph(text, at, self.inside.width, 13, ink, most_lines=3)
