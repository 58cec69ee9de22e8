"""What part of the board the window shows: how large, from which side, and whether from above."""

from collections.abc import Collection
from copy import copy
from math import exp

import pygame
from pygame import FRect, Rect, Vector2

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing
from gambeson.ui.board.diorama.projection import CELL, FOOT, LEVEL, RISE, Turn, project, unproject

# Cell widths are multiples of four, so that every cell starts on a whole pixel and pieces meet exactly.
ZOOM_STEPS = (32, 40, 48, 60, 76, 92, 116, 144, 184, 232, 288, 360)
SMALLEST_FIT = 40  # a board that would be smaller than this is shown in part instead
HEADROOM = 1.7  # above a cell, for a miniature or a tree
PLINTH_REACH = 0.7  # from the centre of an outermost cell
FIGURE = FRect(-0.5, -0.8, 1, 1.2)  # the room that a fighter needs about its cell's middle, in cell widths
SQUARE = FRect(-0.6, -0.6, 1.2, 1.2)  # the same from above
FRAMING = (84, 208)  # the narrowest and widest cells that fighters are framed at, in design units
FLAT_FRAMING = (40, 104)
WORTH_A_ZOOM = 1.2  # a camera that zoomed for less would never be still
GLIDE_RATE = 7  # the way that is left shrinks by e this many times a second


