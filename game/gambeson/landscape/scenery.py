"""What fills the ground that a layout leaves free."""

from gambeson.field.geometry import Cell, neighbours
from gambeson.landscape.canvas import WATER, Canvas
from gambeson.landscape.pieces import pieces

NOOKS, NOOK_TRIES = 4, 6
SCATTERED = 0.16  # of the free cells


def add_scenery(canvas: Canvas, mirrored: bool) -> None:
    """A mirrored map has only the west edge for its back, since the north will be a copy of the south."""
    _add_nooks(canvas, mirrored)
    for _ in range(canvas.country.floods):
        _flood(canvas)
    _add_skyline(canvas, [(0, y) for y in range(canvas.height)], (1, 0))
    if not mirrored:
        _add_skyline(canvas, [(x, 0) for x in range(canvas.width)], (0, 1))
    _fall_away(canvas)
    _scatter(canvas)


def _add_nooks(canvas: Canvas, mirrored: bool) -> None:
    draws, placed = canvas.draws, 0
    for nook in draws.shuffled(pieces("nooks", canvas.country.id))[:NOOK_TRIES]:
        if draws.chance(0.5):
            nook = nook.transposed()
        for x, y in draws.shuffled(list(canvas.tiles)):
            at_back = x == 0 or (y == 0 and not mirrored)
            if at_back != nook.tall or (mirrored and y <= canvas.height // 2):
                continue
            if (level := canvas.level_for(nook, (x, y))) is not None:
                canvas.stamp(nook, (x, y), level)
                placed += 1
                break
        if placed == NOOKS:
            return


def _flood(canvas: Canvas) -> None:
    """A pool that spreads from one cell over the free ground of its level."""
    draws, shore = canvas.draws, canvas.draws.shuffled(canvas.free_cells())[:1]
    for _ in range(draws.between(6, 10)):
        if not shore:
            return
        cell = shore.pop(draws.between(0, min(1, len(shore) - 1)))
        level = canvas.tiles[cell].level
        onward = [each for each in neighbours(cell) if canvas.free(each) and each not in shore]
        shore += [each for each in onward if canvas.tiles[each].level == level]
        if shore or _beside(canvas, cell, "water"):
            canvas.paint(cell, WATER, 0 if level == 1 else level)


def _add_skyline(canvas: Canvas, edge: list[Cell], inward: Cell) -> None:
    """A bank along a back edge, highest near the far corner, with runs of tall things on it."""
    draws, sign = canvas.draws, ""
    long, deep = draws.between(7, 11), draws.between(3, 6)
    for along, cell in enumerate(edge):
        if not sign or draws.chance(0.25 if sign == "#" else 0.8):
            sign = draws.one_of(canvas.country.skyline)
        if not canvas.free(cell):
            continue
        if sign == "T" and _beside(canvas, cell, "crystal"):  # a row of them looks like a fence
            sign = "#"
        inner = cell[0] + inward[0], cell[1] + inward[1]
        canvas.lift(cell, along < long)
        if along < deep and canvas.free(inner):
            canvas.lift(inner, 1)
            canvas.paint(inner, draws.one_of("...*" + "T" * (along < 3)))
        canvas.paint(cell, sign)


def _fall_away(canvas: Canvas) -> None:
    """The near corner is a little lower, and the board's corners may be missing."""
    draws, east, south = canvas.draws, canvas.width - 1, canvas.height - 1
    reach = draws.between(2, 4)
    for x, y in canvas.free_cells():
        if east - x + south - y <= reach:
            canvas.lift((x, y), -1)
    for corner in ((east, south), (east, 0), (0, south)):
        tile = canvas.tiles[corner]
        if (canvas.free(corner) or tile.terrain.tall) and draws.chance(0.5):
            del canvas.tiles[corner]


def _scatter(canvas: Canvas) -> None:
    """Brush grows by trees, walls and water. In the open, nothing stands next to anything else."""
    draws = canvas.draws
    for cell in draws.shuffled(canvas.free_cells()):
        if _beside(canvas, cell, "tree", "water", "wall") and draws.chance(0.2):
            canvas.paint(cell, "*")
        elif not _beside(canvas, cell, "brush", "rough", "boulder", "crates") and draws.chance(SCATTERED):
            canvas.paint(cell, draws.one_of(canvas.country.scatter))


def _beside(canvas: Canvas, cell: Cell, *terrains: str) -> bool:
    around = filter(None, map(canvas.tiles.get, neighbours(cell)))
    return any(tile.terrain.name in terrains for tile in around)
