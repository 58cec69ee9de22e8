"""Times the frames of a battle played through the real window loop, in CPU time."""

import time
from collections.abc import Callable
from math import inf
from statistics import median, quantiles

import pygame
from pygame import Vector2

from gambeson.battle.scenario import Scenario, Side
from gambeson.field.geometry import Cell
from gambeson.match.setup import Setup, players_for
from gambeson.rules.catalog import find_rule
from gambeson.ui.app.routes import open_app
from gambeson.ui.battle.action_keys import OPTION_KEYS
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.window import FRAME_RATE, App
from tools.bench.memory import megabytes, memory_row
from tools.bench.staging import RULE, SEED, SQUAD, WINDOW, bare_blit_ms, great_battle, skirmish
from tools.bench.table import Row

MOST_FRAMES = 40_000
IDLE_SECONDS = 4
MOST_IDLE = 10  # percent of a core


class Player:
    """Plays side a by mouse and keys, and notes what each frame that is drawn costs."""

    def __init__(self, app: App, scenario: Scenario) -> None:
        self.app = app
        self.costs: list[float] = []  # milliseconds
        rule = find_rule(RULE)
        self.scene = BattleScene(app, Setup(scenario, (rule, rule), players_for("solo"), SEED))
        app.show(self.scene)
        app.step(0)

    def step(self, frames: int = 1) -> None:
        for _ in range(frames):
            started = time.thread_time()
            if self.app.tick(1 / FRAME_RATE):
                self.costs.append((time.thread_time() - started) * 1000)

    def rest(self) -> None:
        """Waits, as a player who studies the board, until all is prepared."""
        self.until(lambda: self.scene.director.listening and not self.scene.animating)
        while not self.app.use_spare_time():
            pass
        self.costs.clear()

    def until(self, happened: Callable[[], object]) -> None:
        while not happened():
            self.step()

    def key(self, action: Input, frames: int = 1) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            key = self.app.keys.chord(action).key
            pygame.event.post(pygame.Event(kind, key=key, mod=0, scancode=0, unicode=""))
            self.step(frames if kind == pygame.KEYDOWN else 1)

    def glide(self, cell: Cell, frames: int = 12) -> None:
        self.scene.stage.camera.reveal(cell)
        self.until(lambda: not self.scene.stage.moving)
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
            if planner.caution:
                self.key(Input.CONFIRM)
            self.until(lambda: not director.playback.busy)
            if planner.selected and planner.selected.id == acting:
                self.key(Input.NEXT_FIGHTER)
        self.step(30)
        self.key(Input.END_TURN)
        if planner.caution:
            self.key(Input.CONFIRM)

    def tour(self) -> None:
        for action, frames in ((Input.PAN_LEFT, 50), (Input.PAN_UP, 40), (Input.PAN_RIGHT, 50)):
            self.key(action, frames)
        zooms = [Input.ZOOM_IN] * 3 + [Input.ROTATE_LEFT] + [Input.ZOOM_OUT] * 3
        for action in zooms:
            self.key(action)
            self.until(lambda: not self.scene.stage.moving)
            self.key(Input.PAN_DOWN if action is Input.ZOOM_IN else Input.PAN_UP, 30)

    def idle_share(self) -> float:
        """The percentage of a core that the loop takes, in real time, while nobody touches anything."""
        pygame.time.set_timer(pygame.QUIT, IDLE_SECONDS * 1000, 1)
        started, clock = time.process_time(), time.perf_counter()
        self.app.run()
        self.app.running = True
        return 100 * (time.process_time() - started) / (time.perf_counter() - clock)

    def row(self, what: str, most_ms: int, longest_ms: float = inf) -> Row:
        """Of the frames since the last."""
        costs, self.costs = self.costs, []
        slow = quantiles(costs, n=100)[-1]
        measured = f"{slow:.1f} ms; median {median(costs):.1f}, longest {max(costs):.0f}"
        beside = f"bare blit {bare_blit_ms(self.app):.2f} ms"
        target = f"{most_ms} ms" + (f"; longest {longest_ms}" if longest_ms < inf else "")
        met = slow <= most_ms and max(costs) <= longest_ms
        return Row(f"99th-percentile frame, {what}", measured, beside, target, met)


def rows() -> list[Row]:
    app = open_app(WINDOW)
    floor = megabytes()
    player = Player(app, skirmish())
    player.rest()
    idle = player.idle_share()
    player.play()
    small, memory = player.row("12 fighters", 8), memory_row("peak memory, 12 fighters", floor)
    player = Player(app, skirmish())
    player.rest()
    player.tour()
    touring = player.row("12 fighters, camera moving", 8)
    player = Player(app, great_battle())
    player.rest()
    player.play(rounds=1)
    large = player.row("64x64, 60 fighters", 16, 50)
    player.tour()
    moving = player.row("64x64, camera moving", 16, 50)
    app.close()
    waiting = Row("waiting for an order", f"{idle:.1f}% of a core", "", f"{MOST_IDLE}%", idle <= MOST_IDLE)
    return [small, touring, large, moving, waiting, memory, memory_row("peak memory, then 64x64", floor)]
