"""What the gallery shows. A picture is one entry: its name, and what brings it up in the window."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gambeson.ai import make_player
from gambeson.ai.player import finish
from gambeson.battle.commands import ChangeRules, EndTurn, Use
from gambeson.battle.components import Effort
from gambeson.battle.scenario import Side
from gambeson.campaign import Journal, Phase
from gambeson.errors import BadInput
from gambeson.field.geometry import Cell, Facing
from gambeson.files.folders import HOME_VARIABLE
from gambeson.files.maps import load_map
from gambeson.files.preferences import INSTANT
from gambeson.files.saves import Recorder, load, shelf
from gambeson.lab.tour.scenes import tour
from gambeson.match.autosave import Autosave, Autosaver
from gambeson.match.match import Match
from gambeson.rules.catalog import all_rules
from gambeson.rules.conditions.bleeding import Bleeding
from gambeson.rules.conditions.fleeing import Fleeing
from gambeson.rules.conditions.provoked import Provoked
from gambeson.rules.sheet import Armor
from gambeson.ui import screens
from gambeson.ui.app.crash import CrashNotice
from gambeson.ui.dialogs.deploy import DeployScene
from gambeson.ui.dialogs.fault import FaultNotice
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.key_settings import KeySettings
from gambeson.ui.dialogs.pause import PauseMenu
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.dialogs.rule_picker import RulePicker
from gambeson.ui.dialogs.rule_shelf import RuleShelf
from gambeson.ui.dialogs.save_dialog import BattleNameDialog
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.dialogs.squad_picker import SquadPicker
from gambeson.ui.hud.map_list import maps_with
from gambeson.ui.kit.background import Background
from gambeson.ui.kit.events import Press
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.window import App
from gambeson.ui.screens.arena.scene import ArenaScene
from gambeson.ui.screens.arena.solving import Solver
from gambeson.ui.screens.replay.landmarks import LandmarkKind
from gambeson.ui.screens.replay.scene import ReplayScene
from gambeson.ui.screens.sandbox import open_sandbox
from gambeson.ui.screens.setup.field_dialog import FieldDialog
from gambeson.ui.screens.setup.map_gallery import MapGallery
from gambeson.ui.screens.setup.random_field import RandomField, noted
from gambeson.ui.screens.setup.wall_picker import WallPicker
from gambeson.ui.screens.tour import open_tour
from gambeson.ui.screens.tutorial import open_tutorial
from gambeson.ui.screens.tutorial.farewell import Farewell
from gambeson.ui.screens.workbench import WorkbenchScene
from gambeson.ui.screens.workbench.stat_block_dialog import StatBlockDialog
from tools.campaign_shots import ALL, CAMPAIGN_SHOTS, staged_campaign
from tools.staging import (
    BESET,
    BRAWL,
    CASTING,
    DUEL,
    EAST,
    LEDGE,
    MELEE,
    NORTH,
    SHOWPIECE,
    SOUTH,
    WEST,
    A,
    B,
    Cast,
    Hand,
    match,
    settle,
)

Shot = Callable[[App], object]


def named_screens() -> list[str]:
    """Those that `app.routes.to` opens."""
    folders = sorted(path.parent.name for path in Path(screens.__file__).parent.glob("*/scene.py"))
    return [
        name for name in folders if hasattr(import_module(f"{screens.__name__}.{name}.scene"), f"open_{name}")
    ]


def aiming(rule: str, app: App, cast: Cast = LEDGE) -> Hand:
    return (
        Hand(app, match(cast, rule, initiative=False)).attack("Wren", "Ogre").aim("Dame Aldith", "Skeleton")
    )


def on_the_ledge(app: App) -> Hand:
    return aiming("opposed", app, SHOWPIECE)


def showpiece(app: App) -> Hand:
    """The README's picture."""
    return in_a_brawl(app, "two-rolls").aim("Pike", "Skeleton")


def in_a_brawl(app: App, rule: str = "classic") -> Hand:
    """A melee of eight, some of whom are hurt."""
    hand = Hand(app, match(BRAWL, rule)).under("Osric", Bleeding()).under("Grub", Provoked(by=3))
    for name, harm in {"Osric": 9, "Snik": 4, "Skeleton": 3, "Wren": 2}.items():
        was = hand.fighter(name).combatant
        hand.suppose(name, combatant=was._replace(state=was.rule.drain(was.numbers, was.state, harm)))
    return hand


