"""Times the frames of a battle played through the real window loop, in CPU time.

python -m tools.bench.frames
"""

import argparse
import os
import random
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from statistics import median, quantiles
from typing import NamedTuple

import pygame
from pygame import Vector2

from gambeson.battle.scenario import Placement, Scenario, Side
from gambeson.field.board import Board, Tile
from gambeson.field.geometry import Cell, Facing
from gambeson.field.terrain import TERRAINS
from gambeson.files.maps import load_map
from gambeson.files.sheets import roster
from gambeson.rules.catalog import find_rule
from gambeson.ui.app import ALLOWANCE, FRAME_RATE, App
from gambeson.ui.battle.panels.prompt import OPTION_KEYS
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.keys import Action
from gambeson.ui.match import Match, players_for

WINDOW = (1600, 900)
RULE = "two-rolls"
SEED = 4
MOST_FRAMES = 40_000
IDLE_SECONDS = 4
SQUAD = ("knight", "archer", "spearman", "barbarian", "rogue", "skeleton")


class Result(NamedTuple):
    label: str
    value: float
    unit: str
    budget: float | None = None

    @property
    def over(self) -> bool:
        return self.budget is not None and self.value > self.budget


class Player:
    """Plays side a by mouse and keys, and notes what each frame that is drawn costs."""

    def __init__(self, app: App, scenario: Scenario) -> None:
        self.app = app
        self.costs: list[float] = []  # milliseconds
        self.longest_chore = 0.0
        started, rule = time.thread_time(), find_rule(RULE)
        self.scene = BattleScene(app, Match(scenario, (rule, rule), players_for("solo"), SEED))
        app.show(self.scene)
        app.step(0)
        self.opening_seconds = time.thread_time() - started

    def step(self, frames: int = 1) -> None:
        for _ in range(frames):
            started = time.thread_time()
            if self.app.step(1 / FRAME_RATE, allowance=ALLOWANCE):
                self.costs.append((time.thread_time() - started) * 1000)
            else:
                self._use_spare_time()

    def _use_spare_time(self) -> bool:
        started = time.thread_time()
        finished = self.app.use_spare_time()
        self.longest_chore = max(self.longest_chore, (time.thread_time() - started) * 1000)
        return finished

    def rest(self) -> float:
        """Waits, as a player who studies the board, until all is prepared. Returns the CPU seconds taken."""
        self.until(lambda: self.scene.director.listening and not self.scene.animating)
        started = time.thread_time()
        while not self._use_spare_time():
            pass
        return time.thread_time() - started

    def until(self, happened: Callable[[], object]) -> None:
        while not happened():
            self.step()

    def key(self, action: Action, frames: int = 1) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            key = self.app.keys.chord(action).key
            pygame.event.post(pygame.Event(kind, key=key, mod=0, scancode=0, unicode=""))
            self.step(frames if kind == pygame.KEYDOWN else 1)

    def glide(self, cell: Cell, frames: int = 12) -> None:
        start = Vector2(self.app.mouse if self.app.mouse[0] >= 0 else WINDOW)
        end = self.scene.stage.point(cell) * self.app.scale
        for frame in range(1, frames + 1):
            x, y = start.lerp(end, frame / frames)
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(int(x), int(y)), buttons=(0, 0, 0)))
            self.step()

    def click(self) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=self.app.mouse, button=pygame.BUTTON_LEFT, clicks=1))
            self.step()

    def play(self, rounds: int | None = None) -> None:
        director = self.scene.director
        while self.app.scene is self.scene and len(self.costs) < MOST_FRAMES:
            progress = director.battle.view.progress
            if progress.verdict or (rounds and progress.round > rounds):
                return
            if not director.listening:
                self.step()
            elif progress.choice:
                self.key(OPTION_KEYS[0], 10)
            else:
                self._take_turn()

    def _take_turn(self) -> None:
        """Each fighter looks at the nearest enemies, then strikes one or walks towards it."""
        planner, director = self.scene.planner, self.scene.director
        for _ in planner.idle_fighters()[: len(SQUAD)]:
            if not (director.taking_orders and planner.prospects and planner.selected):
                return
            here, routes = Vector2(planner.selected.cell), planner.prospects.routes
            enemies = sorted((each.cell for each in planner.view.squad(Side.B)), key=here.distance_to)
            for cell in enemies[1::-1]:
                self.glide(cell)
            if not planner.plan:
                safe = (cell for cell, route in routes.items() if not route.fall)
                self.glide(min(safe, key=Vector2(enemies[0]).distance_to, default=enemies[0]))
            acting = planner.selected.id
            self.click()
            self.until(lambda: not director.playback.busy)
            if planner.selected and planner.selected.id == acting:
                self.key(Action.NEXT_FIGHTER)
        self.step(30)
        self.key(Action.END_TURN)

    def tour(self) -> None:
        for action, frames in ((Action.PAN_LEFT, 50), (Action.PAN_UP, 40), (Action.PAN_RIGHT, 50)):
            self.key(action, frames)
        zooms = [Action.ZOOM_IN] * 3 + [Action.ROTATE_LEFT] + [Action.ZOOM_OUT] * 3
        for action in zooms:
            self.key(action)
            self.until(lambda: not self.scene.stage.diorama.busy)
            self.key(Action.PAN_DOWN if action is Action.ZOOM_IN else Action.PAN_UP, 30)

    def idle_share(self) -> float:
        """The percentage of a core that the loop takes, in real time, while nobody touches anything."""
        pygame.time.set_timer(pygame.QUIT, IDLE_SECONDS * 1000, 1)
        started, clock = time.process_time(), time.perf_counter()
        self.app.run()
        self.app.running = True
        return 100 * (time.process_time() - started) / (time.perf_counter() - clock)

    def results(self, label: str, budget: float) -> list[Result]:
        costs, self.costs = self.costs, []
        longest_chore, self.longest_chore = self.longest_chore, 0
        return [
            Result(f"{label}: frames", len(costs), ""),
            Result(f"{label}: median frame", median(costs), "ms"),
            Result(f"{label}: 99th percentile", quantiles(costs, n=100)[-1], "ms", budget),
            Result(f"{label}: longest frame", max(costs), "ms"),
            Result(f"{label}: longest spare turn", longest_chore, "ms"),
        ]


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


