"""Where a duel is fought for show: a level causeway one cell wide, so that nobody can be flanked."""

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import Facing
from gambeson.field.terrain import TERRAINS
from gambeson.rules.sheet import Sheet

_PLAN = (
    "B~~~~B",
    "======",
    "o~~~~o",
)
_TILES = {
    "=": Tile(TERRAINS["stone"]),
    "~": Tile(TERRAINS["water"]._replace(blocked=True)),
    "B": Tile(TERRAINS["brazier"], floor="stone"),
    "o": Tile(TERRAINS["boulder"], floor="grass"),
}
_BOARD = Board(
    len(_PLAN[0]),
    len(_PLAN),
    {(x, y): _TILES[sign] for y, row in enumerate(_PLAN) for x, sign in enumerate(row)},
)
ROUNDS = 200


def duel_scenario(a: Sheet, b: Sheet, first: Side = Side.A) -> Scenario:
    """The two stand toe to toe, with two cells behind each to be pushed into."""
    placements = (
        Placement(a.name, a, Side.A, (2, 1), Facing.EAST),
        Placement(b.name, b, Side.B, (3, 1), Facing.WEST),
    )
    briefing = "Toe to toe on a causeway, until one is out of the fight."
    return Scenario(_BOARD, placements, f"{a.name} against {b.name}", briefing, first=first, rounds=ROUNDS)
