"""Finding a fighter among the roster and the user's own."""

from collections.abc import Callable

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.files.sheets import FighterShelf
from gambeson.ui.dialogs.dialog import Dialog, Notice
from gambeson.ui.hud.fighter_row import gear_text, paint_fighter_row, shelf_rows
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, Press, TypedText
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import CENTRE, Caps, Node, Text, align, column, row
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.widgets import Button, ScrollList
from gambeson.ui.kit.widgets.entry import TextEntry
from gambeson.ui.kit.window import App

ROW_HEIGHT = 52
_LIST_KEYS = (Input.CURSOR_UP, Input.CURSOR_DOWN, Input.PAGE_UP, Input.PAGE_DOWN, Input.CONFIRM)


class FighterPicker(Dialog):
    """Typing narrows the list. `on_pick` is given the id that the shelf has for the fighter."""

    smallest_view = TIGHT_VIEW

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
        self._words = {
            name: f"{name} {sheet.name} {sheet.calling} {gear_text(sheet)}".casefold()
            for name, sheet in self.sheets.items()
        }
        self.search = TextEntry(app, "Search", "A name, a weapon or an armor")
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
        nobody = align(Text("No fighter matches that.", 15, palette.DIM, Typeface.ITALIC, CENTRE))
        return column(
            row(Caps("Search"), self.search.grow(), left_out), (self.list if self.found else nobody).grow()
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
        query, action, searching = self.search.text, event.menu_action, self.controls.focused is self.search
        key = isinstance(event, Press) and not event.writes
        if isinstance(event, TypedText) and self._opening:
            return
        if query and event.action is Input.CANCEL:
            self.search.text = ""
            self.controls.focus(self.search)
        elif (
            searching
            and key
            and action
            and (action in _LIST_KEYS or (not query and action in (Input.FIRST, Input.LAST)))
        ):
            if self.found:
                self.list.act(action)
        else:
            super().handle(event)
        if self.search.text != query:
            self._filter()

    def _filter(self) -> None:
        words = self.search.text.casefold().split()
        self.found = [each for each in self._rows if all(word in self._words[each.value] for word in words)]
        if self.found:
            self.list.show(self.found)
        self.layout()
