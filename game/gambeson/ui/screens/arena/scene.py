"""The arena screen, which keeps its panes on one fight and one seed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import Vector2

from gambeson.errors import BadInput
from gambeson.files.preferences import INSTANT
from gambeson.match.setup import fresh_seed
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.rule import Rule
from gambeson.ui.board.playback.camera_input import CameraInput
from gambeson.ui.board.playback.playback import silence
from gambeson.ui.board.playback.speed import next_speed
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.film.dialog import offer_film
from gambeson.ui.film.take import Take
from gambeson.ui.hud.bar import TitledScreen
from gambeson.ui.kit import palette
from gambeson.ui.kit.background import Finished
from gambeson.ui.kit.events import InputEvent, PointerUp, Press, WheelTurn
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.layout import (
    Caps,
    Node,
    Paragraph,
    column,
    panel,
    row,
)
from gambeson.ui.kit.widgets import ChoiceRow, Option
from gambeson.ui.kit.window import App
from gambeson.ui.screens.arena.fighter_table import FighterTable
from gambeson.ui.screens.arena.ground import SharedStage
from gambeson.ui.screens.arena.lineup import Lineup
from gambeson.ui.screens.arena.pane import Pane
from gambeson.ui.screens.arena.solving import Prospect, Solver
from gambeson.ui.screens.arena.transport import SeedEntry, transport

COUNTS = (2, 3, 4)
GAP = 10
LINGER = 1.6  # seconds for which the outcomes stay, before the next seed


def opening_rules() -> list[Rule]:
    """The usual rule, then the first of each other family."""
    usual = find_rule()
    firsts = {usual.family: usual}
    for rule in all_rules():
        firsts.setdefault(rule.family, rule)
    return list(firsts.values())[: max(COUNTS)]


def open_arena(app: App) -> None:
    app.show(ArenaScene(app))


class ArenaScene(TitledScreen):
    takes_files = True
    title = "Arena"

    def __init__(self, app: App, seed: int | None = None, solver: Solver | None = None) -> None:
        super().__init__(app)
        self.seed = fresh_seed() if seed is None else seed
        self.paused = False
        self.rolling = False  # whether a new seed follows each run
        self.count = 3
        self.lineup = Lineup(app, self.restart)
        self.scenario = self.lineup.scenario
        self.solver = solver or Solver()
        self.seed_entry = SeedEntry(app, self.run_again)
        self._panes = [Pane(app, rule, lambda: self.scenario, self.restart) for rule in opening_rules()]
        self._lingered = 0.0
        self._build_ground()
        self._start()

    @property
    def panes(self) -> list[Pane]:
        return self._panes[: self.count]

    @property
    def animating(self) -> bool:
        moving = self._camera.panning or self.ground.stage.diorama.busy
        return moving or any(pane.lane.animating for pane in self.panes)

    def _build_ground(self) -> None:
        self.ground = SharedStage(self.scenario.board, self.lineup.duel)
        self._camera = CameraInput(self.app, self.ground.camera)

    def _start(self) -> None:
        self.seed_entry.text, self._lingered = str(self.seed), 0
        for index, pane in enumerate(self.panes):
            speaker = silence if index else self.app.sounds.play  # several at once would be a din
            pane.lane.start(self.scenario, self.seed, self.ground.stage, speaker)

    def restart(self) -> None:
        """Every pane from the beginning, so that they stay comparable whatever was changed."""
        self.scenario = self.lineup.scenario
        if self.scenario.board is not self.ground.board:
            self.ground.stage.close()
            self._build_ground()
        self._start()
        self.layout()

    def run_again(self) -> None:
        typed = self.seed_entry.number
        self.seed = fresh_seed() if typed is None else typed
        self._start()

    def reseed(self) -> None:
        self.seed = fresh_seed()
        self._start()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self.layout()

    def toggle_rolling(self) -> None:
        self.rolling = not self.rolling
        self.layout()

    def step(self) -> None:
        if not self.paused:
            self.toggle_pause()
        for pane in self.panes:
            pane.lane.step()

    def show_fighters(self) -> None:
        self.app.push(FighterTable(self.app, self.scenario, [pane.lane for pane in self.panes]))

    def film(self, panes: Sequence[Pane]) -> None:
        """Their runs so far, side by side."""
        takes = [Take(each.battle.record) for pane in panes if (each := pane.lane.director)]
        offer_film(self.app, takes, f"arena {self.scenario.title} seed {self.seed}")

    def move_camera(self, action: Input) -> None:
        self._camera.actions[action]()

    def _set_count(self, count: int) -> None:
        self.count = count
        self.restart()

    def leave(self) -> None:
        self.app.routes.to("lab")

    def layout(self) -> None:
        app, view = self.app, self.app.view
        down = 2 if self.count == 4 and view.height >= 810 else 1
        across = self.count // down
        size = Vector2(view.width / across, (view.height - 140) / down)
        panes = [
            pane.node(
                number,
                size,
                self.ground,
                partial(self.prospect, pane) if self.lineup.duel else None,
                self.show_fighters,
                partial(self.film, [pane]),
            )
            for number, pane in enumerate(self.panes, 1)
        ]
        lines = [
            row(*panes[first : first + across], gap=GAP).sized(height=0).grow()
            for first in range(0, self.count, across)
        ]
        play, foot = transport(self)
        counts = ChoiceRow("Panes", [Option(each, str(each)) for each in COUNTS], self.count, self._set_count)
        top = (
            self.lineup.controls(min(view.width * 0.31, 500)),
            Caps("Panes") if view.width >= 1200 else None,
            counts,
        )
        body = column(self._complaint(), *lines, foot, gap=GAP)
        widgets = self.under_the_bar(body, *top)
        first = widgets.index(play)  # the focus starts there, and returns there when its label changes
        self.controls.replace(widgets[first:] + widgets[:first])
        self.ground.fit(app.painter.pixels(self.panes[0].picture.rect).size, app.scale)

    def _complaint(self) -> Node | None:
        heading = Caps("That save is broken, so the last good one stays", palette.BAD)
        return panel(column(heading, Paragraph(self.error, most_lines=2), gap=2), 10) if self.error else None

    def handle(self, event: InputEvent) -> None:
        if self.controls.handle(event) and not isinstance(event, PointerUp):
            return
        if isinstance(event, Press):
            self._key(event.action)
        elif isinstance(event, WheelTurn):
            self.move_camera(Input.ZOOM_IN if event.notches > 0 else Input.ZOOM_OUT)
        else:
            self._camera.handle(event)

    def _key(self, action: Input | None) -> None:
        if action is Input.CANCEL:
            self.leave()
        elif action is Input.NEXT_FIGHTER:
            self.step()
        elif action is Input.SPEED:
            next_speed(self.app)
            self.layout()
        elif action is Input.PICK_RULE:
            focus = self.controls.focused
            near = (pane for pane in self.panes if focus and pane.face.rect.contains(focus.rect))
            next(near, self.panes[0]).open_picker()
        elif action and action in self._camera.actions:
            self.move_camera(action)

    def take_file(self, path: Path) -> None:
        try:
            self.lineup.take_file(path)
        except BadInput as error:
            self.app.push(Notice(self.app, "That file cannot be used", str(error)))

    def prospect(self, pane: Pane) -> Finished[Prospect] | None:
        return self.solver.answers.get((self.lineup.sheets, pane.rules))

    def update(self, dt: float) -> None:
        preferences = self.app.preferences
        if not preferences.reduced_motion and self.ground.stage.stir(self.app.now):
            self.app.redraw()
        if self.controls.focused is not self.seed_entry:
            self._camera.update(dt)
        if any([self.lineup.reload(), *(pane.reload() for pane in self.panes)]):
            self.layout()
            self.app.redraw()
        for pane in self.panes:
            pane.lane.update(dt, self.paused, preferences)
        if self.lineup.duel and self.solver.update((self.lineup.sheets, pane.rules) for pane in self.panes):
            self.app.redraw()
        lanes = [pane.lane for pane in self.panes]
        if self.rolling and not self.paused and all(lane.finished for lane in lanes):
            self._lingered += dt
            rested = preferences.speed == INSTANT or self._lingered * preferences.speed >= LINGER
            if rested and not all(lane.fault for lane in lanes):
                self.reseed()

    def close(self) -> None:
        self.solver.close()
        self.ground.stage.close()

    @property
    def error(self) -> str:
        return next(filter(None, (self.lineup.error, *(pane.reloader.error for pane in self.panes))), "")
