"""The roster, to choose one side's fighter from."""

from collections.abc import Callable, Sequence

from pygame import FRect

from gambeson.battle.scenario import Side
from gambeson.rules.sheet import Armor, Sheet
from gambeson.ui import palette
from gambeson.ui.app import App
from gambeson.ui.paint import RIGHT, Face, Painter
from gambeson.ui.screens.dialog import Dialog
from gambeson.ui.screens.likeness import paint_likeness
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
        paint_likeness(painter, FRect(place.left + 5, place.top + 5, 46, 46), sheet, self.side)
        gear = ["no armor" if sheet.armor is Armor.NONE else sheet.armor.value]
        gear += ["shield"] * sheet.shield + [sheet.weapon.name.lower()]
        left, room = place.left + 64, place.width - 140
        ink = palette.BRASS if current else palette.TEXT
        painter.text(sheet.name, (left, place.top + 18), 16, ink, Face.BOLD, width=room)
        painter.text(", ".join(gear).capitalize(), (left, place.top + 39), 13, palette.DIM, width=room)
        painter.text(f"Level {sheet.level}", (place.right - 12, place.centery), 13, palette.SOFT, align=RIGHT)
