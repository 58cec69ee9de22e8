"""Battlefields made from a seed."""

from gambeson.battle.scenario import Goal, Placement, Scenario, Side, Zone
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import Facing
from gambeson.field.terrain import TERRAINS
from gambeson.files.sheets import load_fighter
from gambeson.landscape.countries import COUNTRIES, Country

__all__ = ["COUNTRIES", "Country", "generate", "ground"]


def generate(
    seed: int, country: str | None = None, goal: Goal | None = None, mirrored: bool = False
) -> Scenario:
    goal = Goal(goal or Goal.DEFEAT)
    board = Board(13, 11, {(x, y): Tile(TERRAINS["grass"]) for y in range(11) for x in range(13)})
    placements = [
        Placement(
            name, load_fighter(name), side, (4 + n, y), facing, leader=goal is Goal.SLAY and (y, n) == (2, 0)
        )
        for side, name, y, facing in (
            (Side.A, "knight", 9, Facing.NORTH),
            (Side.B, "goblin", 2, Facing.SOUTH),
        )
        for n in range(6)
    ]
    zones = {Goal.HOLD: (Zone(((6, 5), (7, 5))),), Goal.REACH: (Zone(((6, 0), (7, 0)), Side.A),)}.get(
        goal, ()
    )
    return Scenario(
        board,
        tuple(placements),
        "Open Ground",
        goal=goal,
        zones=zones,
        rounds=6 if goal is Goal.SURVIVE else 50,
    )


def ground(seed: int, country: str | None = None, goal: Goal | None = None) -> str:
    return "Open, level grass."
