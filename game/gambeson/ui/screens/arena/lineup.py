"""What is fought in the arena, and the controls in the top bar that choose it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import BadInput
from gambeson.files.maps import load_map, require_both_sides
from gambeson.files.reloading import Reloader
from gambeson.files.sheets import SUFFIX, FighterShelf, load_fighter, own_files, roster
from gambeson.files.watching import Watched
from gambeson.lab.duelling_ground import duel_scenario
from gambeson.match.setup import Setup, players_for
from gambeson.rules.sheet import Sheet
from gambeson.ui.dialogs.fighter_picker import FighterPicker
from gambeson.ui.dialogs.squad_picker import SquadPicker
from gambeson.ui.hud import map_list
from gambeson.ui.kit import palette
from gambeson.ui.kit.layout import (
    Node,
    row,
)
from gambeson.ui.kit.widgets import Button, ChoiceRow, Option, Stepper
from gambeson.ui.kit.window import App

OPENING_PAIR = "knight", "ogre"
KINDS = (
    Option(True, "Duel", tooltip="Two fighters, toe to toe"),
    Option(False, "Skirmish", tooltip="Two squads on a map"),
)


class Lineup:
    def __init__(self, app: App, on_change: Callable[[], object]) -> None:
        self.duel = True
        fighters = roster()
        self.roster = list(fighters.values())
        self.sheets = fighters[OPENING_PAIR[0]], fighters[OPENING_PAIR[1]]
        self.maps = map_list.maps_with(map_list.showpiece())
        self._map_index = 0
        self._app, self._on_change = app, on_change
        self._own: list[Watched[Sheet]] = []
        self._map_watch = Reloader(self.map, map_list.suggested_rules(self.map))
        for path in own_files():
            with suppress(BadInput):  # `gambeson check`, or dropping it on the window, says what is wrong
                self._enrol(path)

    @property
    def error(self) -> str:
        """What is wrong with the latest save of a file that is in use."""
        if not self.duel:
            return self._map_watch.error
        return next((each.error for each in self._own if each.error and each.value in self.sheets), "")

    def reload(self) -> bool:
        """Takes up the sheets and the map that have been saved. True if a save was read, good or broken."""
        now, before, saved = self._app.now, self.scenario, False
        for watched in self._own:
            old = watched.value
            if watched.poll(now):
                saved, new = True, watched.value
                # By value: a copy of a sheet that is on show has taken its place in the roster.
                self.roster = [new if each == old else each for each in self.roster]
                a, b = (new if each == old else each for each in self.sheets)
                self.sheets = a, b
        if self._map_watch.scenario is not self.map:
            self._map_watch = Reloader(self.map, self._map_watch.rules)
        if self._map_watch.poll(now, self._map_watch.rules):
            saved, self.maps[self._map_index] = True, self._map_watch.scenario
        if saved and self.scenario != before:
            self._on_change()
        return saved

    def _enrol(self, path: Path) -> Sheet:
        watched = Watched(partial(load_fighter, path))
        self._own.append(watched)
        self.roster = [*(each for each in self.roster if each != watched.value), watched.value]
        return watched.value

    @property
    def map(self) -> Scenario:
        return self.maps[self._map_index]

    @property
    def scenario(self) -> Scenario:
        return duel_scenario(*self.sheets) if self.duel else self.map

    def controls(self, width: float) -> Node:
        """`width` is for the fighters' names, or the map's."""
        kind = ChoiceRow("Fight", KINDS, self.duel, self._set_kind)
        if not self.duel:
            hint = "To use a map of your own, drop its Tiled file on this window."
            place = Stepper("Map", self.map.title, self._step_map, tooltip=hint).sized(width * 0.62)
            return row(kind, place, *map(self._squad_button, Side))
        steppers = [
            Stepper(
                f"{palette.SIDE_NAME[side]}’s fighter",
                sheet.name,
                partial(self._step_fighter, side),
                partial(self._pick_fighter, side),
                tooltip="Choose from the roster, or drop a sheet of your own on this window.",
                colour=palette.SIDE_COLOUR[side],
            ).sized(width / 2)
            for side, sheet in zip(Side, self.sheets, strict=True)
        ]
        return row(kind, *steppers)

    def _squad_button(self, side: Side) -> Node:
        name, count = palette.SIDE_NAME[side], len(self.map.squad(side))
        hint = f"Choose {name}’s squad."
        return Button(f"{name}: {count}", partial(self._pick_squad, side), tooltip=hint).sized(height=36)

    def _pick_squad(self, side: Side) -> None:
        match = Setup(self.map, self._map_watch.rules, players_for("watch")).with_budget(0)
        self._app.push(SquadPicker(self._app, match, side, self._set_squads))

    def _set_squads(self, match: Setup) -> None:
        self.maps[self._map_index] = match.scenario
        self._on_change()

    def take_file(self, path: Path) -> None:
        """A sheet fights for Blue and joins the roster. Anything else is taken for a map."""
        if path.suffix.lower() == SUFFIX:
            sheet = self._enrol(path)
            self.duel = True
            self._set_fighter(Side.A, sheet)
        else:
            scenario = load_map(str(path))
            require_both_sides(scenario)
            self.maps.append(scenario)
            self._map_index = len(self.maps) - 1
            self._set_kind(False)

    def _set_kind(self, duel: bool) -> None:
        self.duel = duel
        self._on_change()

    def _step_map(self, step: int) -> None:
        self._map_index = (self._map_index + step) % len(self.maps)
        self._on_change()

    def _step_fighter(self, side: Side, step: int) -> None:
        index = self.roster.index(self.sheets[side is Side.B])
        self._set_fighter(side, self.roster[(index + step) % len(self.roster)])

    def _pick_fighter(self, side: Side) -> None:
        ids = {sheet: name for name, sheet in roster().items()}
        sheets = {ids.get(sheet, f"own-{index}"): sheet for index, sheet in enumerate(self.roster)}
        now = next(name for name, sheet in sheets.items() if sheet == self.sheets[side is Side.B])
        title, shelf = f"Who fights for {palette.SIDE_NAME[side]}?", FighterShelf(sheets, [])
        self._app.push(
            FighterPicker(
                self._app, title, shelf, side, lambda name: self._set_fighter(side, sheets[name]), now
            )
        )

    def _set_fighter(self, side: Side, sheet: Sheet) -> None:
        self.sheets = (sheet, self.sheets[1]) if side is Side.A else (self.sheets[0], sheet)
        self._on_change()
