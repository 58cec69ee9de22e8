"""What part of the diorama the window shows, how large, and from which side."""

import numpy as np
import pygame

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing
from gambeson.ui.board.diorama.projection import CELL, FOOT, LEVEL, RISE, Turn, project, unproject

# Cell widths are multiples of four, so that every cell starts on a whole pixel and pieces meet exactly.
ZOOM_STEPS = (32, 40, 48, 60, 76, 92, 116, 144, 184, 232, 288, 360)
SMALLEST_FIT = 40  # a board that would be smaller than this is shown in part instead
HEADROOM = 1.7  # above a cell, for a miniature or a tree
PLINTH_REACH = 0.7  # from the centre of an outermost cell


class Camera:
    def __init__(self, board: Board, focus: pygame.Rect) -> None:
        self._board = board
        self.focus = focus.copy()
        self.turn = Turn(board.width, board.height, 0)
        self.cell = CELL  # a cell's width in pixels
        self._origin = pygame.Vector2()
        self._highest = max((tile.level for tile in board.tiles.values()), default=0) * LEVEL
        self._measure()
        self.fit()

    def __copy__(self) -> "Camera":
        twin = Camera.__new__(Camera)
        twin.__dict__.update(self.__dict__, _origin=self._origin.copy())
        return twin

    @property
    def zoom(self) -> float:
        return self.cell / CELL

    @property
    def origin(self) -> tuple[int, int]:
        """The window pixel at which the canvas has its origin."""
        return round(self._origin.x), round(self._origin.y)

    def to_screen(self, x: float, y: float, level: float) -> tuple[float, float]:
        px, py = project(*self.turn.to_view(x, y), level * LEVEL, self.cell)
        left, top = self.origin
        return px + left, py + top

    def seen_facing(self, facing: Facing) -> Facing:
        """A board facing as seen: east is to the screen's lower right, south to its lower left."""
        return facing.turned(self.turn.quarters)

    def board_facing(self, seen: Facing) -> Facing:
        return seen.turned(-self.turn.quarters)

    @property
    def widest_fit(self) -> float:
        """The width of a cell at which the board would just fill the focus."""
        return max(min(self.focus.width / self._extent.width, self.focus.height / self._extent.height), 0.1)

    def fit(self, smallest_cell: int = SMALLEST_FIT) -> None:
        """Centre the board in the focus, as large as it will go."""
        self.cell = min(max(int(self.widest_fit) // 4 * 4, smallest_cell), ZOOM_STEPS[-1])
        self._fitted_cell = self.cell
        self._origin = self.focus.center - pygame.Vector2(self._extent.center) * self.cell
        self._fitted = True

    def pan(self, dx: float, dy: float) -> None:
        """Slide the board by some pixels, but never farther from the middle of the focus than its edge."""
        astray = self._astray().length()
        self._origin += (dx, dy)
        if (now := self._astray()).length() > astray:
            self._origin += now * (1 - astray / now.length())
        self._fitted = False

    def zoom_by(self, steps: int, about_pixel: tuple[float, float] | None = None) -> None:
        """Zoom in (or out, if negative), keeping what is under a pixel where it is."""
        fitted = self._fitted_cell
        widths = sorted({fitted, *(step for step in ZOOM_STEPS if abs(step - fitted) > fitted / 12)})
        now = min(range(len(widths)), key=lambda index: abs(widths[index] - self.cell))
        cell = widths[min(max(now + steps, 0), len(widths) - 1)]
        pivot = pygame.Vector2(about_pixel or self.focus.center)
        self._origin = pivot + (self._origin - pivot) * (cell / self.cell)
        self.cell = cell
        self._origin += self._astray()
        self._fitted = False

    def rotate(self, quarters: int) -> None:
        """Turn the board clockwise about the middle of the focus."""
        middle = self.focus.center - self._origin
        x, y = self.turn.to_board(*unproject(middle.x, middle.y, 0.0, self.cell))
        self.turn = self.turn._replace(quarters=(self.turn.quarters + quarters) % 4)
        self._measure()
        if self._fitted:
            self.fit()
        else:
            px, py = self.to_screen(x, y, 0)
            self.pan(self.focus.centerx - px, self.focus.centery - py)

    def reveal(self, cell: Cell) -> None:
        """Pan just enough to bring a cell, and whoever stands on it, into the focus."""
        tile = self._board.tiles.get(cell)
        px, py = self.to_screen(*cell, tile.level if tile else 0)
        wanted = pygame.Rect(px - self.cell / 2, py - self.cell, self.cell, self.cell * 1.25)
        if not self.focus.contains(wanted):
            self._origin += pygame.Vector2(wanted.clamp(self.focus).topleft) - wanted.topleft
            self._fitted = False

    def _astray(self) -> pygame.Vector2:
        """The pan that would bring the board back under the middle of the focus."""
        looked_at = self.focus.center - self._origin
        u, v = unproject(looked_at.x, looked_at.y, 0.0, self.cell)
        # High ground on the far side is drawn beyond where level ground would end.
        farthest = -2 * RISE * (self._highest + HEADROOM)
        across, down = self.turn.size
        u, v = pygame.math.clamp(u, farthest, across), pygame.math.clamp(v, farthest, down)
        return looked_at - project(u, v, 0.0, self.cell)

    def _measure(self) -> None:
        """Find the canvas rectangle that the board covers, in cell widths."""
        spots = [(*self.turn.to_view(*cell), tile.level * LEVEL) for cell, tile in self._board.tiles.items()]
        u, v, height = np.array(spots or [(0, 0, 0)], dtype=np.float32).T
        across, down = project(u, v, height, 1)
        left, right = float(across.min()) - PLINTH_REACH, float(across.max()) + PLINTH_REACH
        top = float(down.min()) - HEADROOM * RISE
        bottom = float((u + v).max()) / 4 + PLINTH_REACH / 2 - (FOOT - 0.2) * RISE
        self._extent = pygame.FRect(left, top, right - left, bottom - top)
