"""The battle screen, which puts the stage, the playback, the panels and the input together."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from gambeson.ai import empty_caches
from gambeson.battle.battle import Battle
from gambeson.battle.choice import Choice
from gambeson.errors import BadInput
from gambeson.match.autosave import Autosave
from gambeson.match.setup import Setup
from gambeson.ui.battle.arrows import Arrows
from gambeson.ui.battle.board_input import BoardInput
from gambeson.ui.battle.director import Director
from gambeson.ui.battle.guidance import guidance
from gambeson.ui.battle.highlights import legend_for, marks_for
from gambeson.ui.battle.panels import top_bar
from gambeson.ui.battle.panels.corners import Panels
from gambeson.ui.battle.panels.foot import foot_state, foot_widgets
from gambeson.ui.battle.panels.places import NARROW_WIDTH, folded, foot_room
from gambeson.ui.battle.panels.tool_bar import LOG_WIDTH, ToolBar
from gambeson.ui.battle.planning.overlays import Overlay, Overlays, Shown
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.battle.planning.threat_preview import ThreatPreview
from gambeson.ui.battle.rule_switch import RuleSwitch
from gambeson.ui.battle.what_if import WhatIf
from gambeson.ui.board.playback.camera_input import PANS
from gambeson.ui.board.playback.captions import draw_banner, draw_captions
from gambeson.ui.board.playback.idle_motion import draw_stirrings
from gambeson.ui.board.playback.playback import Playback
from gambeson.ui.board.playback.scene import StageScene
from gambeson.ui.board.playback.stage import Marks
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.pause import PauseMenu
from gambeson.ui.dialogs.reloads import Reloads
from gambeson.ui.dialogs.result import ResultScene
from gambeson.ui.dialogs.rule_picker import BOTH
from gambeson.ui.dialogs.save_dialog import ask_to_save
from gambeson.ui.hud.card_rehearsal import CardRehearsal
from gambeson.ui.kit import palette
from gambeson.ui.kit.events import (
    InputEvent,
    PointerButton,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    WheelTurn,
)
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.paint import Painter, Typeface
from gambeson.ui.kit.scaling import TIGHT_VIEW
from gambeson.ui.kit.scene import Remedy
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.kit.window import App

NEWS_SECONDS = 3


def _bounds(widgets: list[Widget]) -> FRect:
    return widgets[0].rect.unionall([each.rect for each in widgets])


class BattleScene(StageScene):
    planner_type: type[Planner] = Planner
    rule_switch_type: type[RuleSwitch] = RuleSwitch
    smallest_view = TIGHT_VIEW
    autosaves = True
    offers_extras = True
    headroom = 0  # kept clear under the top bar

    def __init__(self, app: App, match: Setup, battle: Battle | None = None) -> None:
        """Given a `battle`, it carries on from where that stands."""
        super().__init__(app, match.scenario.board)
        self._cards = CardRehearsal()
        self.match = match
        self.director = Director(match, self.stage, app.sounds.play, battle)
        self.battle = self.director.battle
        self.autosave = Autosave(
            app.autosaver if self.autosaves else None, self.battle, match.players, match.context
        )
        self.director.match.save_to(self.autosave)
        self.planner = self.planner_type(self.director)
        self.lookout = ThreatPreview(self.planner)
        self._overlays = Overlays()
        self.shown = Shown()
        self._input = BoardInput(app, self.stage, self.planner, self.controls)
        self._panels = Panels(self.planner, self.stage, self.lookout, app.keys)
        self._rules = rules = self.rule_switch_type(app, self.director)
        self._parts: dict[str, tuple[object, list[Widget]]] = {}
        self._tools = ToolBar(app, self.director, self._camera.actions, self.layout)
        self._any_time: dict[Input, Callable[[], object]] = {
            **self._tools.actions,
            Input.NEXT_RULE: partial(rules.step, 1),
            Input.PREVIOUS_RULE: partial(rules.step, -1),
            Input.PICK_RULE: rules.open_picker,
            Input.WHAT_IF: self._open_what_if,
            Input.HELP: lambda: app.push(HowToPlay(app)),
            Input.CANCEL: self._step_back,
            Input.SAVE: self._save,
            Input.RELOAD: lambda: self._restart() if self.reloads.outdated else None,
        }
        self._built_for: object = None
        self._changed = False  # whether the panels have yet to catch up with the widgets
        self._marks = Marks()
        self._hint = ""
        self._news, self._news_until = "", 0.0
        self._foot: list[Widget] = []
        self._asked: Choice | None = None
        self._result_shown = False
        self.reloads = Reloads(app, match.scenario, match.rules)
        self._own: list[Widget] = []
        self._taken: list[FRect] = []  # what the panels must keep clear of
        self._tool_places: list[FRect] = []

    @property
    def playback(self) -> Playback:
        return self.director.playback

    @property
    def animating(self) -> bool:
        return super().animating or self.director.computing or self.lookout.busy

    def layout(self) -> None:
        window = self.app.view
        # The board is a diamond, so the panels in the window's corners can share its rectangle.
        top = top_bar.HEIGHT - 12 + self.headroom
        left, right = (LOG_WIDTH + 24, 16) if self._tools.log_open else (24, 86)
        if window.width < NARROW_WIDTH:  # the card and the tools take much of the left side
            left, right = 170, 190 if self.headroom else 16  # with headroom, the odds cannot change sides
        focus = FRect(left, top, window.width - left - right, window.height - top - 24)
        self.fit_stage(focus)
        self._refresh()

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press):
            self._input.refusal = ""
            self._key(event.action)
        else:
            self._mouse(event)
        self._refresh()

    def _key(self, action: Input | None) -> None:
        if action in self._any_time:
            self._any_time[action]()
        elif action is Input.CONFIRM and (self.director.watching or self.director.halted):
            self._toggle_pause()
        elif action not in PANS:
            self._input.key(action)

    def _mouse(self, event: InputEvent) -> None:
        if isinstance(event, PointerDown) and event.clicks > 1:
            self.director.hesitate()
        taken = self.controls.handle(event)
        if isinstance(event, PointerMove):
            self._input.refusal = ""
            self._follow_mouse()
        button = event.button if isinstance(event, PointerDown | PointerUp) else None
        right = button is PointerButton.RIGHT
        if taken and not right and isinstance(event, PointerDown | WheelTurn):
            return
        clicked = self._camera.handle(event)
        if isinstance(event, PointerDown):
            self._follow_mouse()
            self._input.press(event)
        elif clicked and right:
            if not (self.director.taking_orders and self.planner.study()):
                self._step_back()
        elif clicked and button is PointerButton.LEFT:
            self._input.click()

    def _follow_mouse(self) -> None:
        self._input.follow_mouse(self.controls.hovered)

    def _step_back(self) -> None:
        if not (self.director.taking_orders and self.planner.step_back()):
            self._open_menu()

    def _open_menu(self) -> None:
        if self.director.over:
            self._result_shown = True
            ended = replace(self.match, rules=self.director.rules)  # for a rematch
            self.app.push(ResultScene(self.app, ended, self.battle, self._watch_replay))
        else:
            self.app.push(PauseMenu(self.app, self.match, self.autosave))

    def _open_what_if(self) -> None:
        plan, rules = self.planner.plan, self._rules
        if self.director.taking_orders and plan and plan.target and plan.forecast:
            rules.shelf.restock()
            self.app.push(
                WhatIf(self.app, self.battle, plan, rules.shelf.rules, lambda rule: rules.use(rule, BOTH))
            )

    def _save(self) -> None:
        ask_to_save(self.app, self.autosave, self._tell)

    def _tell(self, news: str) -> None:
        self._news, self._news_until = news, self.app.now + NEWS_SECONDS
        self.app.redraw()

    def _watch_replay(self) -> None:
        self.app.routes.to_replay(self.autosave.in_memory)

    def unsaved(self) -> bool:
        return bool(self.battle.commands) and not self.autosave.secure()

    def _toggle_pause(self) -> None:
        if self.director.halted:
            self.director.resume()
        else:
            self.director.paused = not self.director.paused

    def remedies(self, error: BadInput) -> list[Remedy]:
        self.director.recover()
        self.planner.recover(error)
        return [] if self.director.over else [Remedy("Change the rule", self._rules.open_picker)]

    @property
    def saves_to(self) -> Path | None:
        return self.autosave.path if self.autosaves else None

    def close(self) -> None:
        self.autosave.close()
        empty_caches()
        super().close()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._news and self.app.now > self._news_until:
            self._tell("")
        self.director.update(dt)
        self.planner.update(dt)
        self._input.update(self.controls.hovered)
        self.lookout.update(0 if self.stage.diorama.hurried else dt)  # it waits for the camera
        self._refresh()
        if self.director.over and not self._result_shown:
            self.playback.clear_words()
            self._open_menu()
        self._follow_reloads()

    def _follow_reloads(self) -> None:
        if rules := self.reloads.poll(self.director.rules):
            self._rules.take_up(rules)

    def _restart(self) -> None:
        """On the map and with the sheets as they are now."""
        scenario, rules = self.reloads.reloader.scenario, self.director.rules
        self.app.routes.to_battle(replace(self.match, scenario=scenario, rules=rules))

    def _own_state(self) -> object:
        """Whatever `_dress` and `_own_widgets` show, besides the planner."""
        return self.reloads.state

    def _dress(self, window: FRect) -> None:
        self._marks = marks_for(self.planner, self.shown)
        self._hint = guidance(self.planner, self.app.keys)
        director, extras = self.director, self.offers_extras
        shows = foot_state(self.planner), director.paused, director.halted, director.standing.state, extras
        build = partial(foot_widgets, self.app, self.planner, self._open_menu, self._toggle_pause, extras)
        self._foot = self._part("foot", shows, build)

    def _part(self, name: str, shows: object, build: Callable[[], list[Widget]]) -> list[Widget]:
        """Widgets that are built again whenever the battle moves on."""
        return self._kept(name, (shows, self.planner.view), build)

    def _kept(self, name: str, shows: object, build: Callable[[], list[Widget]]) -> list[Widget]:
        """The same widgets, and so the same pictures, for as long as they show the same."""
        wanted = (
            shows,
            self.director.rules,
            self.app.view,
            self.app.scale,
            self.app.preferences,
            self.app.keys.pad_hints,
        )
        if name not in self._parts or self._parts[name][0] != wanted:
            self._parts[name] = wanted, build()
        return self._parts[name][1]

    def _own_widgets(self, window: FRect) -> list[Widget]:
        return self.reloads.widgets((window.centerx, top_bar.HEIGHT + self.headroom + 8), self._restart)

    def _refresh(self) -> None:
        """Rebuilds the widgets and the marks, if anything that they show has changed."""
        planner, director = self.planner, self.director
        if newly_selected := planner.catch_up():
            self._input.show_selected()
        shows = (
            (director.playback.busy, director.paused, director.halted, director.rules),
            (planner.state, self._panels.state, self._tools.state, self._own_state()),
            (self.lookout.fighter, self.app.view, self.app.keys.pad_hints),
        )
        if shows == self._built_for:
            return
        self._built_for, self._changed = shows, True
        window = self.app.view
        self.shown = self._overlay()
        self._dress(window)
        self._own = self._own_widgets(window)
        self._uncover_choice()
        if newly_selected and planner.selected and self._foot:
            self.stage.uncover(planner.selected.cell, _bounds(self._foot))
        top = partial(top_bar.top_widgets, self.app, planner, self._rules, self._open_menu)
        bar = self._kept("top", (top_bar.top_state(planner), self._rules.sides), top)
        card = self._panels.card_height
        tools = self._kept(
            "tools",
            (self._tools.state, self._tools.defenders, card),
            partial(self._tools.widgets, window, card),
        )
        self._taken = [each.rect for each in (*self._own, *self._foot)]
        if (places := [each.rect for each in tools]) != self._tool_places:
            self._tool_places = places
            self._uncover_squad(tools)
        if any(each.collideobjects(self._tool_places) for each in self._panels.odds):
            tools = []
        self.controls.replace(
            [
                *self._panels.widgets(),
                *bar,
                *self._own,
                *tools,
                *self._foot,
            ]
        )
        self.app.redraw()

    def _overlay(self) -> Shown:
        """Of the enemy who is being studied or pointed at, or else of them all."""
        planner, chosen = self.planner, self._tools.overlay
        if self.playback.busy:
            return Shown()
        one = (planner.pointed_at if chosen is not Overlay.NONE else None) or planner.studied
        enemy = one if one and one.side is not planner.view.decider else None
        return self._overlays.show(planner.view, chosen, enemy)

    def _uncover_squad(self, tools: list[Widget]) -> None:
        """A squad may start under the tools, whose place is known only once the card has been drawn."""
        planner = self.planner
        if planner.selected and not (self.battle.commands or planner.pointed_at or self._tools.log_open):
            for each in planner.view.squad(planner.selected.side):
                self.stage.uncover(each.cell, _bounds(tools))

    def _uncover_choice(self) -> None:
        view = self.planner.view
        if (choice := view.progress.choice) and self.director.listening and choice is not self._asked:
            self._asked = choice
            for fighter in (choice.fighter, choice.other):
                self.stage.uncover(view.fighters[fighter].cell, _bounds(self._foot))

    def prepare(self) -> bool:
        return super().prepare() and self._cards.prepare(
            self.playback.view, self.app.scale, folded(self.app.view)
        )

    def draw(self, painter: Painter) -> None:
        window, playback = self.app.view, self.playback
        self.stage.draw(painter, playback.view, playback.tableau, self._marks)
        draw_stirrings(painter, self.stage, playback)
        above = _bounds(self._foot).top if self._foot else window.bottom
        clear = FRect(8, top_bar.HEIGHT + 4, window.width - 16, above - top_bar.HEIGHT - 8)
        arrows = Arrows(painter, self.stage, clear)
        planner = self.planner
        if self.director.listening:
            arrows.explain(planner, self.app.keys)
        focus = {each.id for each in (planner.selected, planner.pointed_at, planner.studied) if each}
        self.stage.draw_tags(painter, playback.view, focus, playback.drains)
        arrows.draw_labels()
        draw_captions(painter, self.stage, playback)
        draw_banner(painter, window.move(0, self.headroom), playback)
        taken, room = list(self._taken), foot_room(window)
        if hint := self._input.refusal or self._news or self._hint:
            for line in reversed(painter.wrap(hint, room.width - 20, 12, Typeface.BOLD)):
                taken.append(painter.pill(line, (room.centerx, above - 16), palette.SOFT, 12))
                above = taken[-1].top + 3
        self.controls.draw(painter)
        self._panels.draw(
            painter,
            window,
            taken,
            self._tool_places,
            legend_for(self.planner, self.shown),
            self.app.by_keyboard,
            lambda: self._changed and self.app.late,
        )
        self._changed = bool(self._panels.waited)
        if self._changed:
            self.app.redraw()
