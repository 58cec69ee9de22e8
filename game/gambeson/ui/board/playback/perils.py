"""The marks that are always on the board: where reactions lie in wait, and where a power will land."""

from collections.abc import Iterator

from gambeson.battle.moving import watched_cells
from gambeson.battle.power import pending_marks
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.field.geometry import Cell
from gambeson.ui.board.diorama import Highlight, Style
from gambeson.ui.kit.palette import SIDE_COLOUR, faded

DOOMED = "#ff3d1f"


def watch_mark(cell: Cell, side: Side, stops: bool, opacity: float = 1) -> Highlight:
    return Highlight(cell, faded(SIDE_COLOUR[side], opacity), Style.CROSS if stops else Style.SIGHT)


def peril_marks(view: View) -> Iterator[Highlight]:
    """The reactions of the side that is to move are no danger to it, and so are fainter."""
    for cell in sorted({cell for each in pending_marks(view) for cell in each.what.cells}):
        yield Highlight(cell, DOOMED, Style.RINGS)
    for side in Side:
        opacity = 0.5 if side is view.progress.turn else 1
        yield from (
            watch_mark(cell, side, stops, opacity) for cell, stops in watched_cells(view, side).items()
        )
