"""How long a walk it is from anywhere to a goal."""

from collections import defaultdict
from functools import lru_cache

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, neighbours
from gambeson.field.paths import steps_on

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


@lru_cache(maxsize=32)
def distances(board: Board, goals: tuple[Cell, ...], traps: frozenset[Cell], flying: bool) -> dict[Cell, int]:
    """The walk from every cell to the nearest goal, for the cells that have one."""
    ways_in = _ways_in(board, frozenset() if flying else traps, flying)
    found: dict[Cell, int] = {}
    frontier = defaultdict(list, {0: list(goals)})  # by the length of the walk
    while frontier:
        far = min(frontier)
        for cell in frontier.pop(far):
            if cell not in found:
                found[cell] = far
                for start, cost in ways_in.get(cell, ()):
                    if start not in found:
                        frontier[far + cost].append(start)
    return found


@lru_cache(maxsize=8)
def edge_of(board: Board) -> tuple[Cell, ...]:
    """The cells from which a fighter can walk off the board."""
    return tuple(
        cell
        for cell in sorted(board.tiles)
        if board.standable(cell) and any(each not in board.tiles for each in neighbours(cell))
    )
