"""The battle screen with a coach, who lets through only the orders that the lesson is about."""

from collections.abc import Callable
from functools import partial
from math import sin

from pygame import FRect, Vector2

from gambeson.battle.scenario import Side
from gambeson.match.setup import Setup, fresh_seed, players_for
from gambeson.ui.battle.action_keys import keys_for
from gambeson.ui.battle.panels import coach
from gambeson.ui.battle.panels.corners import TOP
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.board.diorama import Highlight, Style
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.menu import DeedMenu
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.hud import map_list
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter
from gambeson.ui.kit.sound import Sound
from gambeson.ui.kit.widgets import Button, ButtonStyle, Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.tutorial.farewell import Farewell
from gambeson.ui.screens.tutorial.lessons import LESSONS
from gambeson.ui.screens.tutorial.steps import LessonProgress, Panel, Spot

READING_SECONDS = 0.8  # before a key can dismiss a lesson's last words


def open_tutorial(app: App, number: int = 0) -> None:
    app.show(TutorialScene(app, number))


class SteadyPlanner(Planner):
    """A pointer that rests on a cell by chance must not change the attack that the coach is describing."""

    steady = True
    asks_before_ending = False  # the coach says when to

    def update(self, dt: float) -> None:
        if not self.steady:
            super().update(dt)


