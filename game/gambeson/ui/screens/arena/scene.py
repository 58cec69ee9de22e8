"""The arena screen, which keeps its panes on one fight and one seed."""

from pathlib import Path

import pygame
from pygame import FRect

from gambeson.errors import BadInput
from gambeson.files.preferences import INSTANT
from gambeson.match.setup import fresh_seed
from gambeson.rules.catalog import all_rules, find_rule
from gambeson.rules.rule import Rule
from gambeson.ui.board.playback.camera_input import CameraInput
from gambeson.ui.board.playback.playback import silence
from gambeson.ui.board.playback.speed import next_speed
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.hud.bar import BAR_HEIGHT, back_button, paint_bar
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import InputEvent, PointerUp, Press, WheelTurn
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import RIGHT, Painter
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.widgets import ChoiceRow, Option, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.arena.ground import Ground
from gambeson.ui.screens.arena.lineup import Bill
from gambeson.ui.screens.arena.pane import Pane
from gambeson.ui.screens.arena.solving import Question, Solver
from gambeson.ui.screens.arena.transport import FOOT_HEIGHT, SeedEntry, transport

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


class ArenaScene(Scene):
    takes_files = True

    def __init__(self, app: App, seed: int | None = None, solver: Solver | None = None) -> None:
        super().__init__(app)
        self.seed = fresh_seed() if seed is None else seed
        self.paused = False
        self.rolling = False  # whether a new seed follows each run
        self.count = 3
        self.bill = Bill(app, self.restart)
        self.scenario = self.bill.scenario
        self.solver = solver or Solver()
        self.seed_entry = SeedEntry(app, self.run_again)
        self._panes = [Pane(app, rule, lambda: self.scenario, self.restart) for rule in opening_rules()]
        self._lingered = 0.0
        self._frames: pygame.Surface | None = None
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
        self.ground = Ground(self.scenario.board, self.bill.duel)
        self._camera = CameraInput(self.app, self.ground.camera)

    def _start(self) -> None:
        self.seed_entry.text, self._lingered = str(self.seed), 0
        for index, pane in enumerate(self.panes):
            speaker = silence if index else self.app.sounds.play  # several at once would be a din
            pane.lane.start(self.scenario, self.seed, self.ground.stage, speaker)

    def restart(self) -> None:
        """Every pane from the beginning, so that they stay comparable whatever was changed."""
        self.scenario = self.bill.scenario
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

    def move_camera(self, action: Input) -> None:
        self._camera.actions[action]()

    def _set_count(self, count: int) -> None:
        self.count = count
        self.restart()

    def _leave(self) -> None:
        self.app.routes.to_lab()

    def layout(self) -> None:
        view = self.app.view
        room = FRect(GAP, BAR_HEIGHT + GAP, view.width - GAP, view.height - BAR_HEIGHT - FOOT_HEIGHT - GAP)
        across, down = (2, 2) if self.count == 4 else (self.count, 1)
        width, height = room.width / across, room.height / down
        widgets: list[Widget] = []
        for index, pane in enumerate(self.panes):
            row, column = divmod(index, across)
            place = FRect(room.left + column * width, room.top + row * height, width - GAP, height - GAP)
            widgets += pane.layout(place, index + 1, self.bill.duel)
        self.ground.fit(self.app.painter.pixels(self.panes[0].picture).size, self.app.scale)
        counts = [Option(count, str(count)) for count in COUNTS]
        panes = ChoiceRow("Panes", counts, self.count, self._set_count, (view.right - 300, 10, 140, 36))
        top = [*self.bill.widgets(290), panes, back_button(self.app, self._leave)]
        self.controls.replace([*transport(self), *top, *widgets])
        self._frames = None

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
            self._leave()
        elif action is Input.NEXT_FIGHTER:
            self.step()
        elif action is Input.SPEED:
            next_speed(self.app)
            self.layout()
        elif action is Input.PICK_RULE:
            focus = self.controls.focused
            near = (pane for pane in self.panes if focus and pane.rect.contains(focus.rect))
            next(near, self.panes[0]).open_picker()
        elif action and action in self._camera.actions:
            self.move_camera(action)

    def take_file(self, path: Path) -> None:
        try:
            self.bill.take_file(path)
        except BadInput as error:
            self.app.push(Notice(self.app, "That file cannot be used", str(error)))

    def question(self, pane: Pane) -> Question:
        return self.bill.sheets, pane.rules

    def update(self, dt: float) -> None:
        preferences = self.app.preferences
        if not preferences.reduced_motion and self.ground.stage.stir(self.app.now):
            self.app.redraw()
        if self.controls.focused is not self.seed_entry:
            self._camera.update(dt)
        if any([self.bill.reload(), *(pane.reload() for pane in self.panes)]):
            self.app.redraw()
        for pane in self.panes:
            pane.lane.update(dt, self.paused, preferences)
        if self.bill.duel and self.solver.update(map(self.question, self.panes)):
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

    def draw(self, painter: Painter) -> None:
        if self._frames is None:
            self._frames = pygame.Surface(painter.surface.size, depth=32)
            self._paint_frames(Painter(self._frames, painter.scale))
        painter.surface.blit(self._frames)
        for pane in self.panes:
            pane.draw(painter, self.ground, self.solver.answers.get(self.question(pane)))
        self.controls.draw(painter)
        if error := self.error:
            self._draw_error(painter, error)

    @property
    def error(self) -> str:
        return next(filter(None, (self.bill.error, *(pane.reloader.error for pane in self.panes))), "")

    def _draw_error(self, painter: Painter, error: str) -> None:
        place = FRect(0, 0, 900, 92).move_to(midtop=(self.app.view.centerx, BAR_HEIGHT + 64))
        painter.panel(place)
        painter.caps(
            "That save is broken, so the last good one stays", (place.left + 18, place.top + 20), palette.BAD
        )
        painter.paragraph(error, (place.left + 18, place.top + 46), place.width - 36, most_lines=2)

    def _paint_frames(self, painter: Painter) -> None:
        view = self.app.view
        painter.backdrop()
        for pane in self.panes:
            pane.paint_frame(painter)
        paint_bar(painter, view.width, "Arena")
        painter.caps("Panes", (view.right - 312, BAR_HEIGHT / 2), align=RIGHT)
        painter.box((0, view.bottom - FOOT_HEIGHT, view.width, FOOT_HEIGHT), palette.BAR)
        painter.divider((0, view.bottom - FOOT_HEIGHT), view.width, palette.DARK_BRASS)
        painter.caps("Seed", (self.seed_entry.rect.left - 10, self.seed_entry.rect.centery), align=RIGHT)
