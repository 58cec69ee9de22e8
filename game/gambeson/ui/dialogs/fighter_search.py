"""The box over a list of fighters, in which typing narrows the list."""

from collections.abc import Mapping, Sequence

from gambeson.rules.sheet import Sheet
from gambeson.ui.hud.fighter_row import gear_text
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, Press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import CENTRE, Node, Text, align
from gambeson.ui.kit.paint import Typeface
from gambeson.ui.kit.widgets import Row
from gambeson.ui.kit.widgets.entry import TextEntry
from gambeson.ui.kit.window import App

_LIST_KEYS = (Input.CURSOR_UP, Input.CURSOR_DOWN, Input.PAGE_UP, Input.PAGE_DOWN, Input.CONFIRM)


class FighterSearch(TextEntry):
    def __init__(self, app: App, sheets: Mapping[str, Sheet]) -> None:
        super().__init__(app, "Search", "Find a name, a weapon or an armor")
        self._names = {name: sheet.name.casefold() for name, sheet in sheets.items()}
        self._words = {name: _words(name, sheet) for name, sheet in sheets.items()}

    def narrowed(self, rows: Sequence[Row[str]]) -> list[Row[str]]:
        """Those that have every word typed."""
        words = self.text.casefold().split()
        return [each for each in rows if all(word in self._words[each.value] for word in words)]

    def best(self, rows: Sequence[Row[str]]) -> int:
        """The place of the one whose name fits best: "wolf" means the Wolf before the Dire Wolf."""
        typed, names = " ".join(self.text.casefold().split()), [self._names[each.value] for each in rows]
        fits = [(name == typed, name.startswith(typed), typed in name) for name in names]
        return fits.index(max(fits))

    def list_key(self, event: InputEvent) -> Input | None:
        """The key, if it is one that works the list while the box has the focus."""
        if not (self._focused and isinstance(event, Press)) or event.writes:
            return None
        keys = _LIST_KEYS if self.text else (*_LIST_KEYS, Input.FIRST, Input.LAST)
        return event.menu_action if event.menu_action in keys else None


def nobody_found() -> Node:
    return align(Text("No fighter matches that.", 15, palette.DIM, Typeface.ITALIC, CENTRE))


def _words(name: str, sheet: Sheet) -> str:
    return f"{name} {sheet.name} {sheet.calling} {sheet.size} {gear_text(sheet)}".casefold()
