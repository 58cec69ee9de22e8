"""Choosing a fighter to add, or a map to start on."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pygame import FRect

from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.folders import MAP_SUFFIXES, files_in, user_folder
from gambeson.files.maps import load_map
from gambeson.files.sheets import load_fighter, roster
from gambeson.rules.sheet import Sheet
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.list_dialog import ListDialog
from gambeson.ui.hud import map_list
from gambeson.ui.hud.fighter_row import paint_fighter_row
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.scaling import SNUG_VIEW
from gambeson.ui.kit.widgets import ChoiceRow, Option, Row, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.sandbox.arranger import Recruit

T = TypeVar("T")


class _Picker(ListDialog[T | BadInput]):
    """What ships with the game, after the user's own. A file that cannot be read is listed with its fault."""

    smallest_view = SNUG_VIEW
    takes_files = True
    folder = ""
    suffixes: tuple[str, ...] = ()

    def __init__(self, app: App, shipped: list[Row[T | BadInput]]) -> None:
        paths = files_in(user_folder(self.folder), *self.suffixes)
        own = [Row(self._tried(path), path.name, "Your own") for path in paths]
        super().__init__(app, self.title, [*own, *shipped])
        self.above: list[Widget] = []

    def load(self, path: Path) -> T:
        raise NotImplementedError

    def use(self, value: T) -> None:
        raise NotImplementedError

    def paint_value(self, painter: Painter, value: T, place: FRect) -> None:
        raise NotImplementedError

    def _tried(self, path: Path) -> T | BadInput:
        try:
            return self.load(path)
        except BadInput as error:
            return error

    def pick(self, value: T | BadInput) -> None:
        if isinstance(value, BadInput):
            self.app.push(Notice(self.app, "That file cannot be used", str(value)))
        else:
            self.dismiss()
            self.use(value)

    def paint_row(self, painter: Painter, value: T | BadInput, place: FRect, current: bool) -> None:
        if isinstance(value, BadInput):
            name = next(row.label for row in self.list.rows if row.value is value)
            _two_lines(painter, place, 14, name, "It cannot be read. Choose it to see why.", palette.BAD)
        else:
            self.paint_value(painter, value, place)

    def layout(self) -> None:
        self.arrange(600, min(self.list.extent + 153, 670), 52, self.above)
        for widget in self.above:
            widget.rect = FRect(self.inside.right - 270, self.inside.top - 8, 220, 36)

    def take_file(self, path: Path) -> None:
        self.pick(self._tried(path))

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        inside = self.inside
        hint = f"For one of your own, drop its file on this window or put it in {user_folder(self.folder)}"
        painter.paragraph(
            hint, (inside.left, inside.bottom - 26), inside.width, 13, palette.DIM, most_lines=2
        )


def _two_lines(
    painter: Painter, place: FRect, indent: float, name: str, more: str, ink: str = palette.TEXT
) -> None:
    left, room = place.left + indent, place.width - indent - 100
    painter.text(name, (left, place.centery - 9), 15, ink, Typeface.BOLD, width=room)
    painter.text(more, (left, place.centery + 11), 13, palette.DIM, width=room)


class FighterPicker(_Picker[tuple[str, Sheet]]):
    title, folder, suffixes = "Add a fighter", "fighters", (".toml",)

    def __init__(self, app: App, side: Side, on_pick: Callable[[Recruit], object]) -> None:
        super().__init__(app, [Row(each, each[1].name, "The roster") for each in roster().items()])
        self._side, self._on_pick = side, on_pick
        sides = [Option(each, palette.SIDE_NAME[each]) for each in Side]
        self._sides = ChoiceRow("Side", sides, side, self._choose, colour=palette.SIDE_COLOUR[side])
        self.above = [self._sides]

    def _choose(self, side: Side) -> None:
        self._side, self._sides.colour = side, palette.SIDE_COLOUR[side]

    def handle(self, event: InputEvent) -> None:
        action = event.menu_action
        if action is Input.CURSOR_LEFT or action is Input.CURSOR_RIGHT:
            self._sides.act(action)
        else:
            super().handle(event)

    def load(self, path: Path) -> tuple[str, Sheet]:
        return str(path), load_fighter(path)

    def use(self, value: tuple[str, Sheet]) -> None:
        self._on_pick(Recruit(*value, self._side))

    def paint_value(self, painter: Painter, value: tuple[str, Sheet], place: FRect) -> None:
        paint_fighter_row(painter, place, value[1], self._side)


class MapPicker(_Picker[Scenario]):
    title, folder, suffixes = "Start on a map", "maps", MAP_SUFFIXES

    def __init__(self, app: App, on_pick: Callable[[Scenario], object]) -> None:
        maps = map_list.maps_with(map_list.showpiece())
        super().__init__(app, [Row(each, each.title, "With the game") for each in maps])
        self._on_pick = on_pick

    def load(self, path: Path) -> Scenario:
        return load_map(path)

    def use(self, value: Scenario) -> None:
        self._on_pick(value)

    def paint_value(self, painter: Painter, value: Scenario, place: FRect) -> None:
        _two_lines(painter, place, 14, value.title, value.briefing)
        size = f"{value.board.width} × {value.board.height}"
        painter.text(size, (place.right - 14, place.centery), 13, palette.DIM, align=RIGHT)
