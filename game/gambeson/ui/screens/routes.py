"""Going from one whole screen to another. They lead to each other in a ring, hence the late imports."""

from functools import partial

from gambeson.battle.battle import Battle
from gambeson.ui.app import App
from gambeson.ui.match import Match, WayBack


def to_title(app: App) -> None:
    from gambeson.ui.screens.title import TitleScene

    app.show(TitleScene(app))


def to_setup(app: App, match: Match) -> None:
    from gambeson.ui.screens.setup import SetupScene

    app.show(SetupScene(app, match))


def way_back(app: App, match: Match) -> WayBack:
    return match.back or WayBack("Change set-up", partial(to_setup, app, match))


def to_battle(app: App, match: Match) -> None:
    from gambeson.ui.battle.scene import BattleScene

    app.show(BattleScene(app, match))


def to_battle_under_way(app: App, match: Match, battle: Battle) -> None:
    from gambeson.ui.battle.scene import BattleScene
    from gambeson.ui.lab.sandbox.scene import SandboxScene

    if battle.scenario.sandbox:
        app.show(SandboxScene(app, match.scenario, match.rules, battle))
    else:
        app.show(BattleScene(app, match, battle))


def to_lab(app: App) -> None:
    from gambeson.ui.lab.menu import LabMenu

    app.show(LabMenu(app))
