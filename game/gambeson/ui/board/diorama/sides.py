"""What is kept of each side of a board, and when it is let go."""

from gambeson.field.board import Board
from gambeson.ui.board.diorama.model import Model
from gambeson.ui.board.diorama.projection import Turn
from gambeson.ui.board.diorama.scenery import Scenery
from gambeson.ui.board.diorama.sketch import Sketch
from gambeson.ui.board.diorama.staging import Staging
from gambeson.ui.kit.spare_time import Chores

Aspect = tuple[Turn, int]  # a side, and a cell's width


class Sides:
    def __init__(self, board: Board, window_size: tuple[int, int]) -> None:
        self._board, self._window_size = board, window_size
        self._models: dict[Turn, Model] = {}
        self._sketches: dict[Turn, Sketch] = {}
        self.stagings: dict[Aspect, Staging] = {}

    def resize(self, window_size: tuple[int, int]) -> None:
        self._window_size = window_size
        self.stagings.clear()

    def model(self, turn: Turn) -> Model:
        if turn not in self._models:
            self._models[turn] = Model(self._board, turn)
        return self._models[turn]

    def modelling(self, turn: Turn) -> Chores:
        for _ in self.model(turn).building:
            yield None  # not `yield from`, which would close it if this work were dropped

    def sketch(self, turn: Turn) -> Sketch:
        if turn not in self._sketches:
            self._sketches[turn] = Sketch(self.model(turn), self._window_size)
        return self._sketches[turn]

    def staging(self, wanted: Aspect, shown: Aspect) -> Staging:
        """What is `shown` stays. Otherwise a side keeps one zoom, and a zoom of this side ousts all."""
        if wanted not in self.stagings:
            turn, cell = wanted
            self.stagings = {
                key: each
                for key, each in self.stagings.items()
                if key == shown or key[1] == cell or turn not in (shown[0], key[0])
            }
            if turn == shown[0] and shown in self.stagings:
                self.stagings[shown].scenery.rest()  # it is about to be left
            self.stagings[wanted] = Staging(Scenery(self.model(turn), cell, self._window_size))
        return self.stagings[wanted]

    def keep_near(self, turn: Turn, cell: int) -> None:
        """Keeps only what one turn of the camera, at this zoom, could need."""
        self._models.pop(turn._replace(quarters=(turn.quarters + 2) % 4), None)
        self._sketches = {side: each for side, each in self._sketches.items() if side in self._models}
        self.stagings = {
            key: each for key, each in self.stagings.items() if key[0] in self._models and key[1] == cell
        }
        for staging in self.stagings.values():
            staging.scenery.rest()
        for sketch in self._sketches.values():
            sketch.rest()
