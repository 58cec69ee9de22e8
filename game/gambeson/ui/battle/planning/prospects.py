"""All that one fighter could do at one moment, worked out when first asked for."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial

from gambeson.battle.aiming import band_of, can_hit
from gambeson.battle.commands import Attack
from gambeson.battle.legality import Refusal, check, check_attack
from gambeson.battle.moving import reach
from gambeson.battle.options import has_action
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.paths import Route
from gambeson.rules.situation import Intent
from gambeson.rules.weapons import Band
from gambeson.ui.battle.planning.errands import Errand, castings, tendings
from gambeson.ui.battle.planning.plans import (
    Plan,
    after_walking,
    plan_attack,
    plan_move,
    stances_against,
    standpoints,
)

_ABOUT_DISTANCE = (Refusal.OUT_OF_REACH, Refusal.OUT_OF_RANGE, Refusal.NO_LINE)


def has_work(view: View, fighter: Fighter) -> bool:
    """Whether a fighter can still do something this turn besides turning."""
    unspent = fighter.can_act or fighter.effort.action
    return fighter.can_move or bool(unspent and has_action(view, fighter))


def bands_of(view: View, fighter: Fighter) -> dict[Cell, Band]:
    """The range band of every cell that a fighter could shoot at from where it stands."""
    if not fighter.sheet.weapon.missile:
        return {}
    return {
        cell: band
        for cell in view.board.tiles
        if view.board.standable(cell)
        and cell != fighter.cell
        and (band := band_of(view, fighter, cell))
        and can_hit(view, fighter, cell)
    }


class Targets(Mapping[int, list[Cell]]):
    """Ranks the cells to attack an enemy from only when they are asked for, since an archer has many."""

    def __init__(self, view: View, fighter: Fighter, routes: Mapping[Cell, Route], intent: Intent) -> None:
        self._view, self._rank = view, partial(standpoints, view, fighter, routes, intent=intent)
        self._cells: dict[int, list[Cell]] = {
            enemy.id: []
            for enemy in view.squad(fighter.side.enemy)
            if any(stances_against(view, fighter, routes, enemy, intent))
        }

    def __getitem__(self, enemy: int) -> list[Cell]:
        self._cells[enemy] = self._cells[enemy] or self._rank(self._view.fighters[enemy])
        return self._cells[enemy]

    def __iter__(self) -> Iterator[int]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)


class Prospects:
    def __init__(self, view: View, fighter: Fighter) -> None:
        self.view = view
        self.fighter = fighter
        self.routes = reach(view, fighter)
        self._targets: dict[Intent, Targets] = {}
        self._refusals: dict[Intent, str] = {}
        self._plans: dict[object, Plan] = {}
        self._castings: dict[int, dict[Cell, Errand]] = {}

    def targets(self, intent: Intent) -> Targets:
        """Each enemy that can be attacked this turn, with the cells to do it from."""
        if intent not in self._targets:
            self._targets[intent] = Targets(self.view, self.fighter, self.routes, intent)
        return self._targets[intent]

    def castings(self, power: int) -> dict[Cell, Errand]:
        """Each cell that a power can be aimed at this turn."""
        if power not in self._castings:
            self._castings[power] = castings(self.view, self.fighter, self.routes, power)
        return self._castings[power]

    @cached_property
    def tendings(self) -> dict[Cell, Errand]:
        return tendings(self.view, self.fighter, self.routes)

    @cached_property
    def bands(self) -> dict[Cell, Band]:
        return bands_of(self.view, self.fighter)

    def move(self, cell: Cell) -> Plan:
        if cell not in self._plans:
            self._plans[cell] = plan_move(self.view, self.fighter, self.routes[cell])
        return self._plans[cell]

    def attack(self, cell: Cell, target: Fighter, intent: Intent, stake: int) -> Plan:
        if (key := (cell, target.id, intent, stake)) not in self._plans:
            self._plans[key] = plan_attack(self.view, self.fighter, self.routes[cell], target, intent, stake)
        return self._plans[key]

    def why_not(self, target: Fighter, intent: Intent) -> str:
        """Why a target cannot be attacked. A reason that no move would cure comes first."""
        here = check(self.view, Attack(self.fighter.id, target.id, intent))
        if here in _ABOUT_DISTANCE:
            for route in self.routes.values():
                there = check_attack(self.view, after_walking(self.fighter, route), target, intent)
                if there and there not in _ABOUT_DISTANCE:
                    return there
        return here or ""

    def refusal(self, intent: Intent) -> str:
        """Why nobody can be attacked in this way, if that is so."""
        if self.targets(intent):
            return ""
        if intent not in self._refusals:
            reasons = (self.why_not(enemy, intent) for enemy in self.view.squad(self.fighter.side.enemy))
            telling = (reason for reason in reasons if reason not in _ABOUT_DISTANCE)
            self._refusals[intent] = next(telling, "No enemy can be reached this turn.")
        return self._refusals[intent]
