"""Which cell a pixel shows."""

import pygame

from gambeson.field.geometry import Cell
from gambeson.ui.board.diorama.pieces import LOWEST
from gambeson.ui.board.diorama.plots import Plot
from gambeson.ui.board.diorama.projection import FOOT, LEVEL, unproject
from gambeson.ui.board.diorama.scenery import Scenery

_RUBBLE = 0.16  # how far stones and tufts stand above the ground they are on
_OVERHANG = 0.3  # how far a crag or a bough reaches out of its own cell


def cell_under(scenery: Scenery, px: int, py: int) -> Cell | None:
    """The board cell whose floor, side or prop is at a canvas pixel."""
    height = float(scenery.heights(pygame.Rect(px, py, 1, 1))[0, 0])
    if height <= LOWEST:
        return None
    plots = scenery.model.plots

    def point(at_height: float) -> tuple[float, float]:
        return unproject(px + 0.5, py + 0.5, at_height, scenery.cell)

    # Whatever is seen through a chasm's mouth counts as the chasm.
    for level in scenery.model.chasm_levels:
        u, v = point(level * LEVEL)
        plot = plots.get((round(u), round(v)))
        if plot and plot.terrain == "chasm" and plot.level == level and height < level * LEVEL - 0.03:
            return plot.cell
    if height < FOOT + 0.02:
        return None

    u, v = point(height)
    nearby: list[tuple[bool, float, Plot]] = []
    for spot in ((round(u) + du, round(v) + dv) for du in (-1, 0, 1) for dv in (-1, 0, 1)):
        plot = plots.get(spot)
        outside = max(abs(u - spot[0]), abs(v - spot[1])) - 0.5
        if plot and plot.terrain != "chasm" and outside < _OVERHANG:
            nearby.append((height > plot.top + _RUBBLE, outside, plot))
    return min(nearby, key=lambda found: found[:2])[2].cell if nearby else None
