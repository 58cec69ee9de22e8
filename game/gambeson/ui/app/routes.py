"""Going from one whole screen to another. They lead to each other in a ring, hence the late imports."""

from functools import partial
from pathlib import Path

from gambeson.battle.battle import Battle
from gambeson.match.setup import Setup, WayBack
from gambeson.ui.kit.window import App


def to_title(app: App) -> None:
    from gambeson.ui.screens.title.scene import TitleScene

    app.show(TitleScene(app))


def to_setup(app: App, match: Setup) -> None:
    from gambeson.ui.screens.setup.scene import SetupScene

    app.show(SetupScene(app, match))


def way_back(app: App, match: Setup) -> WayBack:
    return match.back or WayBack("Change set-up", partial(to_setup, app, match))


def to_battle(app: App, match: Setup) -> None:
    from gambeson.ui.battle.scene import BattleScene

    app.show(BattleScene(app, match))


def to_battle_under_way(app: App, match: Setup, battle: Battle, source: Path | None = None) -> None:
    """`source` is the save that it was read from, if it stands as it was saved."""
    from gambeson.ui.battle.scene import BattleScene
    from gambeson.ui.screens.sandbox.scene import SandboxScene

    sandbox = battle.scenario.sandbox
    scene = (
        SandboxScene(app, match.scenario, match.rules, battle) if sandbox else BattleScene(app, match, battle)
    )
    scene.autosave.take_over(source)
    app.show(scene)


def to_saved_battles(app: App) -> None:
    from gambeson.ui.screens.saved_battles.scene import SavedBattles

    app.show(SavedBattles(app))


def to_replay(app: App, path: Path) -> None:
    """Over whatever is open, which leaving the replay comes back to."""
    from gambeson.files.saves import load
    from gambeson.ui.screens.replay.scene import ReplayScene

    app.push(ReplayScene(app, load(path)))


def to_lab(app: App) -> None:
    from gambeson.ui.screens.lab.scene import LabMenu

    app.show(LabMenu(app))


def to_tutorial(app: App) -> None:
    from gambeson.ui.screens.tutorial import open_tutorial

    open_tutorial(app)


def to_campaign(app: App) -> None:
    from gambeson.ui.screens.campaign import open_campaign

    open_campaign(app)