class TutorialScene(BattleScene):
    autosaves = False
    planner_type = SteadyPlanner
    planner: SteadyPlanner
    headroom = coach.HEIGHT + 10

    def __init__(self, app: App, number: int) -> None:
        self.number, lesson = number, LESSONS[number]
        scenario = lesson.scenario()
        match = Setup(scenario, map_list.suggested_rules(scenario), players_for("solo", "easy"), fresh_seed())
        super().__init__(app, match)
        self.offers_extras = lesson.extras  # no buttons that the coach will not explain
        spots = (spot for step in lesson.steps for spot in step.spots if isinstance(spot, tuple))
        self.stage.landmarks = tuple(dict.fromkeys(spots))
        self.director.skip()
        self.director.playback.clear_words()
        self.progress = LessonProgress(lesson, self.planner)
        self.director.permits = self.progress.permits
        self._result_shown = True  # the coach has the last word instead
        self._any_time[Input.SAVE] = partial(self._tell, "Lessons are not saved")
        self._words, self._said_at = self.progress.words, app.now
        self._bob = 0

    @property
    def advice(self) -> coach.Advice:
        progress = self.progress
        squad = progress.opening.squad(Side.A)
        keys = {action.id: key for each in squad for action, key in keys_for(each.sheet).items()}
        keys |= {each.value: each for each in Input}
        how = progress.step.how.format_map({name: self.app.keys.phrase(key) for name, key in keys.items()})
        if not progress.step.done:
            how = f"Press {self.app.keys.label(Input.CONFIRM)} when you are ready."
        elif progress.refused:
            how = f"Not yet. {how}"
        heading = f"Lesson {self.number + 1} of {len(LESSONS)}  ·  {self.match.scenario.title}"
        return coach.Advice(
            heading, progress.index, len(progress.lesson.steps), self._words, how, progress.refused
        )

    def unsaved(self) -> bool:
        return False

    def update(self, dt: float) -> None:
        super().update(dt)
        before = self.progress.index
        self.progress.follow()
        if self.progress.index != before:
            self._words, self._said_at = self.progress.words, self.app.now
            self.planner.steady = not self.progress.step.free
            self.planner.asks_before_ending = self.progress.step.free
            self.offers_extras |= self.progress.step.free
            self.app.sounds.play(Sound.CLICK)
            self._refresh()
        bob = 0 if self.app.preferences.reduced_motion else round(2 * sin(5 * self.app.now)) * 2
        if bob != self._bob and self._spots:
            self._bob = bob
            self.app.redraw()

    def _key(self, action: Input | None) -> None:
        if action is not Input.CONFIRM or self.progress.step.done:
            super()._key(action)
        elif self.app.now - self._said_at > READING_SECONDS:
            self._skip()

    def _skip(self) -> None:
        if self.number + 1 < len(LESSONS):
            open_tutorial(self.app, self.number + 1)
        else:
            self.app.push(Farewell(self.app))

    def _restart(self) -> None:
        open_tutorial(self.app, self.number)

    def _leave(self) -> None:
        self.app.prefer(tutorial_seen=True)
        self.app.routes.to_title()

    def _open_menu(self) -> None:
        app = self.app
        deeds: dict[str, Callable[[], object]] = {
            "Skip this lesson": self._skip,
            "Restart this lesson": self._restart,
            "Start from the beginning": partial(open_tutorial, app),
            "How to play": lambda: app.push(HowToPlay(app)),
            "Settings": lambda: app.push(SettingsMenu(app)),
            "Leave the tutorial": self._leave,
        }
        app.push(DeedMenu(app, "Tutorial", self.match.scenario.title, deeds))

    @property
    def _spots(self) -> tuple[Spot, ...]:
        if self.director.playback.busy or self.director.computing:
            return ()
        step = self.progress.step
        if step.who and not self.progress.selected(step.who):
            return (self.progress.fighter(step.who).cell,)
        return step.spots

    def _own_state(self) -> object:
        return self.progress.index, self._spots, self.progress.refused, self._words, self.app.preferences

    def _dress(self, window: FRect) -> None:
        super()._dress(window)
        cells = [spot for spot in self._spots if isinstance(spot, tuple)]
        striped = {each.cell for each in self._marks.highlights if each.style is Style.HATCH}
        gold = (
            Highlight(cell, palette.BRIGHT_BRASS, style)
            for cell in cells
            for style in (Style.HATCH if cell in striped else Style.FILL, Style.CURSOR)
        )
        self._marks = self._marks._replace(highlights=(*self._marks.highlights, *gold))
        if not self.progress.step.free:  # one voice at a time
            self._hint = ""
        if not self.progress.step.done:
            self._foot = []

    def _own_widgets(self, window: FRect) -> list[Widget]:
        return self._part("coach", self.advice, self._coach)

    def _coach(self) -> list[Widget]:
        progress, last = self.progress, self.number + 1 == len(LESSONS)
        if progress.step.done:
            tooltip = f"{self.app.keys.label(Input.CANCEL)} opens the menu, to restart or leave."
            button = Button("Finish" if progress.step.free else "Skip", self._skip, tooltip=tooltip)
        else:
            label = "Finish" if last else "Next lesson"
            button = Button(label, self._skip, style=ButtonStyle.PRIMARY)
        return coach.coach_card(self.app, self.advice, button)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        for spot in self._spots:
            self._point_at(painter, spot)

    def _point_at(self, painter: Painter, spot: Spot) -> None:
        bob = Vector2(0, self._bob - 8)
        if isinstance(spot, tuple):
            if spot not in self.planner.view.occupants:
                lift = 0.6 if self.planner.mode is Mode.FACE else 0  # clear of the cell's key cap
                coach.draw_arrow(painter, self.stage.point(spot, lift) + bob)
            elif spot != self.planner.cursor:
                coach.draw_arrow(painter, self.stage.over(spot) + bob)
        elif spot is Panel.FORECAST:
            if self.planner.plan and self.planner.plan.forecast and self._panels.odds:
                coach.draw_ring(painter, self._panels.odds[0])
        elif spot is Panel.DICE:
            if self._panels.dice:
                coach.draw_ring(painter, self._panels.dice)
        elif widget := next((each for each in self.controls.widgets if each.label == spot), None):
            coach.draw_ring(painter, widget.rect)
            if widget.rect.top > TOP:
                coach.draw_arrow(painter, widget.rect.midtop + bob)
