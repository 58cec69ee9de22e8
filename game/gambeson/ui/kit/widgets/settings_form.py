"""A scrolling column of settings, built from whatever a rule or the field declares."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from gambeson.errors import BadInput
from gambeson.rules.options import Setting
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.widgets.node import Span
from gambeson.ui.kit.widgets.scrolling import BAR_ROOM, Scrolling
from gambeson.ui.kit.widgets.setting_rows import INSET, Knob, SettingRow
from gambeson.ui.kit.widgets.widget import Attention, Widget

if TYPE_CHECKING:
    from gambeson.ui.kit.scene import Scene

HEADING = 30
GAP = 8
_PAGES = {Input.PAGE_UP: -1, Input.PAGE_DOWN: 1}
_ROWS = {Input.CURSOR_UP: -1, Input.CURSOR_DOWN: 1}


class SettingsForm(Scrolling):
    """The scene's `layout` calls `show` and lays the form out as a node; a change runs it again.

    `on_change(name, value)` may raise BadInput, whose message then stands under that control.
    """

    backs = True

    def __init__(self, scene: "Scene", label: str, on_change: Callable[[str, Setting], object]) -> None:
        super().__init__(label)
        self.scene = scene
        self.on_change = on_change
        self.rows: list[SettingRow] = []

    @property
    def widgets(self) -> list[Widget]:
        return [self, *(widget for row in self.rows for widget in row.widgets)]

    @property
    def faulty(self) -> SettingRow | None:
        return next((row for row in self.rows if row.error), None)

    def clear(self) -> None:
        """Forgets errors and the scrolling, before showing the settings of something else."""
        self.rows, self.offset = [], 0

    def show(self, knobs: Sequence[Knob]) -> None:
        kept = {row.knob.name: row for row in self.rows}
        self.rows = []
        for knob in knobs:
            row = kept.get(knob.name) or SettingRow(self.scene.app, knob, partial(self._change, knob.name))
            row.control.holder = row.reset.holder = self
            row.show(knob)
            self.rows.append(row)
        self._place()
        self.scroll_to(self.offset)

    def _change(self, name: str, value: Setting) -> None:
        row = next((row for row in self.rows if row.knob.name == name), None)
        if row is None:
            return
        if self.scene.controls.focused is row.reset:  # it is about to go
            self.scene.controls.focus(row.control)
        try:
            self.on_change(name, value)
            row.error = ""
        except BadInput as error:
            row.error = str(error).removeprefix(f"{name}: ")
        self.scene.layout()
        if row.error:
            self.reveal(row.rect)

    def scroll_to(self, offset: float) -> None:
        before = self.offset
        super().scroll_to(offset)
        if self.offset != before:
            self._place()

    def reveal(self, rect: FRect) -> None:
        """With the name and the meaning of the setting that is there."""
        super().reveal(next((row.rect for row in self.rows if row.rect.collidepoint(rect.center)), rect))

    def content_height(self, painter: Painter, width: float) -> Span:
        before, self.rect = self.rect, FRect(self.rect.topleft, (width, self.rect.height))
        self._place()
        wanted, self.rect = super().content_height(painter, width), before
        self._place()
        return wanted

    def arrange(self, painter: Painter, rect: FRect) -> list[Widget]:
        self.rect, self.holder = rect, None
        self._place()
        self.scroll_to(self.offset)
        return self.widgets

    def _place(self) -> None:
        if not self.rect.width:  # not yet laid out
            return
        painter, group = self.scene.app.painter, ""
        y = top = self.rect.top - self.offset
        for row in self.rows:
            y += GAP + HEADING * (row.knob.group != group)
            row.place(painter, self.rect.left, y, self.rect.width - BAR_ROOM)
            y, group = row.rect.bottom, row.knob.group
        self.extent = y - top

    def _row_of(self, widget: Widget | None) -> SettingRow | None:
        return next((row for row in self.rows if widget in row.widgets), None)

    def act(self, action: Input) -> bool:
        """Keys that the control with the focus had no use for."""
        if action in _PAGES:
            self.scroll_to(self.offset + _PAGES[action] * self.rect.height * 0.85)
            return True
        if action in _ROWS and (row := self._row_of(self.scene.controls.focused)):
            index = self.rows.index(row) + _ROWS[action]
            if 0 <= index < len(self.rows):
                self.scene.controls.focus(self.rows[index].control)
                return True
        return False

    def shows(self) -> object:
        return self.offset, [(row.knob, row.error) for row in self.rows]

    def paint(self, painter: Painter, attention: Attention) -> None:
        group = ""
        with painter.clipped(self.rect):
            for row in self.rows:
                left, top = row.rect.left + INSET, row.rect.top
                if row.knob.group != group:
                    group = row.knob.group
                    painter.caps(group, (left, top - 16), palette.BRASS)
                elif row is not self.rows[0]:
                    painter.divider((left, top - GAP + 2), row.rect.width - 2 * INSET, palette.RAISED)
                if row.rect.colliderect(self.rect):
                    row.paint(painter)
        self._draw_bar(painter, attention)
