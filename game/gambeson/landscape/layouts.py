"""The bones of a map: a barrier with two ways across it, or ground to hold in the middle.

Side a comes from the south. The finished map may be transposed, so that it comes from the east.
"""

from typing import NamedTuple

from gambeson.battle.scenario import Goal
from gambeson.field.geometry import Cell
from gambeson.landscape.canvas import Canvas, Misfit
from gambeson.landscape.countries import Country
from gambeson.landscape.draws import Draws
from gambeson.landscape.pieces import DOOR, HEART, Barrier, SetPiece, barriers, pieces

BARRIER_TOP = 4  # the first of its five rows, before it bends


class Layout(NamedTuple):
    canvas: Canvas
    name: str
    ground: str
    advice: str
    heart: Cell  # the middle of any zone
    band: list[Cell]  # about where side a's six should stand
    foes: list[Cell]  # and side b's: the chief, three for the front, two archers, and any more


def crossing(country: Country, goal: Goal, mirrored: bool, draws: Draws) -> Layout:
    far = goal is Goal.REACH  # a longer run gives the foes time to stop it
    canvas = Canvas(13 if far else draws.between(12, 13), 13 if mirrored or far else 12, country, draws)
    barrier = draws.one_of([each for each in barriers(country.id) if not (mirrored and each.one_sided)])
    way, byway = draws.one_of(barrier.ways), draws.one_of(barrier.byways)
    (gate, approach), (postern, track) = _lay_barrier(canvas, barrier, way, byway, mirrored, far)
    south = canvas.height - 1
    x = min(max((2 * approach[0] + track[0]) // 3, 2), canvas.width - 3)
    canvas.lay_road(approach, [(x, south)])
    canvas.lay_road(track, [(x, south - 1)])
    band = _formation((x, south - 2))
    ground = f"{barrier.words}, with {way.words} and {byway.words}."
    if mirrored:
        return Layout(canvas, way.name, ground, barrier.advice, gate, band, [])
    seat = draws.one_of(pieces("seats", country.id))
    heart, door = _lay_seat(canvas, seat, away_from=x if far else None)
    canvas.lay_road(gate, [door])
    canvas.lay_road(postern, [door])
    front = [(gate[0], gate[1] - 1), (postern[0], postern[1] - 1), (gate[0] + 1, gate[1] - 1)]
    between = (gate[0] + postern[0]) // 2
    archers = [(between, gate[1] - 1), (gate[0] + (2 if gate[0] > between else -2), gate[1] - 2)]
    name = draws.one_of((way, way, seat)).name
    ground += f" Beyond it is {seat.words}."
    return Layout(canvas, name, ground, barrier.advice, heart, band, [heart, *front, *archers])


def stronghold(country: Country, goal: Goal, mirrored: bool, draws: Draws) -> Layout:
    canvas = Canvas(12 if mirrored else 13, 13, country, draws)
    centre = draws.one_of(pieces("centres", country.id))
    if draws.chance(0.5):
        centre = centre.transposed()
    fell = canvas.stamp(centre, (draws.between(3, canvas.width - 9), 3))
    (x, y), south, east = fell[HEART][0], canvas.height - 1, canvas.width - 1
    for door in fell[DOOR]:
        dx, dy, bend = door[0] - x, door[1] - y, draws.between(-2, 2)
        if abs(dy) > abs(dx):
            canvas.lay_road(door, [(x + bend, south if dy > 0 else 0)])
        elif draws.chance(0.6):
            canvas.lay_road(door, [(east if dx > 0 else 0, y + bend)])
    if goal is Goal.SURVIVE:
        band = [(x, y - 1), (x, y + 1), (x, y), (x - 1, y), (x + 1, y), (x + 1, y + 1)]
        foes = [(x - 2, 1), (east, y - 2), (x + 2, south), (1, y + 3), (x + 4, 1), (x - 3, south)]
        foes += [(east, y + 3), (1, y - 1), (x + 1, 1)]  # lasting is easier than winning, so there are more
        foes = [(column + draws.between(-1, 1), row + draws.between(-1, 1)) for column, row in foes]
    else:
        aside = draws.between(0, 2)
        band = _formation((x + aside, south - 2))
        foes = [(x - aside, 1), (x - aside, 2), (x - 3, 3), (x - aside + 1, 2), (x + 2, 1), (x - 4, 2)]
    return Layout(canvas, centre.name, f"{centre.words}.", centre.advice, (x, y), band, foes)


def _formation(front: Cell) -> list[Cell]:
    """In the campaign's order: two for the front, an archer, a healer, a spear and a rogue."""
    return [(front[0] + dx, front[1] + dy) for dx, dy in ((0, 0), (1, 0), (2, 2), (0, 2), (-1, 1), (2, 1))]


def _lay_barrier(
    canvas: Canvas, barrier: Barrier, way: SetPiece, byway: SetPiece, mirrored: bool, far: bool
) -> list[list[Cell]]:
    """Returns the north and south doors of the way, and then of the byway."""
    draws = canvas.draws
    spare = canvas.width - way.width - byway.width
    west = draws.between(1, max(1, min(3, spare - 1)))
    middle = draws.between(min(1, spare - west), min(3, spare - west))
    first, second = draws.shuffled((way, byway))
    lengths = [
        *_stretches(barrier, west, draws),
        first,
        *_stretches(barrier, middle, draws),
        second,
        *_stretches(barrier, spare - west - middle, draws),
    ]
    bend = 0 if mirrored or barrier.straight else draws.one_of((-1, 1))
    top, x, doors = BARRIER_TOP + far - bend * draws.between(0, 1), 0, {}
    for piece in lengths:
        for cell in canvas.tiles:
            if x <= cell[0] < x + piece.width:
                canvas.lift(cell, barrier.north if cell[1] < top + 2 else barrier.south)
        fell = canvas.stamp(piece.flipped() if draws.chance(0.5) else piece, (x, top))
        doors[piece] = fell.get(DOOR, [])
        x += piece.width
        if draws.chance(0.6):
            bend *= 1 if abs(top + bend - BARRIER_TOP - far) <= 1 else -1
            top += bend
    return [doors[way], doors[byway]]


def _stretches(barrier: Barrier, width: int, draws: Draws) -> list[SetPiece]:
    chosen = []
    while width > 0:
        fitting = [each for each in barrier.stretches if each.width <= width]
        chosen.append(draws.one_of([each for each in fitting if each.width > 1] or fitting))
        width -= chosen[-1].width
    return chosen


def _lay_seat(canvas: Canvas, seat: SetPiece, away_from: int | None) -> tuple[Cell, Cell]:
    """Returns its heart and its door."""
    columns = canvas.draws.shuffled(range(min(canvas.width - seat.width, 5) + 1))
    if away_from is not None:
        columns = sorted(range(canvas.width - seat.width + 1), key=lambda x: -abs(x + 2 - away_from))
    for x in columns:
        if (level := canvas.level_for(seat, (x, 0))) is not None:
            fell = canvas.stamp(seat, (x, 0), level)
            return fell[HEART][0], fell[DOOR][0]
    raise Misfit
