"""What the lie of the land says, whoever stands on it: how far things are, and where the edges are."""

from collections import defaultdict
from functools import lru_cache
from heapq import heappop, heappush

from gambeson.field.board import Board
from gambeson.field.geometry import FACINGS, Cell, ahead, neighbours
from gambeson.field.knockback import Ending, Landing, landing
from gambeson.field.paths import Traffic, routes, steps_on

DETOUR_A_LEVEL = 3  # how many steps a walker would take to avoid each level of a fall
DETOUR_A_TRAP = 4


@lru_cache(maxsize=8)
def _ways_in(board: Board, traps: frozenset[Cell], flying: bool) -> dict[Cell, list[tuple[Cell, int]]]:
    ways: dict[Cell, list[tuple[Cell, int]]] = defaultdict(list)
    steps = steps_on(board, flying)
    for cell in board.tiles:
        if flying or board.standable(cell):
            for to, cost, fall in steps[cell]:
                ways[to].append((cell, cost + DETOUR_A_LEVEL * fall + DETOUR_A_TRAP * (to in traps)))
    return ways


@lru_cache(maxsize=16)
def distances(board: Board, goals: tuple[Cell, ...], traps: frozenset[Cell], flying: bool) -> dict[Cell, int]:
    """The walk from every cell to the nearest goal, for the cells that have one."""
    ways_in = _ways_in(board, frozenset() if flying else traps, flying)
    found: dict[Cell, int] = {}
    frontier = [(0, goal) for goal in sorted(goals)]
    while frontier:
        far, cell = heappop(frontier)
        if cell not in found:
            found[cell] = far
            for start, cost in ways_in.get(cell, ()):
                if start not in found:
                    heappush(frontier, (far + cost, start))
    return found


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
    walks = routes(board, start, points, Traffic(), flying)
    return frozenset(cell for end, route in walks.items() if not route.fall for cell in beside(board, end))


@lru_cache(maxsize=4096)
def brink(board: Board, cell: Cell) -> Landing | None:
    """The worst drop that a fighter on this cell can be shoved over."""
    pushes = [way for way in FACINGS if ahead(cell, way, -1) in beside(board, cell)]
    drops = [landing(board, cell, way, (), flying=False) for way in pushes]
    drops = [each for each in drops if each.ending in (Ending.FALL, Ending.CHASM)]
    return max(drops, key=lambda each: (each.ending is Ending.CHASM, each.levels), default=None)
