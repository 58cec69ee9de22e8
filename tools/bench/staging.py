"""What the benchmarks of the window share: their battles, and their floor."""

import random
import time
from dataclasses import replace

from pygame import Vector2

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import Facing
from gambeson.field.terrain import TERRAINS
from gambeson.files.maps import load_map
from gambeson.files.sheets import roster
from gambeson.ui.kit.window import App

WINDOW = (1600, 900)
RULE = "two-rolls"
SEED = 4
SQUAD = ("knight", "archer", "spearman", "barbarian", "rogue", "skeleton")


def skirmish() -> Scenario:
    """The ruin, with six fighters a side."""
    ruin = load_map("ruin")
    placements: list[Placement] = []
    for side in Side:
        squad = [each for each in ruin.placements if each.side is side]
        taken = {each.cell for each in ruin.placements}
        free = (cell for cell in ruin.board.tiles if ruin.board.standable(cell) and cell not in taken)
        nearest = sorted(free, key=Vector2(squad[0].cell).distance_to)
        recruits = (each._replace(cell=cell, name="") for each, cell in zip(squad, nearest, strict=False))
        placements += [*squad, *recruits][: len(SQUAD)]
    return replace(ruin, placements=tuple(placements))


def great_battle(side: int = 64, fighters: int = 60) -> Scenario:
    """Terraces with a river and scattered props, and two lines that face each other in the middle."""
    dice, tiles, middle = random.Random(SEED), {}, side // 2
    for x in range(side):
        for y in range(side):
            terrain = "water" if y % 24 < 2 else ("grass", "dirt", "grass", "stone")[(x // 7 + y // 5) % 4]
            if dice.random() < 0.08 and abs(x - middle) > 6:
                terrain = dice.choice(("tree", "boulder", "brush", "pillar", "crates", "brazier"))
            tiles[x, y] = Tile(TERRAINS[terrain], abs(x - middle) // 8)
    placements = []
    for index in range(fighters):
        place, name = index // 2, SQUAD[index // 2 % len(SQUAD)]
        team, facing, way = (Side.B, Facing.WEST, 1) if index % 2 else (Side.A, Facing.EAST, -1)
        cell = middle + way * (3 + place % 2), middle - fighters // 8 + place // 2
        placements.append(Placement(name, roster()[name], team, cell, facing))
    return Scenario(Board(side, side, tiles), tuple(placements))


def bare_blit_ms(app: App) -> float:
    surface = app.window.get_surface()
    picture, started = surface.copy(), time.thread_time()
    for _ in range(100):
        surface.blit(picture)
        app.window.flip()
    return (time.thread_time() - started) * 10
