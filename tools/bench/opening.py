"""From choosing a map until the battle takes an order, by the clock."""

import time

import pygame

from gambeson.match.autosave import Autosaver
from gambeson.match.setup import Setup, players_for
from gambeson.rules.catalog import find_rule
from gambeson.ui.app.routes import open_app
from gambeson.ui.kit.window import FRAME_RATE
from tools.bench.staging import RULE, SEED, WINDOW, bare_blit_ms, great_battle
from tools.bench.table import Row

MOST_SECONDS = 1.5


def rows() -> list[Row]:
    app, clock, rule = open_app(WINDOW), pygame.Clock(), find_rule(RULE)
    app.autosaver = Autosaver()
    match = Setup(great_battle(16, 12), (rule, rule), players_for("solo"), SEED)
    app.routes.to_setup(match)
    while app.step(1 / FRAME_RATE):  # until the map's picture has faded in
        pass

    started = time.perf_counter()
    app.routes.to_battle(match)
    from gambeson.ui.battle.scene import BattleScene  # the first battle has to import it

    assert isinstance(app.scene, BattleScene)
    app.step(0)
    shown = time.perf_counter() - started
    clock.tick()
    while not app.scene.director.taking_orders:
        app.step(clock.tick(FRAME_RATE) / 1000)
    ready = time.perf_counter() - started

    measured, beside = f"{ready:.2f} s; first frame {shown:.2f} s", f"bare blit {bare_blit_ms(app):.2f} ms"
    app.close()
    return [
        Row("map chosen to first move, 16x16", measured, beside, f"{MOST_SECONDS} s", ready <= MOST_SECONDS)
    ]
