"""From a seed to a scenario: lay out, muster, add scenery, and try again if the result would play badly."""

from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from gambeson.battle.scenario import Goal, Placement, Scenario, Side, Zone
from gambeson.errors import BadInput, unknown
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, steps_between, towards
from gambeson.files.sheets import load_fighter
from gambeson.landscape.canvas import Canvas, Misfit, walking_costs
from gambeson.landscape.countries import COUNTRIES, Country
from gambeson.landscape.draws import Draws
from gambeson.landscape.layouts import crossing, stronghold
from gambeson.landscape.muster import BAND, FOES, take_places
from gambeson.landscape.scenery import add_scenery

# Each stands here as often as it should be drawn.
GOALS = (*[Goal.DEFEAT] * 3, *[Goal.SLAY] * 2, Goal.HOLD, Goal.REACH, Goal.SURVIVE)
EVEN_GOALS = (*[Goal.DEFEAT] * 3, Goal.SLAY, Goal.HOLD)
ORDERS = {
    Goal.DEFEAT: "",
    Goal.SLAY: "Bring down their leader.",
    Goal.HOLD: "Take the middle, and keep it.",
    Goal.REACH: "Get one of your fighters through.",
    Goal.SURVIVE: "They come from every side.",
}
ROUNDS_TO_SURVIVE = 6
GAP = range(6, 11)  # movement between the nearest enemies: they meet by round 2
GAP_BESIEGED = range(4, 9)
GAP_ROUND_A_CENTRE = range(8, 14)
MOST_STRAGGLE = 9  # how much farther than that the last fighter may be
MOST_HEAD_START = 2  # towards a zone that has to be held
LEAST_RUN = 14  # movement to a zone that has to be reached: more than one dash
MOST_POCKETS = 3
ATTEMPTS = 500  # one in five will do, or better


class Landscape(NamedTuple):
    scenario: Scenario
    ground: str


def generate(
    seed: int, country: str | None = None, goal: Goal | None = None, mirrored: bool = False
) -> Scenario:
    """Six a side, or nine foes to survive. The seed picks the country and goal unless they are given."""
    return _landscape(seed, country, goal, mirrored).scenario


def ground(seed: int, country: str | None = None, goal: Goal | None = None) -> str:
    """How that map lies, in a sentence or two."""
    return _landscape(seed, country, goal, False).ground


@lru_cache(maxsize=64)
def _landscape(seed: int, country: str | None, goal: Goal | None, mirrored: bool) -> Landscape:
    draws = Draws(f"landscape {seed}")
    any_country, any_goal = draws.one_of(list(COUNTRIES)), draws.one_of(EVEN_GOALS if mirrored else GOALS)
    country, goal = country or any_country, Goal(goal or any_goal)
    if country not in COUNTRIES:
        raise unknown("country", country, COUNTRIES)
    if mirrored and goal not in EVEN_GOALS:
        raise BadInput(f"the goal '{goal}' is not the same for both sides, so its map cannot be mirrored")
    central = goal in (Goal.HOLD, Goal.SURVIVE) or (goal is Goal.DEFEAT and draws.chance(0.15))
    for attempt in range(ATTEMPTS):
        try:
            return _attempt(COUNTRIES[country], goal, mirrored, central, Draws(f"{seed} {country} {attempt}"))
        except Misfit:
            continue
    raise RuntimeError(f"no map for seed {seed}, {country}, {goal}")


def _attempt(country: Country, goal: Goal, mirrored: bool, central: bool, draws: Draws) -> Landscape:
    layout = (stronghold if central else crossing)(country, goal, mirrored, draws)
    canvas = layout.canvas
    zone = _zone(goal, layout.heart)
    band = take_places(canvas, layout.band, zone)
    foes = [] if mirrored else take_places(canvas, layout.foes, [*band, *(zone if central else ())])
    add_scenery(canvas, mirrored)
    if mirrored:
        canvas.mirror()
        foes = list(map(canvas.opposite, band))
    _fill_pockets(canvas, band, foes)
    _check_pace(canvas.board(), goal, central, band, foes, zone)
    if draws.chance(0.5):
        canvas.transpose()
        band, foes, zone = ([(y, x) for x, y in cells] for cells in (band, foes, zone))
    led, by_rows = goal is Goal.SLAY, tuple(sorted(zone, key=lambda cell: cell[::-1]))
    scenario = Scenario(
        canvas.board(),
        (
            *_squad(Side.A, BAND, band, foes, led and mirrored),
            *_squad(Side.B, BAND if mirrored else draws.one_of(FOES), foes, band, led),
        ),
        title=f"{draws.one_of(country.places.split(','))} {layout.name}",
        briefing=" ".join(filter(None, (ORDERS[goal], layout.ground, layout.advice))),
        rounds=ROUNDS_TO_SURVIVE if goal is Goal.SURVIVE else Scenario.rounds,
        goal=goal,
        zones=(Zone(by_rows, None if central else Side.A),) if zone else (),
    )
    return Landscape(scenario, layout.ground)


def _zone(goal: Goal, heart: Cell) -> list[Cell]:
    """Always a rectangle, since that is how it is written to a file."""
    x, y = heart
    if goal is Goal.HOLD:
        return [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    return [(x - 1, y), heart, (x + 1, y)] if goal is Goal.REACH else []


def _fill_pockets(canvas: Canvas, band: list[Cell], foes: list[Cell]) -> None:
    """A cell that cannot be walked to gets a boulder, so that all the rest is one stretch of ground."""
    board = canvas.board()
    reached = walking_costs(board, band[:1])
    pockets = [cell for cell in board.tiles if board.standable(cell) and cell not in reached]
    if len(pockets) > MOST_POCKETS or not reached.keys() >= {*band, *foes}:
        raise Misfit
    for cell in pockets:
        canvas.paint(cell, "o")


def _check_pace(
    board: Board, goal: Goal, central: bool, band: list[Cell], foes: list[Cell], zone: list[Cell]
) -> None:
    ours, theirs = walking_costs(board, band), walking_costs(board, foes)
    gaps = [ours[cell] for cell in foes] + [theirs[cell] for cell in band]
    fair = GAP_BESIEGED if goal is Goal.SURVIVE else GAP_ROUND_A_CENTRE if central else GAP
    if min(gaps) not in fair or max(gaps) > min(gaps) + MOST_STRAGGLE:
        raise Misfit
    if zone:
        we, they = (min(costs[cell] for cell in zone if cell in costs) for costs in (ours, theirs))
        if (we < LEAST_RUN) if goal is Goal.REACH else (abs(we - they) > MOST_HEAD_START):
            raise Misfit


def _squad(
    side: Side, fighters: tuple[str, ...], places: list[Cell], enemies: list[Cell], led: bool
) -> list[Placement]:
    squad: list[Placement] = []
    for fighter, cell in zip(cycle(fighters), places):
        nearest = min((steps_between(cell, other), index) for index, other in enumerate(enemies))[1]
        facing = towards(cell, enemies[nearest])
        squad.append(Placement(fighter, load_fighter(fighter), side, cell, facing, leader=led and not squad))
    return squad
