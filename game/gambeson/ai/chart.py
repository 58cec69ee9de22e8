"""The board for rehearsals, which ask the same few things of it thousands of times a turn.

A cell is a number, its spot, and a set of cells is an integer with those bits set. Falls and traps are
left out: a pawn takes no fall, and fears no trap.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from gambeson.battle.aiming import arc_met, position
from gambeson.battle.power import AreaPower
from gambeson.field.board import Board
from gambeson.field.geometry import FACINGS, Arc, Cell, Facing, ahead, arc_of, steps_between, towards
from gambeson.field.paths import steps_on
from gambeson.field.reach import striking_cells
from gambeson.field.sight import line_between
from gambeson.rules.field_settings import FieldSettings
from gambeson.rules.sheet import Power

A_BAND = 3  # about what a band of range is worth on the roll
FARTHEST = 100  # movement points, beyond which a pawn sees no way
REMEMBERED = 2048  # of each kind of answer
REMEMBERED_RINGS = 256


class StrikingSpot(NamedTuple):
    """A place from which to strike a cell."""

    bit: int
    spot: int
    blows: dict[tuple[int, bool], tuple[int, bool]]  # m, and whether it is the rear, by facing and engagement


@dataclass
class _Perches:
    known: int = 0  # the cells that have been looked into, which is only done as archers come near them
    by_shot: dict[tuple[int, int], int] = field(default_factory=dict)


class Chart:
    def __init__(self, board: Board, settings: FieldSettings) -> None:
        self._board, self._settings = board, settings
        self._row = board.width + 1  # with a margin, so that every cell has a spot on each side
        self._standable = self.bits(filter(board.standable, board.tiles))
        remembering = lru_cache(maxsize=REMEMBERED)
        self.walk = remembering(self._walk)
        self.ground_within = remembering(self._ground_within)
        self.openings = remembering(self._openings)
        self.threatened = remembering(self._threatened)
        self.sweeps = remembering(self._sweeps)
        self.way = remembering(self._way)
        self.steps_between = remembering(self._steps_between)
        self._steps = remembering(self._kinds_of_step)
        self._blows = remembering(self._kinds_of_blow)
        self._perches = remembering(lambda target, bands: _Perches())
        self._rings = lru_cache(maxsize=REMEMBERED_RINGS)(self._rings_round)

    def spot(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._row + cell[0]

    def cell(self, spot: int) -> Cell:
        y, x = divmod(spot, self._row)
        return x, y - 1

    def bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.spot(cell) for cell in cells)

    def step(self, facing: Facing) -> int:
        x, y = ahead((0, 0), facing)
        return y * self._row + x

    def nearest(self, among: int, goals: int, flying: bool) -> int | None:
        """The spot with the shortest walk to a goal, if any has one."""
        for ring in self._rings(goals, flying):
            if found := ring & among:
                return found.bit_length() - 1
        return None

    def perches(self, target: int, bands: tuple[int, ...], among: int) -> dict[tuple[int, int], int]:
        """The cells from which one can be shot at, by band and m, the best first. It may list others too."""
        perches = self._perches(target, bands)
        if unknown := among & ~perches.known:
            perches.known |= unknown
            found, cell = defaultdict(int, perches.by_shot), self.cell(target)
            for spot in spots(unknown & ~(1 << target)):
                line = line_between(self._board, self.cell(spot), cell)
                if (band := line.band(bands)) is not None:
                    found[band, position(self._settings, line.downhill, line.shelter)[0]] |= 1 << spot
            best_first = sorted(found, key=lambda shot: (A_BAND * shot[0] - shot[1], shot))
            perches.by_shot = {shot: found[shot] for shot in best_first}
        return perches.by_shot

    def _way(self, start: int, end: int) -> int:
        return self.step(towards(self.cell(start), self.cell(end)))

    def _steps_between(self, one: int, other: int) -> int:
        return steps_between(self.cell(one), self.cell(other))

    def _kinds_of_step(self, flying: bool) -> list[tuple[int, int, int]]:
        """How far each shifts a spot, what it costs, and the cells that it can start from."""
        kinds: dict[tuple[int, int], int] = defaultdict(int)
        steps = steps_on(self._board, flying)
        for cell in self._board.tiles:
            for to, cost, fall in steps[cell]:
                if not fall:
                    kinds[self.spot(to) - self.spot(cell), cost] |= 1 << self.spot(cell)
        return [(shift, cost, starts) for (shift, cost), starts in kinds.items()]

    def _fronts(self, starts: int, points: int, flying: bool, enemies: int = 0, pinned: int = 0) -> list[int]:
        """The cells first reached with no points spent, with one, and so on."""
        fronts, closed, steps = [starts] + [0] * points, enemies, self._steps(flying)
        for spent in range(points + 1):
            front = fronts[spent] = fronts[spent] & ~closed
            closed |= front
            if spent < points and (front := front & ~pinned if spent else front):
                for shift, cost, origins in steps:
                    if (leaving := front & origins) and spent + cost <= points:
                        fronts[spent + cost] |= leaving << shift if shift > 0 else leaving >> -shift
        return fronts

    def _ground_within(self, start: int, points: int, flying: bool) -> int:
        """All that a move could cross, if nobody were in its way."""
        return sum(self._fronts(1 << start, points, flying))

    def _walk(self, start: int, points: int, flying: bool, enemies: int, pinned: int) -> int:
        """Where a move can end, allies aside."""
        return sum(self._fronts(1 << start, points, flying, enemies, pinned)) & self._standable

    def _rings_round(self, goals: int, flying: bool) -> list[int]:
        return list(filter(None, self._fronts(goals, FARTHEST, flying)))

    def _kinds_of_blow(self, reach: int) -> list[tuple[int, int]]:
        """How far each shifts a spot, and the cells that it can be struck from."""
        kinds: dict[int, int] = defaultdict(int)
        for cell in filter(self._board.standable, self._board.tiles):
            for struck in striking_cells(self._board, cell, reach):
                kinds[self.spot(struck) - self.spot(cell)] |= 1 << self.spot(cell)
        return list(kinds.items())

    def _threatened(self, start: int, points: int, flying: bool, reach: int) -> int:
        """The cells that a fighter could walk up to and strike, if nobody were in its way."""
        ends, cells = self.walk(start, points, flying, 0, 0), 0
        for shift, origins in self._blows(reach):
            cells |= (ends & origins) << shift if shift > 0 else (ends & origins) >> -shift
        return cells

    def _sweeps(self, target: int, action: AreaPower, power: Power) -> tuple[tuple[int, int, int], ...]:
        """Areas of a power that take in a cell, each with its source and its range from that."""
        cell = self.cell(target)
        sweeps = action.sweeps(self._board, power, cell)
        return tuple(
            (self.bits(area), self.spot(source), far) for area, source, far in sweeps if cell in area
        )

    def _openings(self, target: int, reach: int) -> tuple[int, tuple[StrikingSpot, ...]]:
        """All together, and each."""
        cell, found = self.cell(target), []
        cells = striking_cells(self._board, cell, reach)
        for each in cells:
            line, spot = line_between(self._board, each, cell), self.spot(each)
            arcs = {
                (self.step(facing), engaged): arc_met(arc_of(each, cell, facing), engaged)
                for facing in FACINGS
                for engaged in (False, True)
            }
            ms = {arc: position(self._settings, line.downhill, line.shelter, arc)[0] for arc in Arc}
            found.append(
                StrikingSpot(1 << spot, spot, {key: (ms[arc], arc is Arc.REAR) for key, arc in arcs.items()})
            )
        return self.bits(cells), tuple(found)


def spots(bits: int) -> Iterator[int]:
    while bits:
        spot = bits.bit_length() - 1
        bits ^= 1 << spot
        yield spot


@lru_cache(maxsize=2)
def chart_of(board: Board, settings: FieldSettings) -> Chart:
    return Chart(board, settings)
