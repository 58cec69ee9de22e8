"""Placing and turning one side's fighters on the diorama before a battle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gambeson.battle.scenario import Scenario, Side
from gambeson.field.geometry import Cell, Facing, ahead
from gambeson.files.deployment import deployment_area, moved, turned
from gambeson.match.setup import Setup
from gambeson.rules.sheet import Sheet
from gambeson.ui.board.diorama import Diorama, Highlight, Style, opening_figures
from gambeson.ui.board.diorama.opening import goal_marks
from gambeson.ui.hud.fighter_row import paint_fighter_row
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerMove, is_left_press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import BOTTOM, RIGHT, Painted, Text, column, grid, lay_out, pad, panel, row, space
from gambeson.ui.kit.paint import Icon, Painter, Typeface
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.words.goals import goal_text

_WAYS = {
    Input.CURSOR_UP: Facing.NORTH,
    Input.CURSOR_RIGHT: Facing.EAST,
    Input.CURSOR_DOWN: Facing.SOUTH,
    Input.CURSOR_LEFT: Facing.WEST,
}
HINT = "Click a fighter, then a marked cell, or a friend to swap with. Or use the arrows and {}."


class DeployScene(Scene):
    """Push it. It pops itself, and hands `on_done` the match unless the player backs out."""

    smallest_view = TIGHT_VIEW

    def __init__(
        self,
        app: App,
        match: Setup,
        side: Side,
        on_done: Callable[[Setup], object],
        home: Scenario | None = None,
    ) -> None:
        super().__init__(app)
        self.match, self.side, self.on_done = match, side, on_done
        self.scenario = match.scenario
        self.area = deployment_area(self.scenario, side, home)
        self.squad = [n for n, each in enumerate(self.scenario.placements) if each.side is side]
        self.chosen = self.squad[0]
        self.lifted = False  # the next cell chosen is where the chosen fighter goes
        self.cursor: Cell = self.scenario.placements[self.chosen].cell
        self.diorama = Diorama(self.scenario.board, app.painter.pixels(app.view).size)
        self.controls.keyboard = False
        self._deeds: dict[Input, Callable[[], object]] = {
            Input.CONFIRM: lambda: self._choose(self.cursor),
            Input.NEXT_FIGHTER: self._next,
            Input.FACE: self._turn,
            Input.UNDO: self._reset,
            Input.ROTATE_LEFT: partial(self.diorama.camera.rotate, -1),
            Input.ROTATE_RIGHT: partial(self.diorama.camera.rotate, 1),
            Input.CANCEL: self._back,
            Input.END_TURN: self._done,
        }

    def layout(self) -> None:
        buttons = (
            ("Next", Input.NEXT_FIGHTER, Icon.PERSON),
            ("Turn", Input.FACE, Icon.FACE),
            ("View", Input.ROTATE_RIGHT, Icon.ROTATE_RIGHT),
            ("Reset", Input.UNDO, Icon.UNDO),
            ("Back", Input.CANCEL, Icon.CLOSE),
            ("Done", Input.END_TURN, Icon.CHECK),
        )
        orders = (
            Button(
                label,
                self._deeds[action],
                style=ButtonStyle.PRIMARY if action is Input.END_TURN else ButtonStyle.PLAIN,
                icon=icon,
                key=self.app.keys.label(action),
            )
            for label, action, icon in buttons
        )
        title = Text(
            f"Deploy {palette.SIDE_NAME[self.side]}", 20, palette.SIDE_COLOUR[self.side], Typeface.BOLD
        )
        goal = Text(goal_text(self.scenario), 14, palette.BRASS, align=RIGHT)
        hint = Text(
            lambda: (
                f"Where should {self._sheet.name} stand?"
                if self.lifted
                else HINT.format(self.app.keys.label(Input.CONFIRM))
            ),
            15,
            palette.SOFT,
        )
        card = Painted(
            lambda painter, place: paint_fighter_row(painter, place, self._sheet, self.side),
            height=62,
            shows=lambda: self.chosen,
        )
        field = Widget("Field").grow()
        field.passive = True
        keys = grid(*orders, columns=3 if self.app.view.width < 1200 else 6)
        tree = column(
            panel(column(row(title, goal.grow(), gap=24), hint, gap=0), (14, 6), label="Bar"),
            field,
            row(panel(card, 5).sized(380), space(), keys, align=BOTTOM),
        )
        self.controls.replace(lay_out(pad(tree, 12), self.app.painter, self.app.view))
        pixels = self.app.painter.pixels
        self.diorama.resize(pixels(self.app.view).size, pixels(field.rect))
        self.diorama.camera.reveal(self.cursor)

    @property
    def _sheet(self) -> Sheet:
        placed = self.scenario.placements[self.chosen]
        return replace(placed.sheet, name=placed.name or placed.sheet.name)

    def _friend_on(self, cell: Cell) -> int | None:
        return next((n for n in self.squad if self.scenario.placements[n].cell == cell), None)

    def _choose(self, cell: Cell) -> None:
        if not self.lifted and (friend := self._friend_on(cell)) is not None:
            self.chosen, self.lifted = friend, True
        elif cell in self.area:
            self.scenario, self.lifted = moved(self.scenario, self.chosen, cell), False

    def _next(self) -> None:
        self.chosen = self.squad[(self.squad.index(self.chosen) + 1) % len(self.squad)]
        self.cursor, self.lifted = self.scenario.placements[self.chosen].cell, True
        self.diorama.camera.reveal(self.cursor)

    def _turn(self) -> None:
        self.scenario = turned(self.scenario, self.chosen)

    def _reset(self) -> None:
        self.scenario, self.lifted = self.match.scenario, False

    def _back(self) -> None:
        if self.lifted:
            self.lifted = False
        else:
            self.app.pop()

    def _done(self) -> None:
        self.app.pop()
        self.on_done(replace(self.match, scenario=self.scenario))

    def _cell_at(self, pixel: tuple[int, int]) -> Cell | None:
        index = self.diorama.figure_at(pixel, opening_figures(self.scenario, self.diorama))
        if isinstance(index, int) and index in self.squad:
            return self.scenario.placements[index].cell
        return self.diorama.cell_at(pixel)

    def handle(self, event: InputEvent) -> None:
        if self.controls.handle(event):
            return
        if isinstance(event, PointerMove):
            self.cursor = self._cell_at(self.app.mouse) or self.cursor
        elif is_left_press(event):
            if cell := self._cell_at(self.app.mouse):
                self._choose(cell)
        elif (action := event.action) in self._deeds:
            self._deeds[action]()
        elif action in _WAYS:
            cell = ahead(self.cursor, self.diorama.camera.board_facing(_WAYS[action]))
            if cell in self.scenario.board.tiles:
                self.cursor = cell
                self.diorama.camera.reveal(cell)

    def draw(self, painter: Painter) -> None:
        colour, fighter = palette.SIDE_COLOUR[self.side], self.scenario.placements[self.chosen]
        marks = (
            *goal_marks(self.scenario),
            *(Highlight(cell, colour) for cell in self.area),
            Highlight(fighter.cell, palette.BRASS, Style.FILL if self.lifted else Style.OUTLINE),
            Highlight(self.cursor, palette.TEXT if self.cursor in self.area else palette.BAD, Style.CURSOR),
        )
        self.diorama.draw(painter.surface, opening_figures(self.scenario, self.diorama), marks)
        self.controls.draw(painter)