def peak_memory(label: str) -> list[Result]:
    if sys.platform == "win32":
        return []
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return [Result(f"{label}: peak memory", peak / 2 ** (20 if sys.platform == "darwin" else 10), "MB", 400)]


def measure(rounds: int | None = None) -> list[Result]:
    """Every figure, with its budget if it has one. `rounds` cuts the battle short."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    app = App(WINDOW)
    try:
        results = [Result("bare full-screen blit", bare_blit_ms(app), "ms")]
        player = Player(app, skirmish())
        results.append(Result("battle: first frame", player.opening_seconds, "s", 1.5))
        results.append(Result("battle: preparing in spare time", player.rest(), "s"))
        results.append(Result("battle: idle", player.idle_share(), "% of a core", 10))
        player.costs.clear()
        player.play(rounds)
        results += player.results("battle", 8) + peak_memory("battle")
        player = Player(app, great_battle())
        results.append(Result("64x64: first frame", player.opening_seconds, "s", 1.5))
        results.append(Result("64x64: preparing in spare time", player.rest(), "s"))
        player.play(rounds=1)
        results += player.results("64x64, one round", 16)
        player.tour()
        return results + player.results("64x64, camera", 16) + peak_memory("64x64")
    finally:
        app.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, help="stop the battle after so many")
    results = measure(parser.parse_args().rounds)
    for each in results:
        verdict = f"{'OVER' if each.over else 'within'} {each.budget}" if each.budget else ""
        print(f"{each.label:40}{each.value:10.2f} {each.unit:13}{verdict}")
    return int(any(each.over for each in results))


if __name__ == "__main__":
    sys.exit(main())
