"""Squads as they are typed, and places to stand for those that a map's designer did not place."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.errors import BadInput
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, neighbours, steps_between, towards
from gambeson.field.terrain import TRAP
from gambeson.files.forms import whole_number
from gambeson.files.sheets import SUFFIX, load_fighter
from gambeson.files.watching import noting_reads

MOST_FIGHTERS = 200
DEFAULT_SQUAD = ("knight", "spearman", "archer", "rogue")
A_FIELD = 400  # cells: room to manoeuvre, and no long march
A_ROOM = 30  # cells


def multiple(typed: str) -> tuple[str, int]:
    """The fighter and the count in `goblin*8`, `8 * goblin` or plain `goblin`."""
    parts = [part.strip() for part in re.split("[*\N{MULTIPLICATION SIGN}]", typed)]
    if typed.lower().endswith(SUFFIX) and not parts[0].isdecimal():  # a file may have any name
        return typed, 1
    if len(parts) == 1:
        if counted := re.fullmatch(r"(\d+) ?x? ([\w-]+?)s?", typed):
            raise BadInput(f"{typed!r}: a count goes after a star, as in '{counted[2]}*{counted[1]}'")
        return typed, 1
    if len(parts) > 2 or not all(parts):
        raise BadInput(f"{typed!r} should be a fighter and a count, as in 'goblin*8'")
    fighter, count = reversed(parts) if parts[0].isdecimal() else parts
    return fighter, whole_number(count, 1, MOST_FIGHTERS, place=f"the count in {typed!r}")


def members(squad: Sequence[str]) -> list[str]:
    """One name for each fighter. A single text is split at its commas."""
    entries = filter(None, map(str.strip, squad.split(","))) if isinstance(squad, str) else squad
    groups = [multiple(str(entry)) for entry in entries]
    check_count(sum(count for _, count in groups))
    return [fighter for fighter, count in groups for _ in range(count)]


def with_squads(scenario: Scenario, squad_a: Sequence[str] | None, squad_b: Sequence[str] | None) -> Scenario:
    """The scenario with other fighters, on the map's own spots and then around them. None keeps a squad."""
    spots = {side: scenario.squad(side) for side in Side}
    squads = {
        side: members(squad)
        for side, squad in zip(Side, (squad_a, squad_b), strict=True)
        if squad is not None
    }
    if not squads:
        return scenario
    require_both_sides(scenario)
    counts = {side: len(squads.get(side, spots[side])) for side in Side}
    check_count(sum(counts.values()))
    taken = {spot.cell for side in Side for spot in spots[side][: counts[side]]}
    with noting_reads() as stamps:
        for side, squad in squads.items():
            spots[side] = _mustered(scenario, side, squad, taken)
    if origin := scenario.origin:
        named = (tuple(squads[side]) if side in squads else origin.squads[side is Side.B] for side in Side)
        origin = origin._replace(stamps=(*origin.stamps, *stamps.items()), squads=tuple(named))
    warnings = (
        *scenario.warnings,
        *filter(None, (_crowding(scenario, side, spots[side]) for side in squads)),
    )
    return replace(scenario, placements=(*spots[Side.A], *spots[Side.B]), origin=origin, warnings=warnings)


def require_both_sides(scenario: Scenario) -> None:
    """A map too small for a battle can still be checked and drawn, so this is asked only before one."""
    if {each.side for each in scenario.placements} != set(Side):
        raise BadInput(f"the map {scenario.title!r} has no room for two squads")


def check_count(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise BadInput(f"{fighters} fighters is over the limit of {MOST_FIGHTERS}")


def _mustered(scenario: Scenario, side: Side, squad: Sequence[str], taken: set[Cell]) -> list[Placement]:
    spots = scenario.squad(side)
    if not squad:
        raise BadInput(f"side {side} needs at least one fighter")
    cells = [spot.cell for spot in spots[: len(squad)]]
    if extra := len(squad) - len(cells):
        enemies = [each.cell for each in scenario.squad(side.enemy)]
        cells += ranks_around(scenario.board, cells, enemies, taken | goal_cells(scenario, side))[:extra]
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


def goal_cells(scenario: Scenario, side: Side) -> set[Cell]:
    """No newcomer starts on these, which might win the battle before it began."""
    return {cell for zone in scenario.zones if zone.side in (None, side) for cell in zone.cells}


def ranks_around(
    board: Board, spots: Sequence[Cell], enemies: Sequence[Cell], taken: Collection[Cell]
) -> list[Cell]:
    """Free cells, best first: beside and behind the spots, then ahead, and last on the enemy's half."""
    steps = _steps_from(board, spots)
    front = min(_gap(spot, enemies) for spot in spots)

    def rank(cell: Cell) -> tuple[int, ...]:
        gap = _gap(cell, enemies)
        return gap <= _gap(cell, spots), gap < front, steps[cell], gap, steps_between(cell, spots[0]), cell[1]

    return sorted(free_among(board, steps, taken), key=rank)


def _gap(cell: Cell, others: Sequence[Cell]) -> int:
    """A diagonal counts as one, so that cells at the same gap make a straight rank."""
    return min((max(abs(cell[0] - x), abs(cell[1] - y)) for x, y in others), default=0)


def _crowding(drawn: Scenario, side: Side, squad: Sequence[Placement]) -> str:
    ours, theirs = ([each.cell for each in drawn.squad(whose)] for whose in (side, side.enemy))
    if over := sum(_gap(each.cell, theirs) <= _gap(each.cell, ours) for each in squad):
        return f"side {side} outgrows its half of the map, so {over} of its {len(squad)} start on the enemy's"
    return ""


def default_squads(board: Board, placed: Sequence[Placement], borrowed: bool = False) -> list[Placement]:
    """A squad for each side that has none, at opposite ends of the widest stretch of ground."""
    taken = {each.cell for each in placed}
    if placed:
        stretch = walk_from(board, sorted(taken))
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


def walk_from(board: Board, starts: Iterable[Cell]) -> list[Cell]:
    """Every cell that can be walked to from these and back again, nearest first."""
    return list(_steps_from(board, starts))


def _steps_from(board: Board, starts: Iterable[Cell]) -> dict[Cell, int]:
    steps = dict.fromkeys(starts, 0)
    reached = list(steps)
    for cell in reached:
        for step in neighbours(cell):
            if step not in steps and board.joined(cell, step):
                steps[step] = steps[cell] + 1
                reached.append(step)
    return steps


def free_among(board: Board, cells: Iterable[Cell], taken: Collection[Cell]) -> Iterator[Cell]:
    for cell in cells:
        if cell not in taken and board.standable(cell) and board.tiles[cell].terrain.name != TRAP.name:
            yield cell


def _stretches(board: Board) -> Iterator[list[Cell]]:
    seen: set[Cell] = set()
    for cell in board.tiles:
        if cell not in seen and board.standable(cell):
            stretch = walk_from(board, [cell])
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
    return walk_from(board, walk_from(board, edge)[-1:])[:A_FIELD]


def _ends(ground: list[Cell]) -> tuple[Cell, Cell]:
    """The middle of each end of some ground, along its longer axis."""
    spans = [(min(axis), max(axis)) for axis in zip(*ground, strict=True)]
    along = 0 if spans[0][1] - spans[0][0] >= spans[1][1] - spans[1][0] else 1
    middle = sum(spans[1 - along]) / 2
    return (
        min(ground, key=lambda cell: (cell[along], abs(cell[1 - along] - middle))),
        min(ground, key=lambda cell: (-cell[along], abs(cell[1 - along] - middle))),
    )