def with_moves(app: App, **cast: tuple[str, Side, Cell, Facing]) -> Hand:
    return Hand(app, match(cast, initiative=False))


def in_a_line(sheet: str, move: str, app: App) -> Hand:
    """A fighter aims a move at the first of a knot of goblins."""
    cast: Cast = {
        "Hero": (sheet, A, (2, 8), EAST),
        "Snik": ("goblin", B, (3, 8), WEST),
        "Grub": ("goblin", B, (4, 8), WEST),
        "Nob": ("goblin", B, (3, 7), SOUTH),
    }
    hand = with_moves(app, **cast)
    return hand.aim("Hero").peek(move) if move == "quake" else hand.aim("Hero", "Snik", move)


def lying_in_wait(app: App) -> Hand:
    """Orange is to move, against a brace, a watch and a marked blast."""
    hand = with_moves(
        app,
        Osric=("spearman", A, (3, 8), EAST),
        Wren=("archer", A, (2, 6), NORTH),
        Maud=("sage", A, (3, 9), EAST),
        Snik=("goblin", B, (7, 8), WEST),
    )
    hand.use("Osric", "brace").use("Wren", "watch").order(Use(hand.fighter("Maud").id, "blast", (6, 8)))
    return hand.order(EndTurn(A)).aim("Snik", (5, 8))


def random_field_set_up(app: App) -> None:
    field = RandomField(3, mirrored=True)
    app.routes.to_setup(noted(replace(match(), scenario=field.scenario), field))


def dialog(opened: Callable[[App], Scene]) -> Shot:
    def show(app: App) -> None:
        app.routes.to_setup(match())
        app.push(opened(app))

    return show


def result(app: App) -> Scene:
    battle = match().battle()
    Match(battle, {side: make_player("normal", 1) for side in Side}).play_out()
    return ResultScene(app, match(), battle, print)


def brawl(*actions: Input) -> Shot:
    return lambda app: in_a_brawl(app).aim("Pike").press(*actions)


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


def press(app: App, *actions: Input) -> None:
    for action in actions:
        app.scene.handle(Press(action, action))


def sandbox(*actions: Input) -> Shot:
    def show(app: App) -> None:
        melee = match(MELEE, "two-rolls")
        open_sandbox(app, melee.scenario, melee.rules)
        press(app, *actions)

    return show


def replay(*actions: Input) -> Shot:
    """Paused at the second fall of a battle whose rule changes."""

    def show(app: App) -> None:
        battle, players = match().battle(), {side: make_player("normal", 1) for side in Side}
        while battle.view.progress.round < 3:
            battle.execute(finish(players[battle.view.decider].think(battle.view))[0])
        battle.execute(ChangeRules(*match(rule="two-rolls").rules))
        Match(battle, players).play_out()
        with TemporaryDirectory() as folder:
            path = Path(folder, "battle.json")
            Recorder(battle, (None, "normal")).save(path)
            scene = ReplayScene(app, load(path))
        app.show(scene)
        scene.projector.seek(
            [each.position for each in scene.projector.landmarks if each.kind is LandmarkKind.FALL][1]
        )
        press(app, *actions)

    return show


def with_saves(shot: Shot) -> Shot:
    """In a home of its own, which holds a few battles and a torn file."""

    def show(app: App) -> None:
        with TemporaryDirectory() as home, patch.dict(os.environ, {HOME_VARIABLE: home}):
            for rule, rounds, path in (
                ("classic", 99, shelf.new_autosave()),
                ("two-rolls", 1, shelf.named("Before the bridge")),
                ("opposed", 3, shelf.new_autosave()),
            ):
                fought = replace(match(rule=rule), players=(None, "normal"))
                battle, player = fought.battle(), make_player("normal", 1)
                Match(battle, dict.fromkeys(Side, player)).play_out()
                steps = battle.record.steps
                Recorder(battle, fought.players).save(path)
                if stop := next((n for n, step in enumerate(steps) if step.progress.round > rounds), 0):
                    Recorder(load(path).take_over(stop), fought.players).save(path)
            shelf.named("Torn").write_text("{")
            app.autosaver = Autosaver()
            shot(app)
            settle(app)
            app.autosaver = None

    return show


