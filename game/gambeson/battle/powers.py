"""Where a power can be aimed, and what it touches."""

from gambeson.battle.view import Fighter, View
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing, ahead, distance, steps_between, towards
from gambeson.field.sight import line_of_fire
from gambeson.rules.sheet import Power, PowerKind


def area_of(view: View, user: Fighter, power: Power, at: Cell) -> tuple[Cell, ...]:
    """Empty if the power cannot be aimed there."""
    board, start = view.board, user.cell
    if not _in_sight(board, start, at) or distance(start, at) > power.range:
        return ()
    match power.kind:
        case PowerKind.HEAL:
            return (at,) if power.range > 1 or at == start or view.adjacent(start, at) else ()
        case PowerKind.BLAST:
            return blast_area(board, at, power.radius)
        case PowerKind.BREATH:
            direction = towards(start, at)
            if at == start or ahead(start, direction, steps_between(start, at)) != at:
                return ()
            return breath_area(board, start, direction, power.range)


def blast_area(board: Board, centre: Cell, radius: int) -> tuple[Cell, ...]:
    return tuple(cell for cell in _around(board, centre, radius) if _in_sight(board, centre, cell))


def breath_area(board: Board, start: Cell, direction: Facing, length: int) -> tuple[Cell, ...]:
    line = (ahead(start, direction, cells) for cells in range(1, length + 1))
    return tuple(cell for cell in line if _in_sight(board, start, cell))


def aiming_points(view: View, user: Fighter, power: Power) -> list[Cell]:
    return [cell for cell in _around(view.board, user.cell, power.range) if area_of(view, user, power, cell)]


def _in_sight(board: Board, start: Cell, cell: Cell) -> bool:
    return cell in board.tiles and not board.tiles[cell].terrain.tall and line_of_fire(board, start, cell)


def _around(board: Board, centre: Cell, radius: int) -> list[Cell]:
    x, y = centre
    columns = range(max(0, x - radius), min(board.width, x + radius + 1))
    rows = range(max(0, y - radius), min(board.height, y + radius + 1))
    return [(column, row) for row in rows for column in columns if distance(centre, (column, row)) <= radius]
