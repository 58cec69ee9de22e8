"""The menu over a sandbox."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from gambeson.ui import palette
from gambeson.ui.app import App
from gambeson.ui.paint import CENTRE, Face, Painter
from gambeson.ui.scaling import SNUG_VIEW
from gambeson.ui.screens.dialog import Dialog
from gambeson.ui.screens.ornament import stitched_rule
from gambeson.ui.widgets import Button, ButtonStyle


class SandboxMenu(Dialog):
    smallest_view = SNUG_VIEW
    heading = "Sandbox"

    def __init__(self, app: App, title: str, deeds: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(app)
        self._title = title
        self._buttons = [Button("Resume", self.dismiss, style=ButtonStyle.PRIMARY)]
        self._buttons += [Button(label, partial(self._do, deed)) for label, deed in deeds.items()]

    def _do(self, deed: Callable[[], object]) -> None:
        self.dismiss()
        deed()

    def layout(self) -> None:
        inside = self.centre(380, 162 + 56 * len(self._buttons))
        for index, button in enumerate(self._buttons):
            button.rect = FRect(inside.left, inside.top + 116 + index * 56, inside.width, 46)
        self.controls.replace(self._buttons)

    def paint(self, painter: Painter) -> None:
        middle, top, width = self.inside.centerx, self.inside.top, self.inside.width
        painter.caps(self.heading, (middle, top + 12), palette.BRASS, CENTRE, size=13)
        painter.text(self._title, (middle, top + 48), 24, face=Face.BOLD, align=CENTRE, width=width)
        stitched_rule(painter, (middle, top + 86), width)
