"""The pictures of the designer's lab in the gallery."""

from dataclasses import replace
from functools import partial

from gambeson.battle.scenario import Side
from gambeson.files.preferences import INSTANT
from gambeson.lab.tour.scenes import tour
from gambeson.rules.sheet import Armor
from gambeson.ui.kit.background import Background
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.window import App
from gambeson.ui.screens.arena.scene import ArenaScene
from gambeson.ui.screens.arena.solving import Solver
from gambeson.ui.screens.sandbox.scene import open_sandbox
from gambeson.ui.screens.tour.scene import open_tour
from gambeson.ui.screens.workbench.scene import WorkbenchScene
from gambeson.ui.screens.workbench.stat_block_dialog import StatBlockDialog
from tools.staging import (
    MELEE,
    Shot,
    match,
    press,
    settle,
)


def stat_block(app: App) -> None:
    scene = WorkbenchScene(app, Background(inline=True))
    app.show(scene)
    app.push(StatBlockDialog(app, scene.session, Side.A, scene.layout))


def workbench(app: App) -> None:
    """What is plate worth?"""
    scene = WorkbenchScene(app, Background(inline=True))
    app.show(scene)
    scene.update(0)
    knight = scene.session.bench.corner(Side.A)
    scene.session.edit(Side.A, knight._replace(sheet=replace(knight.sheet, armor=Armor.LEATHER)))
    scene.layout()
    scene.update(0)


def workbench_solve(app: App) -> None:
    scene = WorkbenchScene(app, Background(inline=True))
    app.show(scene)
    scene.update(0)
    app.push(scene.solver)


def arena(duel: bool, panes: int, app: App) -> None:
    """Paused after a few attacks."""
    scene = ArenaScene(app, seed=3, solver=Solver(inline=True))
    app.show(scene)
    scene.lineup.duel, scene.count = duel, panes
    scene.restart()
    for _ in range(2):
        scene.step()
        settle(app)


def arena_fighters(app: App) -> None:
    scene = ArenaScene(app, seed=3, solver=Solver(inline=True))
    app.show(scene)
    instant = replace(app.preferences, speed=INSTANT)
    for pane in scene.panes:
        while not pane.lane.finished:
            pane.lane.update(1, False, instant)
    scene.show_fighters()


def sandbox(*actions: Input) -> Shot:
    def show(app: App) -> None:
        melee = match(MELEE, "two-rolls")
        open_sandbox(app, melee.scenario, melee.rules)
        press(app, *actions)

    return show


def tour_scene(number: int, app: App) -> None:
    """After its first step."""
    open_tour(app, number)
    press(app, Input.CONFIRM)
    settle(app)


LAB_SHOTS: dict[str, Shot] = {
    **{f"tour-{stop.id}": partial(tour_scene, number) for number, stop in enumerate(tour())},
    "workbench": workbench,
    "workbench-solve": workbench_solve,
    "stat-block": stat_block,
    "arena-duel": partial(arena, True, 3),
    "arena-skirmish": partial(arena, False, 4),
    "arena-fighters": arena_fighters,
    "sandbox": sandbox(Input.NEXT_FIGHTER, Input.STAKE_LESS),
    "sandbox-roster": sandbox(Input.MOVE),
    "sandbox-dice": sandbox(Input.LOAD_DICE),
    "sandbox-results": sandbox(Input.ARRANGE, Input.ATTACK, Input.CONFIRM),
}
