"""What the lie of the land says, whoever stands on it: who can be reached, and where the drops are."""

from functools import lru_cache

from gambeson.battle.view import Fighter
from gambeson.field.board import Board
from gambeson.field.geometry import FACINGS, Cell, ahead
from gambeson.field.knockback import Ending, Landing, landing
from gambeson.field.paths import Traffic, routes
from gambeson.field.reach import striking_cells
from gambeson.rules.routine import longest_reach


def threatened_by(board: Board, fighter: Fighter) -> frozenset[Cell]:
    """The cells that a fighter could walk up to and strike, if nobody were in its way."""
    return charge_range(board, fighter.cell, fighter.speed, fighter.flying, longest_reach(fighter.sheet))


@lru_cache(maxsize=2048)
def charge_range(board: Board, start: Cell, points: int, flying: bool, reach: int) -> frozenset[Cell]:
    ends = (end for end, route in routes(board, start, points, Traffic(), flying).items() if not route.fall)
    return frozenset(cell for end in ends for cell in striking_cells(board, end, reach))


@lru_cache(maxsize=4096)
def brink(board: Board, cell: Cell) -> Landing | None:
    """The worst drop that a fighter on this cell can be shoved over."""
    pushes = [way for way in FACINGS if ahead(cell, way, -1) in striking_cells(board, cell)]
    drops = [landing(board, cell, way, (), flying=False) for way in pushes]
    drops = [each for each in drops if each.ending in (Ending.FALL, Ending.CHASM)]
    return max(drops, key=lambda each: (each.ending is Ending.CHASM, each.levels), default=None)
