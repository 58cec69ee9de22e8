"""A panel over the board: a tree that is laid out and painted, as one picture, only when it changes."""

from collections.abc import Callable, Iterable

from pygame import FRect
from pygame.typing import Point

from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    RIGHT,
    Caps,
    Node,
    Painted,
    Text,
    lay_out,
    row,
)
from gambeson.ui.kit.paint import Icon, Painter
from gambeson.ui.kit.paint.painter import SHADOW_REACH
from gambeson.ui.kit.palette import Colour
from gambeson.ui.kit.widgets import Attention, Widget


class Inset(Widget):
    reach = SHADOW_REACH

    def __init__(self, label: str, corner: str) -> None:
        """`corner` is the one that stays put, by its name on a rectangle."""
        super().__init__(label)
        self._corner = corner
        self._tree, self._held = Node(), list[Widget]()
        self._built_for: object = None

    @property
    def tips(self) -> list[tuple[FRect, str]]:
        return [(each.rect, each.tooltip) for each in self._held if each.tooltip]

    def put(
        self,
        painter: Painter,
        at: Point,
        room: tuple[float, float],
        shows: object,
        forms: Callable[[], Iterable[Node]],
    ) -> FRect:
        """Takes the first of `forms` that is short enough for the room, or else the last."""
        width, height, wanted = room[0], self.rect.height, (shows, room, painter.scale)
        if changed := wanted != self._built_for:
            for self._tree in forms():
                if (height := self._tree.height_span(painter, width).natural) <= room[1]:
                    break
            self._built_for = wanted
        place = FRect(0, 0, width, height).move_to(**{self._corner: at})
        if changed or place != self.rect:
            self.rect, self._held = place, lay_out(self._tree, painter, place)
        return place.copy()

    def shows(self) -> object:
        return self._built_for

    def paint(self, painter: Painter, attention: Attention) -> None:
        for widget in self._held:
            widget.paint(painter, Attention())

    def show(self, painter: Painter) -> FRect:
        self.draw(painter, Attention())
        return self.rect.copy()


def heading(title: str, aside: str, colour: Colour = palette.DIM) -> Node:
    return row(Caps(title, palette.BRASS), Text(aside, 13, colour, align=RIGHT).grow(), gap=12)


def icon_line(icon: Icon | None, colour: Colour, *nodes: Node | None) -> Node:
    mark = Painted(lambda painter, at: painter.icon(icon, at.center, colour, 14), 14, 19) if icon else None
    return row(mark, *nodes, gap=5, align=0)
