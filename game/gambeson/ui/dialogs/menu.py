"""A column of buttons over a battle, a sandbox or a lesson."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.hud.ornament import stitched_rule
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import CENTRE, Painter, Typeface
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App


class Menu(Dialog):
    smallest_view = SNUG_VIEW
    foot_room = 0  # under the buttons

    def __init__(self, app: App, heading: str, title: str) -> None:
        super().__init__(app)
        self._heading, self._title = heading, title
        self.buttons = [Button("Resume", self.dismiss, style=ButtonStyle.PRIMARY)]

    def layout(self) -> None:
        inside = self.centre(380, 162 + self.foot_room + 56 * len(self.buttons))
        for index, button in enumerate(self.buttons):
            button.rect = FRect(inside.left, inside.top + 116 + index * 56, inside.width, 46)
        self.controls.replace(self.buttons)

    def paint(self, painter: Painter) -> None:
        middle, top, width = self.inside.centerx, self.inside.top, self.inside.width
        painter.caps(self._heading, (middle, top + 12), palette.BRASS, CENTRE, size=13)
        painter.text(self._title, (middle, top + 48), 24, face=Typeface.BOLD, align=CENTRE, width=width)
        stitched_rule(painter, (middle, top + 86), width)


class DeedMenu(Menu):
    """Each button closes it, and then does its deed."""

    def __init__(self, app: App, heading: str, title: str, deeds: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(app, heading, title)
        self.buttons += [Button(label, partial(self._do, deed)) for label, deed in deeds.items()]

    def _do(self, deed: Callable[[], object]) -> None:
        self.dismiss()
        deed()
