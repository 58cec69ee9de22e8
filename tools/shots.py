"""What the gallery shows. A picture is one entry: its name, and what brings it up in the window."""

import os
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from inspect import signature
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from gambeson.ai import make_player
from gambeson.ai.player import finish
from gambeson.battle.commands import ChangeRules
from gambeson.battle.scenario import Side
from gambeson.campaign import Journal, Phase
from gambeson.errors import BadInput
from gambeson.files.folders import HOME_VARIABLE
from gambeson.files.maps import load_map
from gambeson.files.saves import Recorder, load, shelf
from gambeson.match.autosave import Autosave, Autosaver
from gambeson.match.match import Match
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
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.scene import Scene
from gambeson.ui.kit.window import App
from gambeson.ui.screens.replay.landmarks import LandmarkKind
from gambeson.ui.screens.replay.scene import ReplayScene
from gambeson.ui.screens.setup.field_dialog import FieldDialog
from gambeson.ui.screens.setup.map_gallery import MapGallery
from gambeson.ui.screens.setup.random_field import RandomField, noted
from gambeson.ui.screens.setup.wall_picker import WallPicker
from gambeson.ui.screens.tutorial.farewell import Farewell
from gambeson.ui.screens.tutorial.scene import open_tutorial
from tools.battle_shots import BATTLE_SHOTS
from tools.campaign_shots import ALL, CAMPAIGN_SHOTS, staged_campaign
from tools.lab_shots import LAB_SHOTS
from tools.staging import (
    Shot,
    match,
    press,
    settle,
)


def openers() -> dict[str, Callable[..., None]]:
    """What `app.routes.to` calls, by the name of each screen."""
    names = sorted(path.parent.name for path in Path(screens.__file__).parent.glob("*/scene.py"))
    scenes = {name: vars(import_module(f"{screens.__name__}.{name}.scene")) for name in names}
    return {name: scene[f"open_{name}"] for name, scene in scenes.items() if f"open_{name}" in scene}


def needs_nothing(opener: Callable[..., None]) -> bool:
    _, *handed = signature(opener).parameters.values()
    return all(each.default is not each.empty for each in handed)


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


SHOTS: dict[str, Shot] = {
    # A later entry of the same name takes the place of one of these.
    **{name.replace("_", "-"): opener for name, opener in openers().items() if needs_nothing(opener)},
    "title": with_saves(lambda app: app.routes.to_title()),
    "saved-battles": with_campaigns(lambda app: app.routes.to("saved_battles")),
    "save": dialog(naming),
    "error": lambda app: app.show(CrashNotice(app, "The battle is saved in:\nsaves/a.json", Path("a.json"))),
    "set-up": lambda app: app.routes.to_setup(match()),
    "random-field": random_field_set_up,
    "draft": lambda app: app.routes.to("draft", replace(match(), players=(None, None))),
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
    "replay": replay(),
    "replay-film": replay(Input.FACE),
    "replay-log": replay(Input.LOG),
    "replay-take-over": replay(Input.PICK_RULE),
    **LAB_SHOTS,
    **BATTLE_SHOTS,
}
