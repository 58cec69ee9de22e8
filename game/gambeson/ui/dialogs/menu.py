"""A column of buttons over a battle, a sandbox or a lesson."""

from collections.abc import Callable, Mapping
from functools import partial

from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.hud.ornament import seam
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import CENTRE, Caps, Node, Paragraph, column, grid, pad
from gambeson.ui.kit.paint import Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.window import App


class Menu(Dialog):
    def __init__(self, app: App, heading: str, title: str) -> None:
        super().__init__(app)
        self._heading, self._title = heading, title
        self.buttons = [Button("Resume", self.dismiss, style=ButtonStyle.PRIMARY)]

    def foot(self) -> Node | None:
        return None

    def layout(self) -> None:
        short = self.app.view.height < 640
        content = column(
            Caps(self._heading, palette.BRASS, CENTRE, size=13),
            Paragraph(self._title, 24, palette.TEXT, Typeface.BOLD, CENTRE),
            pad(seam(), (0, 2, 0, 8)),
            grid(*(button.sized(height=46) for button in self.buttons), columns=2 if short else 1, gap=10),
            self.foot(),
            gap=10,
        )
        self.present(content, 520 if short else 380, close=False)


class DeedMenu(Menu):
    """Each button closes it, and then does its deed."""

    def __init__(self, app: App, heading: str, title: str, deeds: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(app, heading, title)
        self.buttons += [Button(label, partial(self._do, deed)) for label, deed in deeds.items()]

    def _do(self, deed: Callable[[], object]) -> None:
        self.dismiss()
        deed()
