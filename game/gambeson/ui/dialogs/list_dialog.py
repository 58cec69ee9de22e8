"""A dialog that is one list, under a title."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import FRect

from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.widgets import Row, ScrollList, Widget
from gambeson.ui.kit.window import App

Value = TypeVar("Value")


class ListDialog(Dialog, Generic[Value]):
    title = ""
    row_height = 52
    title_at, list_at = 10, 44  # down from the top

    def __init__(self, app: App, label: str, rows: Sequence[Row[Value]]) -> None:
        super().__init__(app)
        self.list = ScrollList(label, rows, self.paint_row, self.pick, self.row_height)

    def paint_row(self, painter: Painter, value: Value, place: FRect, current: bool) -> None:
        raise NotImplementedError

    def pick(self, value: Value) -> None:
        raise NotImplementedError

    def arrange(self, width: float, height: float, foot: float = 0, others: Sequence[Widget] = ()) -> None:
        """`foot` is kept clear under the list."""
        inside = self.centre(width, height)
        top = inside.top + self.list_at
        self.list.rect = FRect(inside.left, top, inside.width, inside.height - self.list_at - foot)
        self.list.go_to(self.list.index)
        self.controls.replace([self.list, *others, self.close_button()])

    def paint(self, painter: Painter) -> None:
        painter.text(self.title, (self.inside.left, self.inside.top + self.title_at), 22, face=Typeface.BOLD)
