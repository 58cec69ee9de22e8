"""The pieces of scenery that a board is made of, as seen from one side."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gambeson.field.board import Board
from gambeson.ui.board.artwork import artwork_of
from gambeson.ui.board.diorama.arrangement import Setting, dress
from gambeson.ui.board.diorama.pictures import PicturePieces
from gambeson.ui.board.diorama.pieces import Piece
from gambeson.ui.board.diorama.plots import read_plots
from gambeson.ui.board.diorama.projection import Floats, Turn
from gambeson.ui.board.diorama.survey import Survey
from gambeson.ui.kit.spare_time import Chores

_LIVELY = ("water", "spill-", "fall-", "brazier", "crystal")


class _Table(NamedTuple):
    """A model's settings, a row each."""

    kinds: list[Piece]
    kind: NDArray[np.intp]  # an index into `kinds`
    spots: Floats  # u, v and height
    sunken: NDArray[np.bool_]


class Model:
    """Everything about a board from one side that is the same at every zoom, once `building` is spent."""

    def __init__(self, board: Board, turn: Turn) -> None:
        self.turn = turn
        self.plots = read_plots(board, turn)
        chasms = {plot.level for plot in self.plots.values() if plot.terrain == "chasm"}
        self.chasm_levels = sorted(chasms, reverse=True)
        self.settings: list[Setting] = []
        self.pieces: list[Piece] = []
        self.lively: list[Setting] = []
        self.survey = Survey(turn.size)
        self.picture_pieces = PicturePieces(artwork_of(board), turn.quarters)
        self.building = self._building()

    @cached_property
    def table(self) -> _Table:
        numbers = {piece: number for number, piece in enumerate(set(self.pieces))}
        return _Table(
            list(numbers),
            np.array([numbers[piece] for piece in self.pieces], np.intp),
            np.array([setting[2:5] for setting in self.settings], np.float32).reshape(-1, 3),
            np.array([each.kind.startswith("deep") or each.height < 0 for each in self.settings], bool),
        )

    def _building(self) -> Chores:
        for spot in self.plots:
            for setting in dress(self.plots, spot, self.turn):
                self.settings.append(setting)
                self.pieces.append(self.picture_pieces.shape(setting))
                if setting.kind.startswith(_LIVELY):
                    self.lively.append(setting)
            yield None
        yield from self.survey.measuring(self.plots, self.settings, self.pieces)
