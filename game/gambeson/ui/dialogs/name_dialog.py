"""Asking for the name of something that is to be written to a file."""

from collections.abc import Callable

from gambeson.errors import BadInput
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.layout import Caps, Paragraph, column, row, scroll, space
from gambeson.ui.kit.widgets import Button, ButtonStyle
from gambeson.ui.kit.widgets.entry import NameEntry
from gambeson.ui.kit.window import App


class NameDialog(Dialog):
    closes_on_click = False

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
            self.layout()
        else:
            self.dismiss()
            then()

    def layout(self) -> None:
        text, ink = (self.error, palette.WOUND_TEXT) if self.error else (self.advice, palette.DIM)
        save = Button("Save", self.save, style=ButtonStyle.PRIMARY).sized(150, 44)
        content = column(
            self.heading(self.title),
            Caps("Name"),
            self.name,
            scroll("Advice", Paragraph(text, 13, ink)).grow(),
            row(space(), Button("Cancel", self.dismiss).sized(150, 44), save, gap=12),
        )
        self.present(content, 580, 290, close=False)

    def handle(self, event: InputEvent) -> None:
        before, error = self.name.text, self.error
        super().handle(event)
        if self.name.text != before:
            self.renamed()
        if (self.name.text, self.error) != (before, error) and self in self.app.scenes:
            self.layout()
