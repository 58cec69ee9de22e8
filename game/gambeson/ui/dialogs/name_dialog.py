"""Asking for the name of something that is to be written to a file."""

from collections.abc import Callable

from pygame import FRect

from gambeson.errors import BadInput
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.widgets.entry import NameEntry
from gambeson.ui.kit.window import App


class NameDialog(Dialog):
    closes_on_click = False
    height, most_lines = 296, 3

    def __init__(self, app: App, title: str, name: str) -> None:
        super().__init__(app)
        self.title = title
        self.name = NameEntry(app, self.save)
        self.name.text = name
        self.error = ""

    @property
    def advice(self) -> str:
        """What stands under the name while there is no error."""
        raise NotImplementedError

    def renamed(self) -> None:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def ask_to_replace(self, question: str, text: str, go_ahead: Callable[[], object]) -> None:
        def replace() -> None:
            self.app.pop()
            go_ahead()

        self.app.push(Notice(self.app, question, text, "Keep it", ("Replace it", replace)))

    def finish(self, write: Callable[[], object], then: Callable[[], object]) -> None:
        """If the writing fails, the dialog stays open and says why."""
        try:
            write()
        except BadInput as error:
            self.error = str(error)
        else:
            self.dismiss()
            then()

    def layout(self) -> None:
        inside = self.centre(580, self.height)
        self.name.place(FRect(inside.left, inside.top + 66, inside.width, 40))
        place = FRect(inside.right - 150, inside.bottom - 44, 150, 44)
        save = Button("Save", self.save, place, style=ButtonStyle.PRIMARY)
        self.controls.replace([self.name, save, Button("Cancel", self.dismiss, place.move(-162, 0))])

    def handle(self, event: InputEvent) -> None:
        before = self.name.text
        super().handle(event)
        if self.name.text != before:
            self.renamed()

    def paint(self, painter: Painter) -> None:
        painter.text(self.title, (self.inside.left, self.inside.top + 8), 22, face=Typeface.BOLD)
        painter.caps("Name", (self.inside.left, self.inside.top + 52))

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        at = self.inside.left, self.name.rect.bottom + 24
        text, ink = (self.error, palette.WOUND_TEXT) if self.error else (self.advice, palette.DIM)
        painter.paragraph(text, at, self.inside.width, 13, ink, most_lines=self.most_lines)
