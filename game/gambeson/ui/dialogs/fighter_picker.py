"""Finding a fighter among the roster and the user's own."""

from collections.abc import Callable

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.files.sheets import FighterShelf
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.dialogs.fighter_search import FighterSearch, nobody_found
from gambeson.ui.hud.fighter_row import paint_fighter_row, shelf_rows
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, TypedText
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Caps, Node, column, row
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets import Button, ScrollList
from gambeson.ui.kit.window import App

ROW_HEIGHT = 52


class FighterPicker(Dialog):
    """Typing narrows the list. `on_pick` is given the id that the shelf has for the fighter."""

    def __init__(
        self,
        app: App,
        title: str,
        shelf: FighterShelf,
        side: Side,
        on_pick: Callable[[str], object],
        current: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.side, self.on_pick = title, side, on_pick
        self.sheets, self.problems = shelf
        self.found = self._rows = shelf_rows(self.sheets)
        self.search = FighterSearch(app, self.sheets)
        self.list = ScrollList(
            "Roster", self.found, self.paint_row, self.pick, ROW_HEIGHT, shows=self.row_state
        )
        self.list.index = next((index for index, each in enumerate(self.found) if each.value == current), 0)
        self._opening = True  # the key that opened it may still arrive as a letter

    def layout(self) -> None:
        self.present(column(self.heading(self.title), self.finder()), 580, 760)

    def finder(self) -> Node:
        """The search over the list."""
        left_out = None
        if self.problems:
            notice = Notice(self.app, "Sheets that cannot be used", "\n".join(self.problems))
            left_out = Button(f"{len(self.problems)} left out", lambda: self.app.push(notice))
        return column(
            row(Caps("Search"), self.search.grow(), left_out),
            (self.list if self.found else nobody_found()).grow(),
        ).grow()

    def pick(self, name: str) -> None:
        self.dismiss()
        self.on_pick(name)

    def row_state(self) -> object:
        """Whatever `paint_row` depends on."""
        return self.side

    def paint_row(self, painter: Painter, name: str, place: FRect, current: bool) -> None:
        paint_fighter_row(
            painter, place, self.sheets[name], self.side, palette.BRASS if current else palette.TEXT
        )

    def update(self, dt: float) -> None:
        self._opening = False

    def handle(self, event: InputEvent) -> None:
        query = self.search.text
        if isinstance(event, TypedText) and self._opening:
            return
        if query and event.action is Input.CANCEL:
            self.search.text = ""
            self.controls.focus(self.search)
        elif action := self.search.list_key(event):
            if self.found:
                self.list.act(action)
        else:
            super().handle(event)
        if self.search.text != query:
            self._filter()

    def _filter(self) -> None:
        self.found = self.search.narrowed(self._rows)
        if self.found:
            self.list.show(self.found)
            self.list.go_to(self.search.best(self.found) if self.search.text else 0)
        self.layout()