def lesson(number: int, *actions: Input) -> Shot:
    def show(app: App) -> None:
        open_tutorial(app, number)
        for action in actions:
            settle(app)
            app.by_keyboard = True  # or the absent mouse would take the cursor back
            press(app, action)

    return show


def tour_scene(number: int, app: App) -> None:
    """After its first step."""
    open_tour(app, number)
    press(app, Input.CONFIRM)
    settle(app)


def with_campaigns(opened: Shot, *actions: Input) -> Shot:
    def show(app: App) -> None:
        for battles, stage in ((3, Phase.LOST), (ALL, Phase.WON), (0, Phase.CAMP), (1, Phase.CAMP)):
            Journal.start(staged_campaign(battles, stage))
        opened(app)
        press(app, *actions)

    return with_saves(show)


def maps(app: App) -> Scene:
    now = match().scenario
    return MapGallery(app, maps_with(now), now, print)


def naming(app: App) -> Scene:
    return BattleNameDialog(app, "Save this battle", "The Ruin, round 3", print, print)


def as_opened(name: str, app: App) -> None:
    app.routes.to(name)


SHOTS: dict[str, Shot] = {
    # A later entry of the same name takes the place of one of these.
    **{name.replace("_", "-"): partial(as_opened, name) for name in named_screens()},
    "title": with_saves(lambda app: app.routes.to_title()),
    "saved-battles": with_campaigns(lambda app: app.routes.to("saved_battles")),
    "save": dialog(naming),
    "error": lambda app: app.show(CrashNotice(app, "The battle is saved in:\nsaves/a.json", Path("a.json"))),
    "set-up": lambda app: app.routes.to_setup(match()),
    "random-field": random_field_set_up,
    "draft": lambda app: app.routes.to_draft(replace(match(), players=(None, None))),
    "maps": dialog(maps),
    "squad": dialog(lambda app: SquadPicker(app, match(), Side.A, print)),
    "deploy": dialog(lambda app: DeployScene(app, match(), Side.A, print)),
    "walls": dialog(lambda app: WallPicker(app, load_map("ruin", walls="none"), print)),
    "field-settings": dialog(lambda app: FieldDialog(app, match(), print)),
    "help": dialog(HowToPlay),
    "pause": dialog(
        lambda app: PauseMenu(app, match(), Autosave(None, match().battle(), match().players, {}))
    ),
    "fault": dialog(lambda app: FaultNotice(app, BadInput("mine.py, line 3: division by zero"), [])),
    "rules": dialog(lambda app: RulePicker(app, RuleShelf(app, ()), match().rules, print)),
    "settings": dialog(SettingsMenu),
    "keys": dialog(KeySettings),
    "result": dialog(result),
    **{f"tour-{stop.id}": partial(tour_scene, number) for number, stop in enumerate(tour())},
    "tutorial": lesson(0),
    "tutorial-forecast": lesson(1, Input.ATTACK),
    "tutorial-shove": lesson(3),
    "tutorial-together": lesson(4),
    "tutorial-rule": lesson(5, Input.ATTACK),
    "tutorial-end": dialog(Farewell),
    "campaign": with_campaigns(lambda app: app.routes.to_campaign()),
    "campaign-delete-which": with_campaigns(
        lambda app: app.routes.to_campaign(), Input.PREVIOUS_CONTROL, Input.CONFIRM
    ),
    "campaign-delete": with_campaigns(
        lambda app: app.routes.to_campaign(), Input.PREVIOUS_CONTROL, Input.CONFIRM, Input.CONFIRM
    ),
    **CAMPAIGN_SHOTS,
    "workbench": workbench,
    "workbench-solve": workbench_solve,
    "stat-block": stat_block,
    "arena-duel": partial(arena, True, 3),
    "arena-skirmish": partial(arena, False, 4),
    "arena-fighters": arena_fighters,
    "choice-defense": lambda app: Hand(app, match(BESET, "opposed")).attack(
        "Snik", "Aldith", answering=False
    ),
    "choice-armor": lambda app: Hand(app, match(BESET, "splinter")).attack("Snik", "Aldith", answering=False),
    "choice-duel": lambda app: Hand(app, match(DUEL, "battle-in-the-mind")).aim("Osric", "Skeleton"),
    "choice-no-duel": lambda app: in_a_brawl(app, "battle-in-the-mind").aim("Osric", "Skeleton"),
    "what-if": lambda app: on_the_ledge(app).press(Input.WHAT_IF),
    "sandbox": sandbox(Input.NEXT_FIGHTER, Input.STAKE_LESS),
    "sandbox-roster": sandbox(Input.MOVE),
    "sandbox-dice": sandbox(Input.LOAD_DICE),
    "sandbox-results": sandbox(Input.ARRANGE, Input.ATTACK, Input.CONFIRM),
    "replay": replay(),
    "replay-film": replay(Input.FACE),
    "replay-log": replay(Input.LOG),
    "replay-take-over": replay(Input.PICK_RULE),
    "battle-showpiece": showpiece,
    "battle-melee": lambda app: Hand(app, match(MELEE)).aim("Pike", "Snik"),
    **{f"melee-side-{turns + 1}": brawl(*[Input.ROTATE_RIGHT] * turns) for turns in range(4)},
    "melee-from-above": brawl(Input.FROM_ABOVE),
    "battle-from-above": lambda app: on_the_ledge(app).press(Input.FROM_ABOVE, Input.THREATS),
    "battle-reach": lambda app: Hand(app, match(LEDGE)).aim("Osric", (8, 7)).press(Input.THREATS),
    "battle-archery": lambda app: Hand(app, match()).aim("Wren", (4, 7)).press(Input.THREATS, Input.THREATS),
    "battle-log": lambda app: aiming("two-rolls", app).press(Input.LOG),
    "battle-origin": lambda app: Hand(app, match()).aim("Dame Aldith").explain("AC ="),
    "battle-mercy": lambda app: Hand(app, match(DUEL, "battle-in-the-mind")).attack(
        "Osric", "Skeleton", answering=False
    ),
    "battle-initiative": lambda app: Hand(app, match(MELEE, initiative=True)).aim("Dame Aldith"),
    "battle-provoked": lambda app: Hand(app, match(MELEE)).under("Osric", Provoked(by=5)).aim("Osric"),
    "battle-fleeing": lambda app: (
        Hand(app, match(MELEE)).under("Osric", Fleeing()).suppose("Osric", effort=Effort((3, 8))).aim("Osric")
    ),
    "battle-tend": lambda app: (
        Hand(app, match(MELEE)).under("Osric", Bleeding()).aim("Dame Aldith").press(Input.TEND)
    ),
    "battle-pick-up": lambda app: (
        Hand(app, match(MELEE)).attack("Dame Aldith", "Snik", "throw-shield").aim("Dame Aldith")
    ),
    "battle-guard": lambda app: Hand(app, match(MELEE)).use("Pike", "guard").aim("Dame Aldith").peek("guard"),
    "battle-dash": lambda app: Hand(app, match(LEDGE)).aim("Dame Aldith").peek("dash"),
    "battle-shove": lambda app: Hand(app, match(LEDGE)).aim("Dame Aldith", "Skeleton", "shove"),
    "battle-blast": lambda app: Hand(app, match(CASTING)).aim("Maud", "Skeleton", "blast"),
    "move-bash": partial(in_a_line, "knight", "bash"),
    "move-sweep": partial(in_a_line, "barbarian", "sweep"),
    "move-hurl": partial(in_a_line, "ogre", "hurl"),
    "move-drag": partial(in_a_line, "crocodile", "drag"),
    "move-quake": partial(in_a_line, "golem", "quake"),
    "move-brace": lambda app: Hand(app, match(LEDGE)).aim("Osric").peek("brace"),
    "move-waiting": lying_in_wait,
    "move-waiting-from-above": lambda app: lying_in_wait(app).press(Input.FROM_ABOVE),
    "battle-threats": lambda app: Hand(app, match(MELEE)).aim("Dame Aldith", "Osric"),
    "battle-traits": lambda app: Hand(app, match(CASTING)).aim("Maud", "Dragon"),
    **{f"rule-{rule.id}": partial(aiming, rule.id) for rule in all_rules()},
}
