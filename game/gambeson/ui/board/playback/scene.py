"""What the battle screen and the replay have in common."""

from gambeson.field.board import Board
from gambeson.ui.board.playback.camera_input import CameraInput
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.window import App


class StageScene(Scene):
    """A stage that fills the window. Keys act on the board, and do not move a focus between widgets."""

    patched = True

    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app)
        self.controls.keyboard = False
        self.stage = Stage(board, app.size)
        self._camera = CameraInput(app, self.stage.camera)

    @property
    def playback(self) -> Playback:
        raise NotImplementedError

    @property
    def animating(self) -> bool:
        return self._camera.panning or self.stage.diorama.busy or self.playback.animating

    @property
    def outdoors(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        if not self.app.preferences.reduced_motion:
            self.app.redraw_part(self.stage.stir(self.app.now))
        self._camera.update(dt)
        self.playback.follow(self.app.preferences)

    def prepare(self) -> bool:
        return self.stage.prepare(self.playback.view) and self.playback.particles.prepare()

    def close(self) -> None:
        self.stage.close()
