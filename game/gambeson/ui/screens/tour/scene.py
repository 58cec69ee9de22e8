"""The battle screen with a guide. A scene plays its script a blow at a time, or is played freely."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Side
from gambeson.lab.tour.figures import figures_of
from gambeson.lab.tour.scenes import tour
from gambeson.lab.tour.script import played_steps, scripted_battle
from gambeson.match.setup import Setup, players_for
from gambeson.ui.battle.panels import coach
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.board.playback.stage import Marks
from gambeson.ui.dialogs.menu import DeedMenu
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.tour.panels import SceneList, figures_panel

FREE_PLAY = "You lead Blue, and the dice are fair. Aim at an enemy to see the odds, or try another rule."


def open_tour(app: App, number: int = 0) -> None:
    app.show(ScriptedScene(app, number))


class TourScene(BattleScene):
    """What the two ways of playing a scene share."""

    autosaves = False
    headroom = coach.HEIGHT + 10

    def __init__(self, app: App, number: int, match: Setup, battle: Battle | None = None) -> None:
        super().__init__(app, match, battle)
        self.number, self.stop = number, tour()[number]
        self.stage.landmarks = self.stop.landmarks
        self.director.skip()
        self.playback.clear_words()
        self._result_shown = True  # the guide has the last word instead
        self._any_time[Input.SAVE] = partial(self._tell, "The tour is not saved")

    @property
    def advice(self) -> coach.Advice:
        raise NotImplementedError

    def _saying(self, words: str, step: int = 0, steps: int = 0) -> coach.Advice:
        heading = f"Scene {self.number + 1} of {len(tour())}  ·  {self.stop.title}"
        return coach.Advice(heading, step, steps, words, self.stop.claim, False)

    def unsaved(self) -> bool:
        return False

    def _way_on(self) -> tuple[str, Callable[[], object]]:
        if self.number + 1 < len(tour()):
            return "Next scene", partial(open_tour, self.app, self.number + 1)
        return "Back to the lab", partial(self.app.routes.to, "lab")

    def _play_freely(self) -> None:
        self.app.show(FreeScene(self.app, self.number))

    def _choose_scene(self) -> None:
        self.app.push(SceneList(self.app, partial(open_tour, self.app)))

    def _open_menu(self) -> None:
        app = self.app
        deeds: dict[str, Callable[[], object]] = {
            "Watch this scene again": partial(open_tour, app, self.number),
            "Play it freely": self._play_freely,
            "Choose a scene": self._choose_scene,
            "Settings": lambda: app.push(SettingsMenu(app)),
            "Back to the lab": partial(app.routes.to, "lab"),
        }
        app.push(DeedMenu(app, "Tour", self.stop.title, deeds))

    def _own_state(self) -> object:
        return self.advice, self.app.preferences

    def _own_widgets(self, window: FRect) -> list[Widget]:
        def card() -> list[Widget]:
            return coach.coach_card(self.app, self.advice, Button(*self._way_on(), style=ButtonStyle.PRIMARY))

        return self._part("guide", self.advice, card)


class ScriptedScene(TourScene):
    def __init__(self, app: App, number: int) -> None:
        stop = tour()[number]
        battle = scripted_battle(stop)
        self.steps, self.figures = played_steps(stop), figures_of(stop)
        self.begun = self.told = 0  # a step is told once it has been shown
        super().__init__(app, number, Setup.of(battle, (None, None)), battle)
        self.director.permits = self._refuse

    @property
    def advice(self) -> coach.Advice:
        words = self.steps[self.told - 1].words if self.told else self.stop.opening
        return self._saying(words, self.told, len(self.steps) + 1)

    def _refuse(self, commands: object) -> bool:
        self._tell("Choose Play freely to give your own orders or change the rule")
        return False

    def _way_on(self) -> tuple[str, Callable[[], object]]:
        return ("Play on", self._play_on) if self.told < len(self.steps) else super()._way_on()

    def _play_on(self) -> None:
        """Plays the next step, or hurries the one that is being shown."""
        if self.told < self.begun:
            self.director.skip()
        else:
            self.director.match.order(self.steps[self.begun].commands)
            self.begun += 1

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.playback.busy:
            self.told = self.begun
            self._refresh()

    def _key(self, action: Input | None) -> None:
        if action is Input.CONFIRM:
            self._way_on()[1]()
        elif action is Input.CANCEL:
            self._open_menu()
        elif action in self._any_time:
            super()._key(action)

    def _dress(self, window: FRect) -> None:
        self._marks, self._hint = Marks(), ""
        self._foot = self._part("figures", None, self._figures_panel)

    def _figures_panel(self) -> list[Widget]:
        buttons = Button("Play freely", self._play_freely), Button("Scenes", self._choose_scene)
        return figures_panel(self.app, self.figures, buttons)


class FreeScene(TourScene):
    def __init__(self, app: App, number: int) -> None:
        stop = tour()[number]
        super().__init__(app, number, Setup(stop.scenario(), stop.rules, players_for("solo")))

    @property
    def advice(self) -> coach.Advice:
        verdict = self.battle.view.progress.verdict
        if not (verdict and self.director.over):
            return self._saying(FREE_PLAY)
        ending = {Side.A: "You win", Side.B: "You lose", None: "It is a draw"}[verdict.winner]
        return self._saying(f"{ending}. One fight proves little, and the menu lets you play it again.")
