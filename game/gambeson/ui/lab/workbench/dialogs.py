"""What opens over the workbench: a list of fighters, the rulebook, and naming a file."""

from collections.abc import Callable
from functools import partial

from pygame import Event, FRect

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.sheets import fighter_shelf, roster
from gambeson.files.writing import Draft
from gambeson.ui import palette
from gambeson.ui.app import App
from gambeson.ui.paint import Face, Painter
from gambeson.ui.screens.dialog import Dialog, Notice
from gambeson.ui.screens.fighter_row import paint_fighter_row
from gambeson.ui.screens.rule_picker import RulePicker
from gambeson.ui.widgets import Button, ButtonStyle, Row, ScrollList, Widget
from gambeson.ui.widgets.entry import NameEntry

PROBLEMS_HEIGHT = 76


class SheetList(Dialog):
    def __init__(self, app: App, side: Side, current: str, on_pick: Callable[[str], object]) -> None:
        super().__init__(app)
        self.side, self.on_pick = side, on_pick
        self.sheets, self.problems = fighter_shelf()
        shipped = roster()
        rows = [Row(each, each, "Roster" if each in shipped else "Your fighters") for each in self.sheets]
        rows.sort(key=lambda row: row.value in shipped)
        self.list = ScrollList("Fighters", rows, self._paint_row, self._pick, 50)
        self.list.index = next((index for index, row in enumerate(rows) if row.value == current), 0)

    def _pick(self, source: str) -> None:
        self.dismiss()
        self.on_pick(source)

    def layout(self) -> None:
        inside = self.centre(560, min(self.app.view.height - 48, 860))
        height = inside.height - 36 - PROBLEMS_HEIGHT * bool(self.problems)
        self.list.rect = FRect(inside.left, inside.top + 36, inside.width, height)
        self.list.go_to(self.list.index)
        self.controls.replace([self.list, self.close_button()])

    def paint(self, painter: Painter) -> None:
        left, top, width, _ = self.inside
        painter.text("Start from", (left, top + 8), 22, face=Face.BOLD)
        at = (left, self.list.rect.bottom + 22)
        painter.paragraph("\n".join(self.problems), at, width, 13, palette.WOUND_TEXT, most_lines=4)

    def _paint_row(self, painter: Painter, source: str, row: FRect, current: bool) -> None:
        paint_fighter_row(painter, row, self.sheets[source], self.side)


class OneRulePicker(RulePicker):
    """The bench has one rule for both fighters."""

    def _buttons(self) -> list[Widget]:
        *others, blue, _, both = super()._buttons()
        both.rect = both.rect.union(blue.rect)
        return [*others, both]


class SaveDialog(Dialog):
    closes_on_click = False

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        draft: Callable[[str], Draft],
        on_saved: Callable[[Draft], object],
    ) -> None:
        super().__init__(app)
        self.title, self._draft_for, self.on_saved = title, draft, on_saved
        self.name = NameEntry(app, self._save)
        self.name.text = name
        self.draft: Draft | None = None
        self.error = ""
        self._check()

    def _check(self) -> None:
        try:
            self.draft, self.error = self._draft_for(self.name.text), ""
        except BadInput as error:
            self.draft, self.error = None, str(error) if self.name.text.strip() else "Give it a name."
        self.name.faulty = bool(self.error)

    def layout(self) -> None:
        inside = self.centre(580, 330)
        self.name.place(FRect(inside.left, inside.top + 66, inside.width, 40))
        place = FRect(inside.right - 150, inside.bottom - 44, 150, 44)
        save = Button("Save", self._save, place, style=ButtonStyle.PRIMARY)
        self.controls.replace([self.name, save, Button("Cancel", self.dismiss, place.move(-162, 0))])

    def handle(self, event: Event) -> None:
        before = self.name.text
        super().handle(event)
        if self.name.text != before:
            self._check()

    def _save(self) -> None:
        self._check()
        if self.draft and self.draft.replaces:
            text = f"{self.draft.path.name} already exists. What it says now will be lost."
            deed = ("Replace it", partial(self._replace, self.draft))
            self.app.push(Notice(self.app, "Replace that file?", text, "Keep it", deed))
        elif self.draft:
            self._write(self.draft)

    def _replace(self, draft: Draft) -> None:
        self.app.pop()
        self._write(draft)

    def _write(self, draft: Draft) -> None:
        try:
            draft.write()
        except BadInput as error:
            self.error = str(error)
        else:
            self.dismiss()
            self.on_saved(draft)

    def paint(self, painter: Painter) -> None:
        painter.text(self.title, (self.inside.left, self.inside.top + 8), 22, face=Face.BOLD)
        painter.caps("Name", (self.inside.left, self.inside.top + 52))

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        text, ink = self.error, palette.WOUND_TEXT
        if self.draft and not self.error:
            text = f"On the command line it will be {self.draft.id}.\n{self.draft.path}"
            ink = palette.DIM
        at = (self.inside.left, self.name.rect.bottom + 24)
        painter.paragraph(text, at, self.inside.width, 13, ink, most_lines=5)
