"""Choosing what marks the walls of a map from another game."""

from collections.abc import Callable

from pygame import FRect

from gambeson.battle.scenario import Scenario
from gambeson.errors import BadInput
from gambeson.files.maps import load_battlefield
from gambeson.files.walls.choice import AUTO, NONE
from gambeson.files.walls.remembered import remember_walls
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.list_dialog import ListDialog
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import Painted, Paragraph, column, row
from gambeson.ui.kit.paint import Icon, Painter
from gambeson.ui.kit.widgets import Button, ButtonStyle, Row
from gambeson.ui.kit.window import App

ABOUT = "Tick whatever marks walls, which the plan shows in white. The choice is remembered for this map."
GUESS = "Let the game work it out"


def has_wall_choice(scenario: Scenario) -> bool:
    return bool(scenario.origin and scenario.origin.wall_candidates)


class WallPicker(ListDialog[str]):
    """Each change is handed over at once."""

    title = "What marks the walls?"
    width, row_height = 760, 34

    def __init__(self, app: App, scenario: Scenario, on_change: Callable[[Scenario], object]) -> None:
        assert scenario.origin
        self._scenario, self._origin = scenario, scenario.origin
        self._on_change = on_change
        names = dict.fromkeys((*self._origin.wall_marks, *self._origin.wall_candidates))
        super().__init__(app, "Walls", [Row(name, name) for name in names])

    def shows(self) -> object:
        return self._origin.wall_marks

    def layout(self) -> None:
        plan = Painted(self._paint_plan, shows=lambda: self._scenario.board)
        foot = row(
            Paragraph(ABOUT, 13, palette.DIM).sized(0).grow(),
            Button("Reset", lambda: self._choose(AUTO), tooltip=GUESS).sized(90),
            Button("Done", self.dismiss, style=ButtonStyle.PRIMARY).sized(100),
        )
        body = row(self.list.sized(280), plan.grow(), gap=16)
        self.present(column(self.heading(self.title), body.grow(), foot), self.width, 520)

    def _paint_plan(self, painter: Painter, area: FRect) -> None:
        board = self._scenario.board
        side = min(area.width / board.width, area.height / board.height)
        left, top = area.centerx - side * board.width / 2, area.centery - side * board.height / 2
        starts = {each.cell: palette.SIDE_COLOUR[each.side] for each in self._scenario.placements}
        for x, y in board.tiles:
            ground = palette.LINE if board.standable((x, y)) else palette.TEXT
            place = painter.pixels((left + x * side, top + y * side, side, side))
            painter.fill(place, starts.get((x, y), ground))

    def paint_row(self, painter: Painter, value: str, place: FRect, current: bool) -> None:
        if value in self._origin.wall_marks:
            painter.icon(Icon.CHECK, (place.left + 20, place.centery), palette.BRASS, 15)
        ink = palette.BRASS if current else palette.TEXT
        painter.text(value, (place.left + 40, place.centery), 15, ink, width=place.width - 52)

    def pick(self, value: str) -> None:
        ticked = self._origin.wall_marks
        names = [name for name in ticked if name != value] if value in ticked else [*ticked, value]
        self._choose(",".join(names) or NONE)

    def _choose(self, walls: str) -> None:
        try:
            scenario = load_battlefield(self._origin.path, walls=walls)
            assert scenario.origin
            self._scenario, self._origin = scenario, scenario.origin
            self._on_change(scenario)
            remember_walls(self._origin.path, walls)
        except BadInput as error:
            self.app.push(Notice(self.app, "That choice cannot be kept", str(error)))
