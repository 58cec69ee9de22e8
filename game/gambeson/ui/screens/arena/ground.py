"""The one stage that every pane is drawn from, so that the scenery is built once and the views agree."""

from collections.abc import Collection

from pygame import FRect, Rect, Surface

from gambeson.field.board import Board
from gambeson.field.geometry import Cell
from gambeson.ui.board.diorama import Camera
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.kit.paint import Painter

SMALLEST_CELL = 12  # pixels; a pane shows the whole board, however large
CLOSE_UP = 1.7  # a duel is about the two in the middle
SMALL_HUD = 0.78  # of tags and captions, over a whole map


class SteadyCamera(Camera):
    """It follows no fighter, since each pane would pull it another way."""

    def fit(self, smallest_cell: int = SMALLEST_CELL) -> None:
        super().fit(smallest_cell)

    def follow(self, cells: Collection[Cell]) -> None:
        pass


class SharedStage:
    def __init__(self, board: Board, duel: bool) -> None:
        self.board = board
        self.stage = Stage(board, (1, 1))
        self.camera = self.stage.camera = self.stage.diorama.camera = SteadyCamera(board, Rect(0, 0, 1, 1))
        self.painter = Painter(Surface((1, 1)), 1)
        self._duel = duel

    @property
    def view(self) -> FRect:
        """The picture, in the units of its own painter."""
        return FRect([side / self.painter.scale for side in self.painter.surface.get_rect()])

    def fit(self, pixels: tuple[int, int], scale: float) -> None:
        self.painter = Painter(Surface(pixels, depth=32), scale if self._duel else scale * SMALL_HUD)
        view = self.view
        focus = view.scale_by(CLOSE_UP).move(0, view.height * 0.16) if self._duel else view.scale_by(1.04)
        self.stage.fit(self.painter, focus)
