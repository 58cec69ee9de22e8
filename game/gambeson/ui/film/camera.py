"""Where the film's camera stands. It cuts and never pans, since a pan stores every pixel of every frame."""

from collections.abc import Collection, Iterable

from pygame import Vector2

from gambeson.battle.battle import Frame
from gambeson.battle.events import Contested, Harmed, Moved, Struck
from gambeson.battle.view import View
from gambeson.field.geometry import Cell
from gambeson.ui.board.diorama import Camera

CELLS = (144, 116, 92, 76, 60, 48, 32)  # the widths that it chooses from, in design units
CLOSE = 92  # a shot takes in further steps for as long as its cells stay this wide


def action_in(before: View, frames: Iterable[Frame]) -> set[Cell]:
    """Where a step's moves and blows take place."""
    cells: set[Cell] = set()
    for event, after in frames:
        cells.update(event.path if isinstance(event, Moved) else getattr(event, "cells", ()))
        if isinstance(event, Struck | Contested):
            cells.update(before.fighters[each].cell for each in (event.attacker, event.target))
        elif isinstance(event, Harmed) or hasattr(event, "target"):
            ids = getattr(event, "fighter", None), getattr(event, "target", None)
            cells.update(after.fighters[each].cell for each in ids if each is not None)
        cells.update(
            each.cell
            for id_, each in after.fighters.items()
            if each.cell != before.fighters.get(id_, each).cell
        )
        before = after
    return cells


class FilmCamera(Camera):
    def follow(self, cells: Collection[Cell]) -> None:
        """Its shots are planned ahead."""

    def plan(self, action: dict[int, set[Cell]]) -> dict[int, set[Cell]]:
        """From the cells of each step, the steps at which to cut, and what each shot takes in."""
        shots = {min(action): (shot := set[Cell]())}
        for step, cells in action.items():
            if shot and cells and self._closest(shot | cells) < CLOSE * self._narrowness:
                both, alone = self._closest(shot | cells), self._closest(cells)
                if both < max(alone, self._closest(shot)) or both == CELLS[-1]:
                    shots[step] = shot = set()
            shot |= cells
        return shots

    def aim(self, cells: Collection[Cell]) -> None:
        self.cell = max(int(self._closest(cells) * self.scale) // 4 * 4, 12)
        self._origin = self.room.center - Vector2(self._around(cells).center) * self.cell

    @property
    def _narrowness(self) -> float:
        """One of several panes has to stand further back, or it would cut at every step."""
        return 1 if self.room.width > 1.5 * self.room.height else 0.65

    def _closest(self, cells: Collection[Cell]) -> int:
        group, room = self._around(cells), self.room
        widest = min(room.width / group.width, room.height / group.height) / self.scale
        return next((each for each in CELLS if each <= widest), CELLS[-1])
