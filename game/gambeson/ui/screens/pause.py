"""The menu over a battle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.ui import palette
from gambeson.ui.app import SNUG_VIEW, App
from gambeson.ui.keys import Action
from gambeson.ui.match import Match
from gambeson.ui.paint import CENTRE, Face, Painter
from gambeson.ui.screens import routes
from gambeson.ui.screens.dialog import Dialog, Notice
from gambeson.ui.screens.how_to_play import HowToPlay
from gambeson.ui.screens.ornament import stitched_rule
from gambeson.ui.screens.settings import SettingsMenu
from gambeson.ui.widgets import Button, ButtonStyle


class PauseMenu(Dialog):
    smallest_view = SNUG_VIEW

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        back = routes.way_back(app, match)
        self.buttons = [
            Button("Resume", self.dismiss, style=ButtonStyle.PRIMARY),
            Button("How to play", lambda: app.push(HowToPlay(app))),
            Button("Settings", lambda: app.push(SettingsMenu(app))),
            self._leaving(
                "Restart", "will start again, with the same dice", partial(routes.to_battle, app, match)
            ),
            self._leaving(back.label, "will be lost", back.go),
            self._leaving("Quit to title", "will be lost", partial(routes.to_title, app)),
        ]

    def _leaving(self, label: str, fate: str, leave: Callable[[], None]) -> Button:
        def ask() -> None:
            text = f"It {fate}."
            self.app.push(Notice(self.app, "Abandon this battle?", text, "Go back", (label, leave)))

        return Button(label, ask)

    def layout(self) -> None:
        inside = self.centre(380, 532)
        for index, button in enumerate(self.buttons):
            button.rect = FRect(inside.left, inside.top + 116 + index * 56, inside.width, 46)
        self.controls.replace(self.buttons)

    def paint(self, painter: Painter) -> None:
        middle, top, width = self.inside.centerx, self.inside.top, self.inside.width
        painter.caps("Paused", (middle, top + 12), palette.BRASS, CENTRE, size=13)
        painter.text(
            self.match.scenario.title, (middle, top + 48), 24, face=Face.BOLD, align=CENTRE, width=width
        )
        stitched_rule(painter, (middle, top + 86), width)
        foot = f"Seed {self.match.seed}   ·   {self.app.keys.label(Action.FULL_SCREEN)} for full screen"
        painter.text(foot, (middle, self.inside.bottom - 6), 13, palette.DIM, align=CENTRE, width=width)
