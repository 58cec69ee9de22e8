"""What the lie of the land says, whoever stands on it: who can be reached, and where the drops are."""

from functools import lru_cache

from gambeson.battle.view import Fighter
from gambeson.field.board import Board
from gambeson.field.geometry import FACINGS, Cell, ahead, neighbours
from gambeson.field.knockback import Ending, Landing, landing
from gambeson.field.paths import Traffic, routes
from gambeson.field.sight import line_of_fire
from gambeson.rules.field_settings import FieldSettings


@lru_cache(maxsize=4096)
def beside(board: Board, cell: Cell) -> tuple[Cell, ...]:
    """The cells from which a fighter on this one can be struck."""
    level = board.level(cell)
    return tuple(
        each for each in neighbours(cell) if board.standable(each) and abs(board.level(each) - level) <= 1
    )


@lru_cache(maxsize=2048)
def charge_range(board: Board, start: Cell, points: int, flying: bool) -> frozenset[Cell]:
    """The cells that a fighter could walk up to and strike, if nobody were in its way."""
    return frozenset(
        cell for end in walking_range(board, start, points, flying) for cell in beside(board, end)
    )


@lru_cache(maxsize=2048)
def walking_range(board: Board, start: Cell, points: int, flying: bool) -> frozenset[Cell]:
    return frozenset(
        end for end, route in routes(board, start, points, Traffic(), flying).items() if not route.fall
    )


@lru_cache(maxsize=4096)
def striking_cells(board: Board, cell: Cell, reach: int) -> tuple[Cell, ...]:
    """Those from which a weapon of some reach strikes this one."""
    in_line = (ahead(cell, way, cells) for cells in range(1, reach + 1) for way in FACINGS)
    return tuple(
        each
        for each in in_line
        if board.standable(each)
        and abs(board.level(each) - board.level(cell)) <= 1
        and line_of_fire(board, each, cell)
    )


def ground_modifier(settings: FieldSettings, downhill: bool, shelter: int) -> int:
    return settings.higher_ground * downhill - shelter * abs(settings.cover)


def threatened_by(board: Board, fighter: Fighter) -> frozenset[Cell]:
    sheet = fighter.sheet
    return charge_range(board, fighter.cell, sheet.speed + sheet.weapon.reach - 1, fighter.flying)


@lru_cache(maxsize=4096)
def brink(board: Board, cell: Cell) -> Landing | None:
    """The worst drop that a fighter on this cell can be shoved over."""
    pushes = [way for way in FACINGS if ahead(cell, way, -1) in beside(board, cell)]
    drops = [landing(board, cell, way, (), flying=False) for way in pushes]
    drops = [each for each in drops if each.ending in (Ending.FALL, Ending.CHASM)]
    return max(drops, key=lambda each: (each.ending is Ending.CHASM, each.levels), default=None)
