"""What the battle screen and the replay have in common."""

from pygame import FRect

from gambeson.field.board import Board
from gambeson.ui.board.playback.camera_input import CameraInput
from gambeson.ui.board.playback.figure_cache import making_poses
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.stage import PREPARING_SECONDS, Stage
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.spare_time import Chores, work_on
from gambeson.ui.kit.window import App

SIDE_PANELS, FOOT_PANELS = 280, 110  # how far they reach into the board's rectangle
FLAT_SIDE_PANELS, FLAT_FOOT_PANELS = 296, 148  # from above the board is no diamond, and fills its corners


def _clear_of(focus: FRect, side: float, foot: float) -> FRect:
    foot = min(foot, focus.height / 4)
    return FRect(focus.left + side, focus.top + 24, focus.width - 2 * side, focus.height - 24 - foot)


class StageScene(Scene):
    """A stage that fills the window. Keys act on the board, and do not move a focus between widgets."""

    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app)
        self.controls.keyboard = False
        self.stage = Stage(board, app.size)
        self._posing: tuple[object, Chores] = None, iter(())
        self._camera = CameraInput(app, self.stage.camera)
        self._camera.actions[Input.FROM_ABOVE] = self.stage.camera.toggle_flat
        self._camera.actions[Input.ROTATE_LEFT] = lambda: self.stage.rotate(-1, self.playback.view)
        self._camera.actions[Input.ROTATE_RIGHT] = lambda: self.stage.rotate(1, self.playback.view)

    @property
    def playback(self) -> Playback:
        raise NotImplementedError

    @property
    def animating(self) -> bool:
        return self._camera.panning or self.stage.changing or self.playback.animating

    @property
    def outdoors(self) -> bool:
        return True

    def fit_stage(self, focus: FRect) -> None:
        """The board's corners may lie under the panels in the window's, but the fighters keep clear."""
        room = _clear_of(focus, min(SIDE_PANELS, focus.width / 5), FOOT_PANELS)
        flat_room = _clear_of(focus, min(FLAT_SIDE_PANELS, focus.width / 4), FLAT_FOOT_PANELS)
        self.stage.fit(self.app.painter, focus, room, flat_room)
        self.stage.frame(self.playback.view)

    def update(self, dt: float) -> None:
        stage, calm = self.stage, self.app.preferences.reduced_motion
        if not calm and stage.stir(self.app.now):
            self.app.redraw()
        stage.camera.glides = not calm
        if not self.playback.busy:
            stage.frame(self.playback.view)
        stage.update(dt, idle=not self.playback.animating)
        self._camera.update(dt)
        stage.diorama.hurried = stage.camera.gliding or self._camera.panning or self._camera.dragging
        self.playback.follow(self.app.preferences)

    def look_ahead(self, seconds: float) -> bool:
        camera, playback = self.stage.camera, self.playback
        steered = self._camera.panning or self._camera.dragging
        if camera.flat or steered or self.stage.making_scenery:
            return True
        view, script = playback.view, playback.script
        if (wanted := (view, script, camera.turn, camera.final_cell)) != self._posing[0]:
            beats = (*script.lead, *script.follow) if playback.busy else ()
            self._posing = wanted, making_poses(view, camera, beats)
        return work_on(self._posing[1], seconds)

    def prepare(self) -> bool:
        return (
            self.stage.prepare(self.playback.view)
            and self.look_ahead(PREPARING_SECONDS)
            and self.playback.particles.prepare()
        )

    def close(self) -> None:
        self.stage.close()
