"""Choosing the faces that the next dice show."""

from functools import partial
from string import digits

from gambeson.battle.edits import LoadDice
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, Press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Paragraph, Text, column, grid, row, scroll
from gambeson.ui.kit.paint import RIGHT, Typeface
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, Toggle
from gambeson.ui.kit.widgets.entry import TextEntry
from gambeson.ui.kit.window import App
from gambeson.ui.screens.sandbox.arranger import Arranger

PAGE, ABREAST, HIGHEST = 20, 10, 100
ADVICE = (
    "Each die thrown takes the next face, whoever throws it; advantage takes two. A die that does not go "
    "that high shows its highest, and the log says so. After the last face the dice are fair again."
)


class _Faces(TextEntry):
    letters = f"{digits}, "


class DiceDialog(Dialog):
    def __init__(self, app: App, arranger: Arranger) -> None:
        super().__init__(app)
        self._arranger = arranger
        self._first = 1
        self.entry = _Faces(app, "Faces", placeholder="Type faces, such as 20 6, or choose them below")
        self.entry.text = " ".join(map(str, arranger.director.battle.loaded))
        self._load = Button("Load the dice", self._finish, style=ButtonStyle.PRIMARY)

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(int(word) for word in self.entry.text.replace(",", " ").split() if word.isdecimal())

    def layout(self) -> None:
        pages = [Option(first, f"{first} to {first + PAGE - 1}") for first in range(1, HIGHEST, PAGE)]
        faces = (
            Button(str(face), partial(self._add, face)) for face in range(self._first, self._first + PAGE)
        )
        picking = Toggle(
            "Pick each result", self._arranger.picking, partial(setattr, self._arranger, "picking")
        )
        about = Text(
            "An attack first lists every way that it can go, and loads the dice for you.", 13, palette.DIM
        )
        choices = scroll(
            "Dice",
            Paragraph(ADVICE),
            self.entry,
            ChoiceRow("Range", pages, self._first, self._turn_to),
            grid(*faces, least=40, columns=ABREAST, gap=6),
            row(column(Text(picking.label, 15, face=Typeface.BOLD), about, gap=0).grow(), picking),
            gap=12,
        )
        foot = row(
            Button("Clear", partial(self._show, ())),
            Button("Drop the last", lambda: self._show(self.faces[:-1])),
            Text(lambda: self._load.refusal, 13, palette.BAD, align=RIGHT).grow(),
            self._load,
        )
        self.present(column(self.heading("The next dice"), choices.grow(), foot, gap=12), 640)

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.layout()

    def _add(self, face: int) -> None:
        self._show((*self.faces, face))

    def _show(self, faces: tuple[int, ...]) -> None:
        self.entry.text = " ".join(map(str, faces))

    def handle(self, event: InputEvent) -> None:
        entered = isinstance(event, Press) and event.menu_action is Input.CONFIRM and not event.writes
        if entered and self.controls.focused is self.entry:
            self._finish()
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        self.entry.faulty = 0 in self.faces
        self._load.refusal = "No die shows 0." if self.entry.faulty else ""

    def _finish(self) -> None:
        if 0 not in (faces := self.faces):
            self.dismiss()
            if faces != self._arranger.director.battle.loaded:
                self._arranger.edit(LoadDice(faces))
