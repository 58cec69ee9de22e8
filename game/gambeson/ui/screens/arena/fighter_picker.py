"""The roster, to choose one side's fighter from."""

from collections.abc import Callable, Sequence

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.rules.sheet import Sheet
from gambeson.ui.dialogs.list_dialog import ListDialog
from gambeson.ui.hud.fighter_row import paint_fighter_row
from gambeson.ui.kit import palette
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets import Row
from gambeson.ui.kit.window import App


class FighterPicker(ListDialog[Sheet]):
    row_height = 56

    def __init__(
        self, app: App, sheets: Sequence[Sheet], now: Sheet, side: Side, on_pick: Callable[[Sheet], object]
    ) -> None:
        super().__init__(app, "Roster", [Row(sheet, sheet.name) for sheet in sheets])
        self.side, self.title = side, f"Who fights for {palette.SIDE_NAME[side]}?"
        self._on_pick = on_pick
        self.list.index = sheets.index(now)

    def pick(self, sheet: Sheet) -> None:
        self.dismiss()
        self._on_pick(sheet)

    def layout(self) -> None:
        self.arrange(520, 740)

    def paint_row(self, painter: Painter, sheet: Sheet, place: FRect, current: bool) -> None:
        paint_fighter_row(painter, place, sheet, self.side, palette.BRASS if current else palette.TEXT)
