"""The menu over a battle."""

from collections.abc import Callable
from functools import partial

from gambeson.match.autosave import Autosave
from gambeson.match.setup import Setup
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.menu import Menu
from gambeson.ui.dialogs.save_dialog import ask_to_save
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import CENTRE, Node, Text, column
from gambeson.ui.kit.widgets import Button
from gambeson.ui.kit.window import App


class PauseMenu(Menu):
    def __init__(self, app: App, match: Setup, autosave: Autosave | None = None) -> None:
        super().__init__(app, "Paused", match.scenario.title)
        self.match = match
        self._autosave = None if match.binding else autosave
        self._kept = bool(autosave and autosave.secure())
        self._news = "Saved as you play." if self._kept else ""
        back = app.routes.way_back(match)
        self.buttons += [
            *([self._save_button(self._autosave)] if self._autosave else []),
            Button("How to play", lambda: app.push(HowToPlay(app))),
            Button("Settings", lambda: app.push(SettingsMenu(app))),
            *([] if match.binding else [Button("Restart", self._ask_to_restart)]),
            self._leaving(back.label, back.go),
            self._leaving("Quit to title", app.routes.to_title),
        ]

    def _save_button(self, autosave: Autosave) -> Button:
        press = partial(ask_to_save, self.app, autosave, self._tell)
        return Button("Save…", press, key=self.app.keys.label(Input.SAVE))

    def _tell(self, news: str) -> None:
        self._news, self._kept = news, True

    def _ask_to_restart(self) -> None:
        fate = "stays under Saved battles" if self._kept else "will be lost"
        text = f"It will start again, with the same dice. What has been played {fate}."
        deed = "Restart", partial(self.app.routes.to_battle, self.match)
        self.app.push(Notice(self.app, "Restart this battle?", text, "Go back", deed))

    def _leaving(self, label: str, leave: Callable[[], None]) -> Button:
        def press() -> None:
            if self._kept:
                leave()
            else:
                text = "It has not been saved, and will be lost."
                self.app.push(Notice(self.app, "Abandon this battle?", text, "Go back", (label, leave)))

        return Button(label, press)

    def handle(self, event: InputEvent) -> None:
        if self._autosave and event.action is Input.SAVE:
            ask_to_save(self.app, self._autosave, self._tell)
        else:
            super().handle(event)

    def foot(self) -> Node:
        facts = f"Seed {self.match.seed}   ·   {self.app.keys.label(Input.FULL_SCREEN)} for full screen"
        news = Text(lambda: self._news, 13, palette.GOOD, align=CENTRE)
        return column(news, Text(facts, 13, palette.DIM, align=CENTRE), gap=4)
