"""Maps of the whole diorama from above and from the sun, which tie its separate pieces together."""

import numpy as np
import pygame
from numpy.typing import NDArray

from gambeson.ui.board.diorama.arrangement import Setting
from gambeson.ui.board.diorama.pieces import BAKED_STEPS, NOTHING, STAMP_DETAIL, STAMP_REACH, Bytes, Piece
from gambeson.ui.board.diorama.plots import BLOCKS, Plots
from gambeson.ui.board.diorama.projection import FOOT, LEVEL, SUN_SLANT, WATERLINE, Floats
from gambeson.ui.kit.spare_time import Chores

MARGIN = 8  # cells around the board: the sun's map of the highest tree falls this far from it
MOST_SAMPLES = 800_000  # in one map; big boards are surveyed more coarsely
Places = NDArray[np.int32]


class Survey:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._cells = (size[1] + 2 * MARGIN, size[0] + 2 * MARGIN)
        area = self._cells[0] * self._cells[1]
        self.detail = next((detail for detail in (24, 12, 8, 4) if area * detail**2 <= MOST_SAMPLES), 2)
        self._shape = (self._cells[0] * self.detail, self._cells[1] * self.detail)

    def measuring(self, plots: Plots, settings: list[Setting], pieces: list[Piece]) -> Chores:
        present = self._by_cell(dict.fromkeys(plots, 1))
        self.table_shadow = self._softened(present, 0.4)
        yield None
        self.dirt = self._softened(self._by_cell(_dirt(plots)), 0.17)
        yield None
        self.wet = self._softened(self._by_cell(_wet(plots)), 0.2)
        yield None
        chasms = {spot: plot for spot, plot in plots.items() if plot.bed == "chasm"}
        self.has_chasms = bool(chasms)
        self.pit = self._spread(self._by_cell(dict.fromkeys(chasms, 1))) > 0
        mouths = self._by_cell({spot: plot.bed_level * LEVEL for spot, plot in chasms.items()}, FOOT - 0.25)
        self.mouth = _widened(self._spread(mouths), max(self.detail // 5, 1))  # below this, the dark begins
        yield None
        self.glows = {
            terrain: self._softened(self._by_cell(spots), 0.8)
            for terrain in ("brazier", "crystal")
            if (spots := {spot: 1.0 for spot, plot in plots.items() if plot.terrain == terrain})
        }
        self.middle_height = float(np.median([plot.level for plot in plots.values()] or [0])) * LEVEL

        yield None
        beds = {
            spot: plot.bed_level * LEVEL + (WATERLINE if plot.bed == "water" else BLOCKS.get(plot.block, 0))
            for spot, plot in plots.items()
            if plot.bed != "chasm"
        }
        relief = self._spread(self._by_cell(beds, FOOT))
        # The height at which each sunbeam is stopped.
        self.sunward: NDArray[np.floating] = np.full(self._shape, -9, np.float32)
        yield from self._shade_ground(beds)
        yield from self._stamp(settings, pieces, relief)
        self.surroundings = _blurred(relief, max(round(self.detail * 0.2), 1))  # the mean height nearby
        # These are most of a side's memory, and half the precision cannot be seen.
        self.mouth, self.sunward, self.surroundings = (
            each.astype(np.float16) for each in (self.mouth, self.sunward, self.surroundings)
        )

    def places(self, u: Floats, v: Floats) -> Places:
        """Indices into any of the maps, for `take`."""
        rows, columns = self._shape
        shift = (MARGIN + 0.5) * self.detail
        row = (v * self.detail + shift).clip(0, rows - 1).astype(np.int32)
        column = (u * self.detail + shift).clip(0, columns - 1).astype(np.int32)
        return row * np.int32(columns) + column

    def _by_cell(self, values: dict[tuple[int, int], float], elsewhere: float = 0) -> Floats:
        grid = np.full(self._cells, elsewhere, np.float32)
        for (u, v), value in values.items():
            grid[v + MARGIN, u + MARGIN] = value
        return grid

    def _spread(self, grid: Floats) -> Floats:
        return grid.repeat(self.detail, 0).repeat(self.detail, 1)

    def _softened(self, grid: Floats, radius: float) -> Bytes:
        """A map of shares from 0 to 255, blurred over a radius in cells."""
        coarse = min(self.detail, 6)
        soft = _blurred(grid.repeat(coarse, 0).repeat(coarse, 1), max(round(radius * coarse), 1))
        grey = (soft * 255).round().astype(np.uint8)[..., None].repeat(4, 2)
        image = pygame.image.frombuffer(grey.data, soft.shape[::-1], "RGBA")
        return pygame.surfarray.array_red(pygame.transform.smoothscale(image, self._shape[::-1])).T.copy()

    def _shade_ground(self, beds: dict[tuple[int, int], float]) -> Chores:
        """Sweep each cell's column up from the plinth, as the sun sees it."""
        tops = self._spread(self._by_cell(dict(beds), -9))
        inner = MARGIN * self.detail
        tops = tops[inner:-inner, inner:-inner]
        rows, columns = tops.shape
        climb = 1.5 / self.detail
        for height in np.arange(FOOT, tops.max(initial=FOOT) + climb, climb).tolist():
            left, top = (inner - round(height * slant * self.detail) for slant in SUN_SLANT)
            window = self.sunward[top : top + rows, left : left + columns]
            np.copyto(window, np.minimum(tops, height), where=tops > height - climb)
            yield None

    def _stamp(self, settings: list[Setting], pieces: list[Piece], relief: Floats) -> Chores:
        stride = STAMP_DETAIL // self.detail
        for setting, piece in zip(settings, pieces, strict=True):
            stamps = piece.stamps
            if not stamps.size:
                continue
            stamps = stamps[:, stride // 2 :: stride, stride // 2 :: stride]
            heights = np.where(stamps == NOTHING, -99, stamps / BAKED_STEPS + setting.height)
            for target, stamp, slant in zip(
                (self.sunward, relief), heights, (SUN_SLANT, (0, 0)), strict=True
            ):
                left, top = (
                    round((along - setting.height * lean + MARGIN + 0.5 - STAMP_REACH) * self.detail)
                    for along, lean in zip((setting.u, setting.v), slant, strict=True)
                )
                window = target[top : top + len(stamp), left : left + len(stamp)]
                np.maximum(window, stamp, out=window)
            yield None


def _dirt(plots: Plots) -> dict[tuple[int, int], float]:
    """Where turf is worn away. Paving and water wear the grass beside them only a little."""
    wear = {"dirt": 1.0, "grass": 0.0}
    return {spot: wear.get(plot.bed, 0.6) for spot, plot in plots.items()} | {
        beside: 1.0
        for (u, v), plot in plots.items()
        if plot.bed == "dirt"
        for beside in ((u + 1, v), (u - 1, v), (u, v + 1), (u, v - 1))
        if beside not in plots
    }


def _wet(plots: Plots) -> dict[tuple[int, int], float]:
    """Water, which runs on past the board's edge so that no shore is drawn there."""
    wet = {spot: 1.0 for spot, plot in plots.items() if plot.bed == "water"}
    around = {(u + du, v + dv) for u, v in wet for du in (-1, 0, 1) for dv in (-1, 0, 1)}
    return wet | {spot: 1.0 for spot in around if spot not in plots}


def _blurred(grid: Floats, radius: int) -> Floats:
    """Two box blurs along each axis, which is close to a Gaussian."""
    span = 2 * radius + 1
    for _ in range(4):
        sums = np.pad(grid, ((0, 0), (radius + 1, radius)), mode="edge").cumsum(1, dtype=np.float32)
        grid = ((sums[:, span:] - sums[:, :-span]) / span).T
    return np.ascontiguousarray(grid)


def _widened(grid: Floats, reach: int) -> Floats:
    """High ground grown towards the back, over the faces that look onto it."""
    for axis in (0, 1):
        grid = np.maximum(grid, np.roll(grid, -reach, axis))
    return grid
