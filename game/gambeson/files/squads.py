"""Finding places to stand for squads that a map's designer did not place."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.errors import BadInput
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, neighbours, towards
from gambeson.field.terrain import TRAP
from gambeson.files.sheets import load_fighter
from gambeson.files.watching import noting_reads

MOST_FIGHTERS = 200
DEFAULT_SQUAD = ("knight", "spearman", "archer", "rogue")


def with_squads(scenario: Scenario, squad_a: Sequence[str] | None, squad_b: Sequence[str] | None) -> Scenario:
    """The scenario with other fighters, on the map's own spots and then around them. None keeps a squad."""
    spots = {side: scenario.squad(side) for side in Side}
    squads = {side: squad for side, squad in zip(Side, (squad_a, squad_b), strict=True) if squad is not None}
    if not squads:
        return scenario
    require_both_sides(scenario)
    counts = {side: len(squads.get(side, spots[side])) for side in Side}
    check_count(sum(counts.values()))
    taken = {spot.cell for side in Side for spot in spots[side][: counts[side]]}
    with noting_reads() as stamps:
        for side, squad in squads.items():
            spots[side] = _mustered(scenario.board, squad, spots[side], taken)
    if origin := scenario.origin:
        named = (tuple(squads[side]) if side in squads else origin.squads[side is Side.B] for side in Side)
        origin = origin._replace(stamps=(*origin.stamps, *stamps.items()), squads=tuple(named))
    return replace(scenario, placements=(*spots[Side.A], *spots[Side.B]), origin=origin)


def require_both_sides(scenario: Scenario) -> None:
    """A map too small for a battle can still be checked and drawn, so this is asked only before one."""
    if {each.side for each in scenario.placements} != set(Side):
        raise BadInput(f"the map {scenario.title!r} has no room for two squads")


def check_count(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise BadInput(f"{fighters} fighters is over the limit of {MOST_FIGHTERS}")


def _mustered(
    board: Board, squad: Sequence[str], spots: list[Placement], taken: set[Cell]
) -> list[Placement]:
    side = spots[0].side
    if not squad:
        raise BadInput(f"side {side} needs at least one fighter")
    cells = [spot.cell for spot in spots[: len(squad)]]
    cells += islice(free_among(board, walk_from(board, cells), taken), len(squad) - len(cells))
    if len(cells) < len(squad):
        raise BadInput(f"the map has room for {len(cells)} fighters on side {side}, not {len(squad)}")
    taken.update(cells)
    led = any(spot.leader for spot in spots)
    placements = []
    for index, (fighter, cell) in enumerate(zip(squad, cells, strict=True)):
        facing = spots[index % len(spots)].facing
        placements.append(
            Placement(fighter, load_fighter(fighter), side, cell, facing, leader=led and not index)
        )
    return placements


def default_squads(board: Board, placed: Sequence[Placement]) -> list[Placement]:
    """A squad for each side that has none, at opposite ends of the widest stretch of ground."""
    taken = {each.cell for each in placed}
    ground = list(
        free_among(board, walk_from(board, sorted(taken)) if placed else _widest_stretch(board), taken)
    )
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


def walk_from(board: Board, starts: Iterable[Cell]) -> list[Cell]:
    """Every cell that can be walked to from these and back again, nearest first."""
    reached = list(starts)
    seen = set(reached)
    for cell in reached:
        for step in neighbours(cell):
            if step not in seen and board.joined(cell, step):
                seen.add(step)
                reached.append(step)
    return reached


def free_among(board: Board, cells: Iterable[Cell], taken: Collection[Cell]) -> Iterator[Cell]:
    for cell in cells:
        if cell not in taken and board.standable(cell) and board.tiles[cell].terrain.name != TRAP.name:
            yield cell


def _widest_stretch(board: Board) -> list[Cell]:
    widest: list[Cell] = []
    seen: set[Cell] = set()
    for cell in board.tiles:
        if cell not in seen and board.standable(cell):
            stretch = walk_from(board, [cell])
            seen.update(stretch)
            widest = max(widest, stretch, key=len)
    return widest


def _ends(ground: list[Cell]) -> tuple[Cell, Cell]:
    """The middle of each end of some ground, along its longer axis."""
    spans = [(min(axis), max(axis)) for axis in zip(*ground, strict=True)]
    along = 0 if spans[0][1] - spans[0][0] >= spans[1][1] - spans[1][0] else 1
    middle = sum(spans[1 - along]) / 2
    return (
        min(ground, key=lambda cell: (cell[along], abs(cell[1 - along] - middle))),
        min(ground, key=lambda cell: (-cell[along], abs(cell[1 - along] - middle))),
    )
