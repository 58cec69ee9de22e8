"""Choosing the faces that the next dice show."""

from functools import partial
from string import digits

from pygame import FRect

from gambeson.battle.edits import LoadDice
from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, Press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.widgets import Button, ButtonStyle, ChoiceRow, Option, Toggle, Widget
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
    smallest_view = SNUG_VIEW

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
        inside = self.centre(640, 500)
        left, top, width = inside.left, inside.top, inside.width
        self.entry.place(FRect(left, top + 126, width, 42))
        pages = [Option(first, f"{first} to {first + PAGE - 1}") for first in range(1, HIGHEST, PAGE)]
        widgets: list[Widget] = [
            self.entry,
            ChoiceRow("Range", pages, self._first, self._turn_to, (left, top + 184, width, 36)),
        ]
        stride = (width + 6) / ABREAST
        for index, face in enumerate(range(self._first, self._first + PAGE)):
            place = (left + index % ABREAST * stride, top + 230 + index // ABREAST * 48, stride - 6, 42)
            widgets.append(Button(str(face), partial(self._add, face), place))
        picking = Toggle(
            "Pick each result", self._arranger.picking, partial(setattr, self._arranger, "picking")
        )
        picking.rect = FRect(inside.right - 72, top + 344, 72, 30)
        self._load.rect = FRect(inside.right - 180, inside.bottom - 44, 180, 44)
        clear = Button("Clear", partial(self._show, ()), (left, inside.bottom - 44, 110, 44))
        back = Button(
            "Drop the last", lambda: self._show(self.faces[:-1]), (left + 120, inside.bottom - 44, 150, 44)
        )
        self.controls.replace([*widgets, picking, clear, back, self._load, self.close_button()])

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

    def paint(self, painter: Painter) -> None:
        left, top, width = self.inside.left, self.inside.top, self.inside.width
        painter.text("The next dice", (left, top + 12), 22, face=Typeface.BOLD)
        painter.paragraph(ADVICE, (left, top + 52), width, 14)
        painter.text("Pick each result", (left, top + 349), 15, face=Typeface.BOLD)
        words = "An attack first lists every way that it can go, and loads the dice for you."
        painter.text(words, (left, top + 370), 13, palette.DIM)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.entry.faulty:
            painter.pill(
                self._load.refusal, (self.entry.rect.right - 70, self.entry.rect.centery), palette.BAD, 12
            )
