"""Cells, facings and the arcs around a fighter. x runs east and y south, as in Tiled."""

import math
from enum import StrEnum

Cell = tuple[int, int]


class Facing(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    def turned(self, quarters: int) -> "Facing":
        """This facing after some quarter turns clockwise."""
        return FACINGS[(FACINGS.index(self) + quarters) % 4]


FACINGS = tuple(Facing)
STEPS = dict(zip(FACINGS, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True))


class Arc(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


def ahead(cell: Cell, facing: Facing, cells: int = 1) -> Cell:
    dx, dy = STEPS[facing]
    return cell[0] + dx * cells, cell[1] + dy * cells


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The four cells beside this one, in the order of `FACINGS`."""
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def steps_between(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def distance(one: Cell, other: Cell) -> int:
    """The straight line, rounded."""
    return round(math.hypot(one[0] - other[0], one[1] - other[1]))


def towards(start: Cell, end: Cell) -> Facing:
    """The facing that looks most nearly from one cell at another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if abs(dx) >= abs(dy):
        return Facing.EAST if dx >= 0 else Facing.WEST
    return Facing.SOUTH if dy > 0 else Facing.NORTH


def arc_of(attacker: Cell, target: Cell, facing: Facing) -> Arc:
    """Which arc of a target with this facing the attacker stands in."""
    dx, dy = attacker[0] - target[0], attacker[1] - target[1]
    fx, fy = STEPS[facing]
    forward, aside = dx * fx + dy * fy, abs(dx * fy - dy * fx)
    if forward >= aside:
        return Arc.FRONT
    return Arc.REAR if -forward > aside else Arc.FLANK
