"""Places to stand for the fighters that a map's designer did not place."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, neighbours, steps_between, towards
from gambeson.field.terrain import TRAP
from gambeson.files.sheets import load_fighter

DEFAULT_SQUAD = ("knight", "spearman", "archer", "rogue")
A_FIELD = 400  # cells: room to manoeuvre, and no long march
A_ROOM = 30  # cells


def goal_cells(scenario: Scenario, side: Side) -> set[Cell]:
    """No newcomer starts on these, which might win the battle before it began."""
    return {cell for zone in scenario.zones if zone.side in (None, side) for cell in zone.cells}


def ranks_around(
    board: Board, spots: Sequence[Cell], enemies: Sequence[Cell], taken: Collection[Cell]
) -> list[Cell]:
    """Free cells, best first: beside and behind the spots, then ahead, and last on the enemy's half."""
    steps = dict(_steps_from(board, spots))
    front = min(_gap(spot, enemies) for spot in spots)

    def rank(cell: Cell) -> tuple[int, ...]:
        gap = _gap(cell, enemies)
        return gap <= _gap(cell, spots), gap < front, steps[cell], gap, steps_between(cell, spots[0]), cell[1]

    return sorted(free_among(board, steps, taken), key=rank)


def _gap(cell: Cell, others: Sequence[Cell]) -> int:
    """A diagonal counts as one, so that cells at the same gap make a straight rank."""
    return min((max(abs(cell[0] - x), abs(cell[1] - y)) for x, y in others), default=0)


def crowding(drawn: Scenario, side: Side, squad: Sequence[Placement]) -> str:
    ours, theirs = ([each.cell for each in drawn.squad(whose)] for whose in (side, side.enemy))
    if over := sum(_gap(each.cell, theirs) <= _gap(each.cell, ours) for each in squad):
        return f"side {side} outgrows its half of the map, so {over} of its {len(squad)} start on the enemy's"
    return ""


def default_squads(board: Board, placed: Sequence[Placement], borrowed: bool = False) -> list[Placement]:
    """A squad for each side that has none, at opposite ends of the widest stretch of ground."""
    taken = {each.cell for each in placed}
    if placed:
        stretch = list(walk_from(board, sorted(taken)))
    else:
        stretch = _battlefield(board) if borrowed else max(_stretches(board), key=len, default=[])
    ground = list(free_among(board, stretch, taken))
    sides = [side for side in Side if all(each.side is not side for each in placed)]
    squad = DEFAULT_SQUAD[: len(ground) // max(1, len(sides))]
    if not squad:
        return []
    ends = (ground[-1], placed[0].cell) if placed else _ends(ground)
    placements = []
    for side, home, away in zip(sides, ends, reversed(ends), strict=False):
        cells = list(islice(free_among(board, walk_from(board, [home]), taken), len(squad)))
        taken.update(cells)
        for fighter, cell in zip(squad, cells, strict=False):
            placements.append(Placement(fighter, load_fighter(fighter), side, cell, towards(home, away)))
    return placements


def walk_from(board: Board, starts: Iterable[Cell]) -> Iterator[Cell]:
    """Every cell that can be walked to from these and back again, nearest first."""
    return (cell for cell, _ in _steps_from(board, starts))


def _steps_from(board: Board, starts: Iterable[Cell]) -> Iterator[tuple[Cell, int]]:
    """It walks only as far as it is read, since a map may have 65,536 cells."""
    steps = dict.fromkeys(starts, 0)
    reached = list(steps)
    for cell in reached:
        yield cell, steps[cell]
        for step in neighbours(cell):
            if step not in steps and board.joined(cell, step):
                steps[step] = steps[cell] + 1
                reached.append(step)


def free_among(board: Board, cells: Iterable[Cell], taken: Collection[Cell]) -> Iterator[Cell]:
    for cell in cells:
        if cell not in taken and board.standable(cell) and board.tiles[cell].terrain.name != TRAP.name:
            yield cell


def _stretches(board: Board) -> Iterator[list[Cell]]:
    seen: set[Cell] = set()
    for cell in board.tiles:
        if cell not in seen and board.standable(cell):
            stretch = list(walk_from(board, [cell]))
            seen.update(stretch)
            yield stretch


def _battlefield(board: Board) -> list[Cell]:
    """The part of another game's world to fight in: round the roomiest spot of where its players walk."""
    stretches = list(_stretches(board))
    if not stretches:
        return []

    def detail(stretch: list[Cell]) -> int:
        return len({board.tiles[cell].pictures for cell in stretch})

    # Authors wall in their players and leave the sea or the dark beyond unmarked, which is wide but bare.
    rooms = [each for each in stretches if len(each) >= A_ROOM] or [max(stretches, key=len)]
    richest = max(map(detail, rooms))
    stretch = max((each for each in rooms if 2 * detail(each) >= richest), key=len)
    if len(stretch) <= A_FIELD:
        return stretch
    inside = set(stretch)
    edge = [cell for cell in stretch if not inside.issuperset(neighbours(cell))]
    *_, roomiest = walk_from(board, edge)
    return list(islice(walk_from(board, [roomiest]), A_FIELD))


def _ends(ground: list[Cell]) -> tuple[Cell, Cell]:
    """The middle of each end of some ground, along its longer axis."""
    spans = [(min(axis), max(axis)) for axis in zip(*ground, strict=True)]
    along = 0 if spans[0][1] - spans[0][0] >= spans[1][1] - spans[1][0] else 1
    middle = sum(spans[1 - along]) / 2
    return (
        min(ground, key=lambda cell: (cell[along], abs(cell[1 - along] - middle))),
        min(ground, key=lambda cell: (-cell[along], abs(cell[1 - along] - middle))),
    )
