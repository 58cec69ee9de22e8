"""Choosing a fighter to add, or a map to start on."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.folders import MAP_SUFFIXES, fighters_folder, files_in, maps_folder
from gambeson.files.maps import load_map
from gambeson.files.sheets import fighter_shelf, load_fighter
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.fighter_picker import FighterPicker
from gambeson.ui.dialogs.list_dialog import ListDialog
from gambeson.ui.hud import map_list
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import Node, Paragraph, column, row
from gambeson.ui.kit.paint import RIGHT, Painter, Typeface
from gambeson.ui.kit.widgets import ChoiceRow, Option, Row
from gambeson.ui.kit.window import App
from gambeson.ui.screens.sandbox.arranger import Recruit

UNUSABLE = "That file cannot be used"


def _hint(folder: Path) -> Node:
    words = f"For one of your own, drop its file on this window or put it in {folder}"
    return Paragraph(words, 13, palette.DIM, most_lines=2)


class RecruitPicker(FighterPicker):
    """With a choice of side, which left and right also change."""

    takes_files = True

    def __init__(self, app: App, side: Side, on_pick: Callable[[Recruit], object]) -> None:
        def recruit(name: str) -> None:
            on_pick(Recruit(name, self.sheets[name], self.side))

        super().__init__(app, "Add a fighter", fighter_shelf(), side, recruit)
        sides = [Option(each, palette.SIDE_NAME[each]) for each in Side]
        self._sides = ChoiceRow("Side", sides, side, self._choose, colour=palette.SIDE_COLOUR[side])

    def layout(self) -> None:
        foot = row(_hint(fighters_folder()).grow(), self._sides.sized(200), gap=16)
        self.present(column(self.heading(self.title), self.finder(), foot), 620, 760)

    def _choose(self, side: Side) -> None:
        self.side, self._sides.colour = side, palette.SIDE_COLOUR[side]

    def handle(self, event: InputEvent) -> None:
        action, typing = event.menu_action, self.search.text or self.search.claims(event)
        if (action is Input.CURSOR_LEFT or action is Input.CURSOR_RIGHT) and not typing:
            self._sides.act(action)
        else:
            super().handle(event)

    def take_file(self, path: Path) -> None:
        try:
            self.sheets[str(path)] = load_fighter(path)
        except BadInput as error:
            self.app.push(Notice(self.app, UNUSABLE, str(error)))
        else:
            self.pick(str(path))


def _tried(path: Path) -> Scenario | BadInput:
    try:
        return load_map(path)
    except BadInput as error:
        return error


class MapPicker(ListDialog[Scenario | BadInput]):
    """What ships with the game, after the user's own. A file that cannot be read is listed with its fault."""

    title, takes_files = "Start on a map", True

    def __init__(self, app: App, on_pick: Callable[[Scenario], object]) -> None:
        rows = [Row(_tried(path), path.name, "Your own") for path in files_in(maps_folder(), *MAP_SUFFIXES)]
        rows += [Row(each, each.title, "With the game") for each in map_list.maps_with(map_list.showpiece())]
        super().__init__(app, self.title, rows)
        self._on_pick = on_pick

    def foot(self) -> Node:
        return _hint(maps_folder())

    def take_file(self, path: Path) -> None:
        self.pick(_tried(path))

    def pick(self, value: Scenario | BadInput) -> None:
        if isinstance(value, BadInput):
            self.app.push(Notice(self.app, UNUSABLE, str(value)))
        else:
            self.dismiss()
            self._on_pick(value)

    def paint_row(self, painter: Painter, value: Scenario | BadInput, place: FRect, current: bool) -> None:
        if isinstance(value, BadInput):
            name = next(each.label for each in self.list.rows if each.value is value)
            more, ink = "It cannot be read. Choose it to see why.", palette.BAD
        else:
            name, more, ink = value.title, value.briefing, palette.TEXT
            size = f"{value.board.width} × {value.board.height}"
            painter.text(size, (place.right - 14, place.centery), 13, palette.DIM, align=RIGHT)
        left, room = place.left + 14, place.width - 114
        painter.text(name, (left, place.centery - 9), 15, ink, Typeface.BOLD, width=room)
        painter.text(more, (left, place.centery + 11), 13, palette.DIM, width=room)
