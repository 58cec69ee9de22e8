"""A dialog that is one list, under a title."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import FRect

from gambeson.ui.dialogs.dialog import Dialog
from gambeson.ui.kit.layout import Node, column, space
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets import Row, ScrollList
from gambeson.ui.kit.window import App

Value = TypeVar("Value")


class ListDialog(Dialog, Generic[Value]):
    title = ""
    width, row_height = 560, 52

    def __init__(self, app: App, label: str, rows: Sequence[Row[Value]]) -> None:
        super().__init__(app)
        self.list = ScrollList(label, rows, self.paint_row, self.pick, self.row_height, shows=self.shows)

    def shows(self) -> object:
        """Whatever the look of the rows depends on, besides their values."""
        return ()

    def beside_title(self) -> Node | None:
        return None

    def foot(self) -> Node | None:
        return None

    def layout(self) -> None:
        heading = self.heading(self.title, space(), self.beside_title())
        self.present(column(heading, self.list.grow(), self.foot()), self.width)

    def paint_row(self, painter: Painter, value: Value, place: FRect, current: bool) -> None:
        raise NotImplementedError

    def pick(self, value: Value) -> None:
        raise NotImplementedError