class Camera:
    """It follows the fighters until the player pans or zooms, and again after `fit`."""

    def __init__(self, board: Board, focus: Rect) -> None:
        self._board = board
        self.focus = focus.copy()
        self.rooms = focus.copy(), focus.copy()  # from the side, and from above
        self.scale = 1.0  # pixels to a design unit
        self.turn = Turn(board.width, board.height, 0)
        self.flat = False  # whether it looks straight down
        self.cell = CELL  # a cell's width in pixels
        self.glides = False  # or else it cuts; whoever sets this must call `update`
        self.held = False  # whether the player has moved it
        self.fighters: Collection[Cell] = ()  # what it frames; with none, the whole board
        self.goals: Collection[Cell] = ()  # framed too, from above
        self._action: Collection[Cell] = ()  # what it last followed
        self._origin = Vector2()
        self._goal: tuple[int, Vector2] | None = None  # a cell's width and an origin
        self._highest = max((tile.level for tile in board.tiles.values()), default=0) * LEVEL
        self._measure()
        self.fit()

    @property
    def room(self) -> Rect:
        """The part of the focus where no panel hides a fighter."""
        return self.rooms[self.flat]

    @property
    def _subjects(self) -> Collection[Cell]:
        return [*self.fighters, *self.goals] if self.flat else self.fighters

    @property
    def zoom(self) -> float:
        return self.cell / CELL

    @property
    def origin(self) -> tuple[int, int]:
        """The window pixel at which the canvas has its origin."""
        return round(self._origin.x), round(self._origin.y)

    @property
    def gliding(self) -> bool:
        return self._goal is not None

    @property
    def final_cell(self) -> int:
        """A cell's width once any glide has ended."""
        return self._goal[0] if self._goal else self.cell

    @property
    def board_area(self) -> Rect:
        """The part of the canvas that the board covers."""
        return Rect(_placed(self._extent, self.cell, Vector2()))

    def to_screen(self, x: float, y: float, level: float) -> tuple[float, float]:
        px, py = self._project(*self.turn.to_view(x, y), level * LEVEL, self.cell)
        left, top = self.origin
        return px + left, py + top

    def to_board(self, pixel: tuple[float, float]) -> tuple[float, float]:
        """The point at level 0 that a window pixel shows."""
        return self.turn.to_board(*self._unproject(pixel - self._origin))

    def seen_facing(self, facing: Facing) -> Facing:
        """A board facing as seen: east is to the screen's lower right, or from above to its right."""
        return facing.turned(self.turn.quarters)

    def board_facing(self, seen: Facing) -> Facing:
        return seen.turned(-self.turn.quarters)

    @property
    def widest_fit(self) -> float:
        """The width of a cell at which the board would just fill the focus."""
        return _filling(self._extent, self.room if self.flat else self.focus)

    def fit(self, smallest_cell: int = SMALLEST_FIT) -> None:
        """Cut to the fighters, or to the whole board if that is as close, and follow them from now on."""
        self.held, self._goal = False, None
        self.cell = min(max(int(self.widest_fit) // 4 * 4, smallest_cell), ZOOM_STEPS[-1])
        self._origin = (self.room if self.flat else self.focus).center - Vector2(
            self._extent.center
        ) * self.cell
        if self.fighters:
            group = self._around(self._subjects)
            narrowest, widest = (side * self.scale for side in (FLAT_FRAMING if self.flat else FRAMING))
            closer = int(pygame.math.clamp(_filling(group, self.room), narrowest, widest)) // 4 * 4
            if closer > self.cell:
                self.cell, self._origin = closer, self.room.center - Vector2(group.center) * closer
                self._origin += self._shortfall(self._action, self.cell, self._origin)
        self._fitted_cell = self.cell

    def reframed(self) -> "Camera | None":
        """Where it would rather be, now that the fighters have moved, if that is worth a move."""
        if self.held or not self.fighters:
            return None
        framed, (cell, origin) = copy(self), self._goal or (self.cell, self._origin)
        framed.fit()
        if not 1 / WORTH_A_ZOOM < framed.cell / cell < WORTH_A_ZOOM:
            return framed
        framed.cell = framed._fitted_cell = cell
        framed._origin = origin + self._shortfall(self._subjects, cell, origin)
        framed._origin += self._shortfall(self._action, cell, framed._origin)
        return framed if _filling(self._around(self._subjects), self.room) >= cell else None

    def glide_to(self, other: "Camera") -> None:
        self._fitted_cell = other.cell
        self._head_for(other.cell, other._origin + self._shortfall(self._action, other.cell, other._origin))

    def follow(self, cells: Collection[Cell]) -> None:
        """Keep the action in view, unless the player has taken the camera."""
        self._action = cells or self._action
        if not self.held:
            self._bring(cells)

    def reveal(self, cell: Cell) -> None:
        """Bring a cell that the player has asked for into view."""
        self._action = (cell,)
        self._bring(self._action)

    def update(self, dt: float) -> None:
        if not self._goal:
            return
        cell, origin = self._goal
        share = 1 - exp(-GLIDE_RATE * dt) if self.glides else 1
        if gap := cell - self.cell:  # in whole pixels, with the pan keeping step
            step = max(round(abs(gap) * share), 1)
            share, self.cell = step / abs(gap), self.cell + (step if gap > 0 else -step)
        self._origin = self._origin.lerp(origin, share)
        if self.cell == cell and self._origin.distance_to(origin) < 1:
            self._origin, self._goal = origin, None

    def pan(self, dx: float, dy: float) -> None:
        """Slide the board by some pixels, but never farther from the middle of the focus than its edge."""
        self._take_hold()
        astray = self._astray().length()
        self._origin = self._origin + Vector2(dx, dy)
        if (now := self._astray()).length() > astray:
            self._origin += now * (1 - astray / now.length())

    def nudge(self, dx: float, dy: float) -> None:
        """A pan of the game's own, from where any glide would end."""
        cell, origin = self._goal or (self.cell, self._origin)
        self._head_for(cell, origin + Vector2(dx, dy))

    def arrived(self) -> "Camera":
        """A copy, as it will be once any glide has ended."""
        twin = copy(self)
        twin.cell, twin._origin = self._goal or (self.cell, self._origin)
        twin._goal = None
        return twin

    def zoom_by(self, steps: int, about_pixel: tuple[float, float] | None = None) -> None:
        """Zoom in (or out, if negative), keeping what is under a pixel where it is."""
        self._take_hold()
        fitted = self._fitted_cell
        widths = sorted({fitted, *(step for step in ZOOM_STEPS if abs(step - fitted) > fitted / 12)})
        now = min(range(len(widths)), key=lambda index: abs(widths[index] - self.cell))
        self._zoom_to(widths[min(max(now + steps, 0), len(widths) - 1)], about_pixel or self.focus.center)
        self._origin += self._astray()

    def rotate(self, quarters: int) -> None:
        """Turn the board clockwise about the middle of the focus."""
        self._look(self.turn._replace(quarters=(self.turn.quarters + quarters) % 4), self.flat)

    def toggle_flat(self) -> None:
        """Look straight down, or from the side again."""
        self._look(self.turn, not self.flat)

    def _look(self, turn: Turn, flat: bool) -> None:
        x, y = self.to_board(self.focus.center)
        self.turn, self.flat = turn, flat
        self._measure()
        if self.held:
            self._take_hold()
            self._origin = self._origin + self.focus.center - self.to_screen(x, y, 0)
            self._origin += self._astray()
        else:
            self.fit()

    def _take_hold(self) -> None:
        self._zoom_to(self.final_cell, self.focus.center)
        self.held, self._goal = True, None

    def _zoom_to(self, cell: int, pivot: tuple[float, float]) -> None:
        self._origin = pivot + (self._origin - pivot) * (cell / self.cell)
        self.cell = cell

    def _head_for(self, cell: int, origin: Vector2) -> None:
        if not self.glides:
            self.cell, self._origin, self._goal = cell, origin, None
        elif self._goal or (cell, origin) != (self.cell, self._origin):
            self._goal = cell, origin

    def _bring(self, cells: Collection[Cell]) -> None:
        self.nudge(*self._shortfall(cells, *(self._goal or (self.cell, self._origin))))

    def _shortfall(self, cells: Collection[Cell], cell: int, origin: Vector2) -> Vector2:
        """The least pan that brings some cells into the room. There is none while all the board is seen."""
        clear = self.room if self.flat else self.focus
        if not cells or clear.inflate(4, 4).contains(_placed(self._extent, cell, origin)):
            return Vector2()
        wanted = _placed(self._around(cells), cell, origin)
        return Vector2(wanted.clamp(self.room).topleft) - wanted.topleft

    def _around(self, cells: Collection[Cell]) -> FRect:
        """The canvas rectangle that holds fighters on some cells, in cell widths."""
        tiles, room = self._board.tiles, SQUARE if self.flat else FIGURE
        spots = (
            (*self.turn.to_view(*each), tiles[each].level * LEVEL if each in tiles else 0) for each in cells
        )
        first, *others = (room.move(self._project(*spot, 1)) for spot in spots)
        return first.unionall(others)

    def _project(self, u: float, v: float, height: float, cell: int) -> tuple[float, float]:
        return (u * cell, v * cell) if self.flat else project(u, v, height, cell)

    def _unproject(self, at: Vector2) -> tuple[float, float]:
        return (at.x / self.cell, at.y / self.cell) if self.flat else unproject(at.x, at.y, 0.0, self.cell)

    def _astray(self) -> Vector2:
        """The pan that would bring the board back under the middle of the focus."""
        looked_at = self.focus.center - self._origin
        u, v = self._unproject(looked_at)
        # High ground on the far side is drawn beyond where level ground would end.
        farthest = -1 if self.flat else -2 * RISE * (self._highest + HEADROOM)
        across, down = self.turn.size
        u, v = pygame.math.clamp(u, farthest, across), pygame.math.clamp(v, farthest, down)
        return looked_at - self._project(u, v, 0.0, self.cell)

    def _measure(self) -> None:
        """Find the canvas rectangle that the board covers, in cell widths."""
        if self.flat:
            self._extent = FRect((-0.5, -0.5), self.turn.size)
            return
        spots = [(*self.turn.to_view(*cell), tile.level * LEVEL) for cell, tile in self._board.tiles.items()]
        across, down = zip(*(project(*spot, 1) for spot in spots or [(0.0, 0.0, 0.0)]), strict=True)
        left, right = min(across) - PLINTH_REACH, max(across) + PLINTH_REACH
        top = min(down) - HEADROOM * RISE
        front = max((u + v for u, v, _ in spots), default=0)
        bottom = front / 4 + PLINTH_REACH / 2 - (FOOT - 0.2) * RISE
        self._extent = FRect(left, top, right - left, bottom - top)


def _filling(extent: FRect, room: Rect) -> float:
    """The width of a cell at which something would just fill a room."""
    return max(min(room.width / extent.width, room.height / extent.height), 0.1)


def _placed(extent: FRect, cell: int, origin: Vector2) -> FRect:
    return FRect([side * cell for side in extent]).move(origin)
