"""Where a fighter can walk, and by which way."""

from collections.abc import Container, Mapping
from functools import lru_cache
from typing import NamedTuple

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, neighbours


class Hop(NamedTuple):
    to: Cell
    cost: int
    fall: int  # in levels; 0 for a step that is no fall


class Route(NamedTuple):
    path: tuple[Cell, ...]  # from the start to the end, both included
    cost: int
    fall: int = 0  # levels, on the last step
    traps: int = 0


_new_route = tuple.__new__  # several times quicker than a named tuple's own constructor


class Traffic(NamedTuple):
    """Who and what is in one mover's way."""

    enemies: Container[Cell] = ()  # cannot be entered
    allies: Container[Cell] = ()  # can be passed through
    pinned: Container[Cell] = ()  # entering one ends the move
    traps: Container[Cell] = ()


class _Hops(dict[Cell, tuple[Hop, ...]]):
    def __init__(self, board: Board, flying: bool) -> None:
        super().__init__()
        self._board, self._flying = board, flying

    def __missing__(self, cell: Cell) -> tuple[Hop, ...]:
        find = _flight if self._flying else _step
        steps = (find(self._board, cell, to) for to in neighbours(cell) if to in self._board.tiles)
        self[cell] = found = tuple(step for step in steps if step)
        return found


def _step(board: Board, start: Cell, end: Cell) -> Hop | None:
    here, there = board.tiles[start], board.tiles[end]
    rise = there.level - here.level
    if there.terrain.blocked or rise > 1:
        return None
    climb = rise == 1 and not (here.stairs or there.stairs)
    return Hop(end, there.terrain.cost + climb, -rise if rise < -1 else 0)


def _flight(board: Board, start: Cell, end: Cell) -> Hop | None:
    return None if board.tiles[end].terrain.tall else Hop(end, 1, 0)


@lru_cache(maxsize=8)
def steps_on(board: Board, flying: bool = False) -> Mapping[Cell, tuple[Hop, ...]]:
    """The steps that lead from each cell, worked out when first asked for."""
    return _Hops(board, flying)


def routes(
    board: Board, start: Cell, points: int, traffic: Traffic, flying: bool = False
) -> dict[Cell, Route]:
    """The best way to every cell where a move can end: the safest, then the cheapest."""
    steps = steps_on(board, flying)
    enemies, allies, pinned, traps = traffic
    best = {start: Route((start,), 0)}
    # The fewest traps that a cell has been left with. A dearer way is worth following only if it is safer.
    fewest_traps: dict[Cell, int] = {}
    by_cost: list[list[Route]] = [[best[start]], *([] for _ in range(points))]
    for same_cost in by_cost:
        for path, cost, _, sprung in same_cost:
            cell = path[-1]
            if fewest_traps.get(cell, sprung + 1) <= sprung:
                continue
            fewest_traps[cell] = sprung
            for to, price, fall in steps[cell]:
                spent = cost + price
                if spent > points or to in enemies:
                    continue
                known = best.get(to)
                # Most steps lead back to a cell that a safe way has reached as cheaply.
                if known and known.cost <= spent and not (known.fall or known.traps):
                    continue
                risk = sprung + (to in traps and not flying)
                better = not known or (fall, risk, spent) < (known.fall, known.traps, known.cost)
                if known and not better and not known.fall and known.cost <= spent:
                    continue
                route = _new_route(Route, ((*path, to), spent, fall, risk))
                if better:
                    best[to] = route
                # Nobody may be left on an ally's cell, so a trap under one is no way through.
                if not fall and to not in pinned and not (risk > sprung and to in allies):
                    by_cost[spent].append(route)
    tiles = board.tiles
    return {
        cell: route for cell, route in best.items() if cell not in allies and not tiles[cell].terrain.blocked
    }
