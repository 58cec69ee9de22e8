"""Choosing one of a few things: all in a row, one at a time between two arrows, or on and off."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import CENTRE, Icon, Painter, Typeface
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.sound import Sound
from gambeson.ui.kit.widgets.node import Span
from gambeson.ui.kit.widgets.widget import Attention, Widget

Value = TypeVar("Value")

CHANGED = palette.GOOD  # the mark on whatever differs from its usual setting

_STEPS = {Input.CURSOR_LEFT: -1, Input.CURSOR_RIGHT: 1}


class Option(NamedTuple, Generic[Value]):
    value: Value
    label: str
    icon: Icon | None = None
    tooltip: str = ""


class ChoiceRow(Widget, Generic[Value]):
    focusable = True

    def __init__(
        self,
        label: str,
        options: Sequence[Option[Value]],
        value: Value,
        on_change: Callable[[Value], object],
        colour: Colour = palette.BRASS,
    ) -> None:
        super().__init__(label)
        self.options = options
        self.index = [option.value for option in options].index(value)
        self.on_change = on_change
        self.colour = colour

    def _cell(self, index: int) -> FRect:
        width = self.rect.width / len(self.options)
        return FRect(self.rect.left + index * width, self.rect.top, width, self.rect.height)

    def _index_at(self, pointer: Vector2) -> int:
        count = len(self.options)
        return min(max(int((pointer.x - self.rect.left) / self.rect.width * count), 0), count - 1)

    def _choose(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self.on_change(self.options[index].value)

    def parts(self) -> Mapping[str, FRect]:
        return {
            f"{self.label}: {option.label}": self._cell(index) for index, option in enumerate(self.options)
        }

    def tip(self, pointer: Vector2 | None) -> tuple[str, FRect]:
        index = self.index if pointer is None else self._index_at(pointer)
        return self._with_cut(self.options[index].tooltip), self._cell(index)

    @property
    def sound(self) -> Sound:
        return Sound.CLICK

    def click(self, pointer: Vector2) -> None:
        self._choose(self._index_at(pointer))

    def act(self, action: Input) -> bool:
        step = 1 if action is Input.CONFIRM else _STEPS.get(action, 0)
        self._choose((self.index + step) % len(self.options))
        return bool(step)

    def content_width(self, painter: Painter) -> Span:
        widest = max(
            painter.measure(each.label, 14, Typeface.BOLD) + 20 * bool(each.icon) for each in self.options
        )
        return Span((widest + 28) * len(self.options), (widest + 11) * len(self.options))

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(36)

    def shows(self) -> object:
        return tuple(self.options), self.index, self.colour

    def paint(self, painter: Painter, attention: Attention) -> None:
        painter.box(self.rect, palette.WELL, 6, palette.LINE)
        hovered = None if attention.pointer is None else self._index_at(attention.pointer)
        for index, option in enumerate(self.options):
            cell = self._cell(index).inflate(-6, -6)
            ink, face = palette.DIM, Typeface.REGULAR
            if index == self.index:
                painter.box(cell, palette.faded(self.colour, 0.17), 4, self.colour)
                ink, face = self.colour, Typeface.BOLD
            elif index == hovered:
                painter.box(cell, palette.HOVERED, 4)
                ink = palette.TEXT
            icon_room = 20 if option.icon else 0
            text_room = min(painter.measure(option.label, 14, face), cell.width - 4 - icon_room)
            left = cell.centerx - (icon_room + text_room) / 2
            if option.icon:
                painter.icon(option.icon, (left + 7, cell.centery), ink, 14)
            painter.text(option.label, (left + icon_room, cell.centery), 14, ink, face, width=text_room)
        if attention.focused:
            self.draw_focus(painter, 6)


class Stepper(Widget):
    """A name between two arrows. They step by -1 or 1; the name opens the whole list, if there is one."""

    focusable = True

    def __init__(
        self,
        label: str,
        text: str,
        on_step: Callable[[int], object],
        on_open: Callable[[], object] | None = None,
        tooltip: str = "",
        *,
        colour: Colour | None = None,
        marked: bool = False,
    ) -> None:
        """`colour` says whose it is; `marked` adds the dot of something that has been changed."""
        super().__init__(label, tooltip=tooltip)
        self.colour = colour
        self.marked = marked
        self.text = text
        self.on_step = on_step
        self.on_open = on_open

    def _part(self, step: int) -> FRect:
        arrow = self.rect.height * 1.2
        if step == 0:
            return self.rect.inflate(-2 * arrow, 0)
        return FRect(
            self.rect.left if step < 0 else self.rect.right - arrow, self.rect.top, arrow, self.rect.height
        )

    def _step_at(self, pointer: Vector2) -> int:
        return next((step for step in (-1, 1) if self._part(step).collidepoint(pointer)), 0)

    def parts(self) -> Mapping[str, FRect]:
        names = {0: self.label, -1: f"{self.label}: previous", 1: f"{self.label}: next"}
        return {name: self._part(step) for step, name in names.items()}

    def tip(self, pointer: Vector2 | None) -> tuple[str, FRect]:
        return self._with_cut(self.tooltip) if pointer is None or not self._step_at(
            pointer
        ) else "", self.rect

    @property
    def sound(self) -> Sound:
        return Sound.CLICK

    def click(self, pointer: Vector2) -> None:
        if step := self._step_at(pointer):
            self.on_step(step)
        else:
            self.act(Input.CONFIRM)

    def act(self, action: Input) -> bool:
        if action is Input.CONFIRM and self.on_open:
            self.on_open()
        elif action is Input.CONFIRM or action in _STEPS:
            self.on_step(_STEPS.get(action, 1))
        else:
            return False
        return True

    def content_width(self, painter: Painter) -> Span:
        arrows = 1.7 * (self.given_height or 36) + 14 * self.marked + 2
        natural, least = (painter.measure(self.text, size, Typeface.BOLD) for size in (16, 13))
        return Span(arrows + natural + 28, arrows + min(least, 140))

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(36)

    def shows(self) -> object:
        return self.text, self.colour, self.marked

    def paint(self, painter: Painter, attention: Attention) -> None:
        radius = self.rect.height / 2
        hovered = None if attention.pointer is None else self._step_at(attention.pointer)
        fill = palette.HOVERED if hovered == 0 else palette.RAISED
        accent = self.colour or palette.BRASS
        resting = palette.mixed(palette.PANEL, accent, 0.6) if self.colour else palette.OLD_BRASS
        painter.box(self.rect, fill, radius, accent if attention.hovered else resting)
        for step, icon in ((-1, Icon.PREVIOUS), (1, Icon.NEXT)):
            centre = (self.rect.centerx + step * (self.rect.width / 2 - radius), self.rect.centery)
            if step == hovered:
                painter.dot(centre, radius - 4, palette.faded(accent, 0.22))
            painter.icon(icon, centre, accent, radius + 1)
        self._draw_name(painter)
        if attention.focused:
            self.draw_focus(painter, radius)

    def _draw_name(self, painter: Painter) -> None:
        """In smaller letters, if that lets all of it be read."""
        mark_room = 14 * self.marked
        room = self.rect.width - 1.7 * self.rect.height - mark_room
        sizes = (14,) if self.rect.height < 36 else (15, 14) if self.colour else (18, 16, 14)
        size = next((size for size in sizes if painter.measure(self.text, size, Typeface.BOLD) <= room), 13)
        middle, y = self.rect.centerx - mark_room / 2, self.rect.centery
        ink = self.colour or palette.TEXT
        right = painter.text(self.text, (middle, y), size, ink, Typeface.BOLD, CENTRE, width=room)
        if self.marked:
            painter.dot((right + 10, y), 4, CHANGED)


class Toggle(Widget):
    focusable = True
    fills_width = False

    def __init__(self, label: str, on: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__(label)
        self.on = on
        self.on_change = on_change

    @property
    def sound(self) -> Sound:
        return Sound.CLICK

    def click(self, pointer: Vector2) -> None:
        self.act(Input.CONFIRM)

    def act(self, action: Input) -> bool:
        if action is Input.CONFIRM:
            self.on = not self.on
            self.on_change(self.on)
        return action is Input.CONFIRM

    def content_width(self, painter: Painter) -> Span:
        return Span.exactly(72)

    def content_height(self, painter: Painter, width: float) -> Span:
        return Span.exactly(30)

    def shows(self) -> object:
        return self.on

    def paint(self, painter: Painter, attention: Attention) -> None:
        radius, (middle, y) = self.rect.height / 2, self.rect.center
        ink = palette.BRASS if self.on else palette.DIM
        fill = palette.mixed(palette.PANEL, palette.BRASS, 0.2) if self.on else palette.WELL
        edge = palette.BRASS if attention.hovered else palette.OLD_BRASS if self.on else palette.EDGE
        painter.box(self.rect, fill, radius, edge)
        side = 1 if self.on else -1
        painter.dot((middle + side * (self.rect.width / 2 - radius), y), radius - 4, ink)
        painter.caps("On" if self.on else "Off", (middle - side * (radius - 3), y), ink, CENTRE)
        if attention.focused:
            self.draw_focus(painter, radius)
