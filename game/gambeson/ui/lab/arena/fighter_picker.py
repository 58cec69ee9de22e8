"""The roster, to choose one side's fighter from."""

from collections.abc import Callable, Sequence

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.rules.sheet import Sheet
from gambeson.ui import palette
from gambeson.ui.app import App
from gambeson.ui.paint import Face, Painter
from gambeson.ui.screens.dialog import Dialog
from gambeson.ui.screens.fighter_row import paint_fighter_row
from gambeson.ui.widgets import Row, ScrollList


class FighterPicker(Dialog):
    def __init__(
        self, app: App, sheets: Sequence[Sheet], now: Sheet, side: Side, on_pick: Callable[[Sheet], object]
    ) -> None:
        super().__init__(app)
        self.side, self.on_pick = side, on_pick
        rows = [Row(sheet, sheet.name) for sheet in sheets]
        self.list = ScrollList("Roster", rows, self._paint_row, self._pick, row_height=56)
        self.list.index = sheets.index(now)

    def layout(self) -> None:
        inside = self.centre(520, 740)
        self.list.rect = FRect(inside.left, inside.top + 44, inside.width, inside.height - 44)
        self.list.go_to(self.list.index)
        self.controls.replace([self.list, self.close_button()])

    def _pick(self, sheet: Sheet) -> None:
        self.dismiss()
        self.on_pick(sheet)

    def paint(self, painter: Painter) -> None:
        title = f"Who fights for {palette.SIDE_NAME[self.side]}?"
        painter.text(title, (self.inside.left, self.inside.top + 10), 22, face=Face.BOLD)

    def _paint_row(self, painter: Painter, sheet: Sheet, place: FRect, current: bool) -> None:
        paint_fighter_row(painter, place, sheet, self.side, palette.BRASS if current else palette.TEXT)
