"""The battle screen with a sandbox's controls laid over it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from gambeson.battle.battle import Battle
from gambeson.battle.edits import LoadDice, Remove
from gambeson.battle.scenario import Scenario, Side
from gambeson.files.maps import load_map
from gambeson.files.sheets import load_fighter
from gambeson.files.watching import Watched
from gambeson.match.setup import Setup
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.trial import try_numbers
from gambeson.ui.battle.panels.action_bar import action_bar
from gambeson.ui.battle.panels.tiles import BarEntry
from gambeson.ui.battle.planning.overlays import Shown
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.battle.scene import BattleScene
from gambeson.ui.dialogs.dialog import Notice
from gambeson.ui.dialogs.how_to_play import HowToPlay
from gambeson.ui.dialogs.menu import DeedMenu
from gambeson.ui.dialogs.settings import SettingsMenu
from gambeson.ui.hud import map_list
from gambeson.ui.kit import palette
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.widgets import Widget
from gambeson.ui.kit.window import App
from gambeson.ui.screens.sandbox import strip, tools
from gambeson.ui.screens.sandbox.arranger import Arranger, Recruit
from gambeson.ui.screens.sandbox.dice_dialog import DiceDialog
from gambeson.ui.screens.sandbox.pickers import MapPicker, RecruitPicker
from gambeson.ui.screens.sandbox.rebuilding import as_they_were, carried
from gambeson.ui.screens.sandbox.result_dialog import ResultDialog
from gambeson.ui.screens.sandbox.track_panel import track_panel


def open_sandbox(app: App, scenario: Scenario | None = None, rules: tuple[Rule, Rule] | None = None) -> None:
    scenario = scenario or map_list.showpiece()
    app.show(SandboxScene(app, scenario, rules or map_list.suggested_rules(scenario)))


class SandboxScene(BattleScene):
    takes_files = True
    planner_type = Arranger
    planner: Arranger
    headroom = strip.HEIGHT

    def __init__(
        self, app: App, scenario: Scenario, rules: tuple[Rule, Rule], battle: Battle | None = None
    ) -> None:
        match = Setup(
            replace(scenario, sandbox=True), rules, (None, None), field_changes={"initiative": False}
        )
        super().__init__(app, replace(match, seed=battle.seed) if battle else match, battle)
        self.director.skip()
        self.director.playback.clear_words()
        self.planner.ask_result = self._ask_result
        self._sheets: dict[str, Watched[Sheet]] = {}  # of those who were added, by source
        self._arranged = False  # whether it began from an arrangement rather than from the map's squads
        self._side = Side.A
        self._any_time |= {
            Input.ARRANGE: lambda: self.planner.switch(not self.planner.arranging),
            Input.LOAD_DICE: self._open_dice,
        }
        self._track_keys: dict[Input | None, Callable[[], None]] = {
            Input.STAKE_LESS: partial(self.planner.nudge_track, -1),
            Input.STAKE_MORE: partial(self.planner.nudge_track, 1),
            Input.MORE_DEFENSE: partial(self.planner.step_track, -1),
            Input.MORE_ATTACK: partial(self.planner.step_track, 1),
        }

    @property
    def _tiles(self) -> list[BarEntry]:
        return tools.tiles_for(self.planner, self._open_roster)

    def take_file(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            self._recruit(Recruit(str(path), load_fighter(path), self._side))
        else:
            self._leave(partial(self._start_on, load_map(path)))

    def _key(self, action: Input | None) -> None:
        tiles = {tile.action: tile for tile in self._tiles} if self.planner.arranging else {}
        if action in tiles:
            self._input.refusal = tiles[action].refusal
            if not tiles[action].refusal:
                tiles[action].use()
        elif tiles and action in self._track_keys:
            self._track_keys[action]()
        elif not (tiles and action is Input.END_TURN):
            super()._key(action)
        if action is Input.NEXT_FIGHTER and self.planner.held:
            self.stage.camera.reveal(self.planner.held.cell)

    def _own_state(self) -> object:
        planner = self.planner
        editing = planner.arranging, planner.held, planner.recruit, planner.track
        return super()._own_state(), editing, planner.picking, self.battle.loaded

    def _overlay(self) -> Shown:
        if self.planner.arranging:
            return self._overlays.show(self.planner.view, self._tools.overlay, None)
        return super()._overlay()

    def _dress(self, window: FRect) -> None:
        if not self.planner.arranging:
            super()._dress(window)
            return
        marks = tools.marks_for(self.planner)
        self._marks = marks._replace(highlights=(*self.shown.highlights, *marks.highlights))
        self._hint = tools.hint_for(self.planner, self.app.keys)
        self._foot = action_bar(self.app, self._tiles, palette.BRASS)

    def _own_widgets(self, window: FRect) -> list[Widget]:
        return [
            *strip.strip(self.app, window, self.planner, self._open_dice, self._open_maps),
            *track_panel(self.app, window, self.planner),
            *super()._own_widgets(window),
        ]

    def _ask_result(self, plan: Order) -> None:
        self.app.push(ResultDialog(self.app, self.planner, plan))

    def _open_dice(self) -> None:
        self.director.skip()
        if self.director.taking_orders:
            self.app.push(DiceDialog(self.app, self.planner))

    def _open_roster(self) -> None:
        self.app.push(RecruitPicker(self.app, self._side, self._recruit))

    def _recruit(self, recruit: Recruit) -> None:
        watched = Watched(partial(self._load_sheet, recruit.source))
        self._sheets[recruit.source] = watched
        self.planner.switch(True)
        self._side = recruit.side
        self.planner.recruit = recruit._replace(sheet=watched.value)

    def _load_sheet(self, source: str) -> Sheet:
        sheet = load_fighter(source)
        for rule in self.reloads.reloader.rules:
            try_numbers(rule, [sheet])
        return sheet

    def _open_maps(self) -> None:
        self.app.push(MapPicker(self.app, lambda scenario: self._leave(partial(self._start_on, scenario))))

    def _start_on(self, scenario: Scenario) -> None:
        open_sandbox(self.app, scenario, self.director.rules)

    def _leave(self, go: Callable[[], object]) -> None:
        if (self.battle.commands or self._arranged) and not self.autosave.secure():
            text = "The fighters as you have arranged them will be lost."
            self.app.push(Notice(self.app, "Leave this sandbox?", text, "Go back", ("Leave", go)))
        else:
            go()

    def _clear(self) -> None:
        self.planner.switch(True)
        for fighter in self.planner.view.fighters.values():
            self.planner.edit(Remove(fighter.id))

    def _open_menu(self) -> None:
        app = self.app
        deeds: dict[str, Callable[[], object]] = {
            "Save…": self._save,
            "Change the map": self._open_maps,
            **({} if self.battle.view.progress.choice else {"Clear the board": self._clear}),
            "Start over": partial(self._leave, partial(self._start_on, self.reloads.reloader.scenario)),
            "How to play": lambda: app.push(HowToPlay(app)),
            "Settings": lambda: app.push(SettingsMenu(app)),
            "Back to the lab": partial(self._leave, partial(app.routes.to, "lab")),
        }
        app.push(DeedMenu(app, "Sandbox", self.match.scenario.title, deeds))

    def _follow_reloads(self) -> None:
        """A sandbox has no battle to lose, so it takes a changed map or sheet at once."""
        super()._follow_reloads()
        for watched in self._sheets.values():
            before = watched.value
            self.reloads.outdated |= watched.poll(self.app.now) and watched.value != before
        self.reloads.other_error = next((each.error for each in self._sheets.values() if each.error), "")
        if self.reloads.outdated and self.director.taking_orders:
            self.reloads.outdated = False
            self._restart()

    def _restart(self) -> None:
        fresh, rules = self.reloads.reloader.scenario, self.director.rules
        arranged = self._arranged or bool(self.battle.commands)
        sheets = {source: each.value for source, each in self._sheets.items()}
        scenario, before = carried(self.battle, fresh, sheets) if arranged else (fresh, [])
        scene = SandboxScene(self.app, scenario, rules)
        scene.reloads, scene._sheets, scene._arranged = self.reloads, self._sheets, arranged
        scene.autosave.path = self.autosave.path
        if arranged:
            scene.autosave.note()
        for edit in as_they_were(before, scene.battle.view) if arranged else ():
            scene.planner.edit(edit)
        if self.battle.loaded:
            scene.planner.edit(LoadDice(self.battle.loaded))
        scene.planner.picking = self.planner.picking
        scene.planner.switch(self.planner.arranging)
        self.app.show(scene)
