"""What opens over the workbench: a list of fighters, the rulebook, and naming a file."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.sheets import fighter_shelf
from gambeson.files.writing import Draft
from gambeson.ui.dialogs.list_dialog import ListDialog
from gambeson.ui.dialogs.name_dialog import NameDialog
from gambeson.ui.dialogs.rule_picker import RulePicker
from gambeson.ui.hud.fighter_row import paint_fighter_row, shelf_rows
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.kit.window import App

PROBLEMS_HEIGHT = 76


class SheetList(ListDialog[str]):
    title, row_height = "Start from", 50
    title_at, list_at = 8, 36

    def __init__(self, app: App, side: Side, current: str, on_pick: Callable[[str], object]) -> None:
        self.side, self._on_pick = side, on_pick
        self.sheets, self.problems = fighter_shelf()
        rows = shelf_rows(self.sheets)
        super().__init__(app, "Fighters", rows)
        self.list.index = next((index for index, row in enumerate(rows) if row.value == current), 0)

    def pick(self, source: str) -> None:
        self.dismiss()
        self._on_pick(source)

    def layout(self) -> None:
        self.arrange(560, min(self.app.view.height - 48, 860), PROBLEMS_HEIGHT * bool(self.problems))

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        at, width = (self.inside.left, self.list.rect.bottom + 22), self.inside.width
        painter.paragraph("\n".join(self.problems), at, width, 13, palette.WOUND_TEXT, most_lines=4)

    def paint_row(self, painter: Painter, source: str, place: FRect, current: bool) -> None:
        paint_fighter_row(painter, place, self.sheets[source], self.side)


class OneRulePicker(RulePicker):
    """The bench has one rule for both fighters."""

    def _buttons(self) -> list[Widget]:
        *others, blue, _, both = super()._buttons()
        both.rect = both.rect.union(blue.rect)
        return [*others, both]


class DraftDialog(NameDialog):
    height, most_lines = 330, 5

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        draft: Callable[[str], Draft],
        on_saved: Callable[[Draft], object],
    ) -> None:
        super().__init__(app, title, name)
        self._draft_for, self._on_saved = draft, on_saved
        self.draft: Draft | None = None
        self.renamed()

    @property
    def advice(self) -> str:
        return f"On the command line it will be {self.draft.id}.\n{self.draft.path}" if self.draft else ""

    def renamed(self) -> None:
        try:
            self.draft, self.error = self._draft_for(self.name.text), ""
        except BadInput as error:
            self.draft, self.error = None, str(error) if self.name.text.strip() else "Give it a name."
        self.name.faulty = bool(self.error)

    def save(self) -> None:
        self.renamed()  # the file may have appeared since
        if not (draft := self.draft):
            return
        finish = partial(self.finish, draft.write, partial(self._on_saved, draft))
        if draft.replaces:
            text = f"{draft.path.name} already exists. What it says now will be lost."
            self.ask_to_replace("Replace that file?", text, finish)
        else:
            finish()
