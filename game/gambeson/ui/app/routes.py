"""Which screen each route opens. A screen is imported when first wanted, so that the game starts quickly."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from gambeson.battle.battle import Battle
from gambeson.errors import BadInput
from gambeson.files.preferences import PreferencesFile
from gambeson.files.saves import SavedBattle, load
from gambeson.match.setup import Setup, WayBack
from gambeson.ui.app.opening import open_save
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.fault import FaultNotice
from gambeson.ui.kit.routes import Routes
from gambeson.ui.kit.window import App

if TYPE_CHECKING:
    from gambeson.campaign import Journal


def open_app(size: tuple[int, int] | None = None, file: PreferencesFile | None = None) -> App:
    """An empty window from which every screen can be reached."""
    return App(Router, size, file)


class Router(Routes):
    def __init__(self, app: App) -> None:
        self.app = app

    def to(self, name: str, *handed: object) -> None:
        getattr(import_module(f"gambeson.ui.screens.{name}.scene"), f"open_{name}")(self.app, *handed)

    def to_title(self) -> None:
        from gambeson.ui.screens.title.scene import TitleScene

        self.app.show(TitleScene(self.app))

    def to_setup(self, match: Setup) -> None:
        from gambeson.ui.screens.setup.scene import SetupScene

        self.app.show(SetupScene(self.app, match))

    def to_campaign(self) -> None:
        from gambeson.ui.screens.campaign.outset import OutsetScene

        self.app.show(OutsetScene(self.app))

    def to_battle(self, match: Setup) -> None:
        from gambeson.ui.battle.scene import BattleScene

        self.app.show(BattleScene(self.app, match))

    def to_battle_under_way(self, match: Setup, battle: Battle, source: Path | None = None) -> None:
        from gambeson.ui.battle.scene import BattleScene
        from gambeson.ui.screens.sandbox.scene import SandboxScene

        scene = (
            SandboxScene(self.app, match.scenario, match.rules, battle)
            if battle.scenario.sandbox
            else BattleScene(self.app, match, battle)
        )
        scene.autosave.take_over(source)
        self.app.show(scene)

    def to_replay(self, saved: Path | SavedBattle) -> None:
        from gambeson.ui.screens.replay.scene import ReplayScene

        self.app.push(ReplayScene(self.app, load(saved) if isinstance(saved, Path) else saved))

    def to_campaign_stage(self, journal: "Journal") -> None:
        from gambeson.ui.screens.campaign.journey import go_on

        go_on(self.app, journal)

    def to_campaign_road(self, journal: "Journal") -> None:
        from gambeson.ui.screens.campaign.road import RoadScene

        self.app.push(RoadScene(self.app, journal))

    def resume_campaign(self, path: Path) -> None:
        from gambeson.ui.screens.campaign.journey import resume

        resume(self.app, path)

    def take_dropped(self, path: Path) -> None:
        from gambeson.ui.app.dropping import route_dropped

        route_dropped(self.app, path)

    def open_save(self, path: Path) -> None:
        open_save(self.app, path)

    def way_back(self, match: Setup) -> WayBack:
        return match.back or WayBack("Change set-up", partial(self.to_setup, match))

    def notify(self, title: str, text: str) -> None:
        self.app.push(Notice(self.app, title, text))

    def report_fault(self, error: BadInput) -> None:
        if not isinstance(self.app.scene, FaultNotice):
            self.app.push(FaultNotice(self.app, error, self.app.scene.remedies(error)))
