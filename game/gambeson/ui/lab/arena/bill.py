"""What is fought in the arena, and the controls in the top bar that choose it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from gambeson.battle.scenario import Scenario, Side
from gambeson.files.maps import load_map, require_both_sides
from gambeson.files.sheets import SUFFIX, load_fighter, roster
from gambeson.lab.duelling_ground import duel_scenario
from gambeson.rules.sheet import Sheet
from gambeson.ui import palette
from gambeson.ui.app import App
from gambeson.ui.lab.arena.fighter_picker import FighterPicker
from gambeson.ui.screens import shelf
from gambeson.ui.widgets import ChoiceRow, Option, Stepper, Widget

OPENING_PAIR = "knight", "ogre"
KINDS = (
    Option(True, "Duel", tooltip="Two fighters, toe to toe"),
    Option(False, "Skirmish", tooltip="A map’s two squads"),
)


class Bill:
    def __init__(self, app: App, on_change: Callable[[], object]) -> None:
        self.duel = True
        fighters = roster()
        self.roster = list(fighters.values())
        self.sheets = fighters[OPENING_PAIR[0]], fighters[OPENING_PAIR[1]]
        self.map = shelf.showpiece()
        self.maps = shelf.maps_with(self.map)
        self._app, self._on_change = app, on_change

    @property
    def scenario(self) -> Scenario:
        return duel_scenario(*self.sheets) if self.duel else self.map

    def widgets(self, left: float) -> list[Widget]:
        kind = ChoiceRow("Fight", KINDS, self.duel, self._set_kind, (left, 10, 190, 36))
        place = FRect(kind.rect.right + 16, 10, 250, 36)
        if not self.duel:
            hint = "To use a map of your own, drop its Tiled file on this window."
            return [
                kind,
                Stepper("Map", self.map.title, self._step_map, None, place.move_to(width=380), hint),
            ]
        steppers = [
            Stepper(
                f"{palette.SIDE_NAME[side]}’s fighter",
                sheet.name,
                partial(self._step_fighter, side),
                partial(self._pick_fighter, side),
                place.move((place.width + 10) * (side is Side.B), 0),
                "Choose from the roster, or drop a sheet of your own on this window.",
                colour=palette.SIDE_COLOUR[side],
            )
            for side, sheet in zip(Side, self.sheets, strict=True)
        ]
        return [kind, *steppers]

    def take_file(self, path: Path) -> None:
        """A sheet fights for Blue and joins the roster. Anything else is taken for a map."""
        if path.suffix.lower() == SUFFIX:
            sheet = load_fighter(path)
            self.roster += [sheet] * (sheet not in self.roster)
            self.duel = True
            self._set_fighter(Side.A, sheet)
        else:
            scenario = load_map(str(path))
            require_both_sides(scenario)
            self.maps.append(scenario)
            self.map = scenario
            self._set_kind(False)

    def _set_kind(self, duel: bool) -> None:
        self.duel = duel
        self._on_change()

    def _step_map(self, step: int) -> None:
        self.map = self.maps[(self.maps.index(self.map) + step) % len(self.maps)]
        self._on_change()

    def _step_fighter(self, side: Side, step: int) -> None:
        index = self.roster.index(self.sheets[side is Side.B])
        self._set_fighter(side, self.roster[(index + step) % len(self.roster)])

    def _pick_fighter(self, side: Side) -> None:
        now, use = self.sheets[side is Side.B], partial(self._set_fighter, side)
        self._app.push(FighterPicker(self._app, self.roster, now, side, use))

    def _set_fighter(self, side: Side, sheet: Sheet) -> None:
        self.sheets = (sheet, self.sheets[1]) if side is Side.A else (self.sheets[0], sheet)
        self._on_change()
