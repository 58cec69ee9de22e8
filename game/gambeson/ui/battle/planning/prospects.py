"""One fighter's options at one moment, sorted for pointing at. Each is worked out when first asked for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from gambeson.battle.action import AimedAt, AnyAction, Target, actions_of
from gambeson.battle.aiming import band_of
from gambeson.battle.attack import Attack
from gambeson.battle.legality import check, check_action, unable
from gambeson.battle.moving import reach, watched_cells
from gambeson.battle.options import Option, options, relevant_actions, staying
from gambeson.battle.power import pending_marks
from gambeson.battle.preview import intended_pushes
from gambeson.battle.refusals import ABOUT_DISTANCE, Refusal
from gambeson.battle.steps.striking import attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.knockback import Ending
from gambeson.rules.weapons import Band, Weapon
from gambeson.ui.battle.planning.plans import Order, plan_action, plan_move

# Rough worths in points of m. They only order the cells to act from; the forecast is exact.
_BAND_WORTH = {Band.CLOSE: 4, Band.MEDIUM: 0, Band.LONG: -4}
_BLOW_WORTH = 100  # no position makes up for a blow of a routine that cannot reach
_CROWDED_WORTH = -5
_LANDING_WORTH = {Ending.CHASM: 30, Ending.FALL: 20, Ending.COLLISION: 10}
_NO_TARGETS = {AimedAt.ENEMY: "No enemy can be reached this turn.", AimedAt.ALLY: Refusal.NO_PATIENT}


def has_work(view: View, fighter: Fighter) -> bool:
    """Whether a fighter can still do something this turn besides turning."""
    if fighter.can_move or not (fighter.can_act and fighter.effort.ready):
        return fighter.can_move
    # Those that need no aiming are the quickest to check.
    actions = sorted(relevant_actions(view, fighter), key=lambda each: each.aimed_at is not AimedAt.NOTHING)
    return any(options(view, fighter, staying(fighter), actions))


def bands_of(view: View, fighter: Fighter, weapon: Weapon) -> dict[Cell, Band]:
    """The range band of every cell that a fighter could shoot at from where it stands."""
    board = view.board
    cells = (
        cell for cell in board.tiles if weapon.missile and board.standable(cell) and cell != fighter.cell
    )
    return {cell: band for cell in cells if (band := band_of(board, fighter.cell, cell, weapon))}


class Prospects:
    def __init__(self, view: View, fighter: Fighter) -> None:
        self.view = view
        self.fighter = fighter
        self.routes = reach(view, fighter)
        self.plain_attack = next(each for each in actions_of(fighter.sheet) if each.plain)
        self._targets: dict[AnyAction, dict[Cell, list[Option]]] = {}
        self._standpoints: dict[tuple[AnyAction, Cell], list[Cell]] = {}
        self._refusals: dict[AnyAction, str] = {}
        self._bands: dict[Weapon, dict[Cell, Band]] = {}
        self._plans: dict[object, Order] = {}

    @cached_property
    def actions(self) -> list[AnyAction]:
        return relevant_actions(self.view, self.fighter)

    def targets(self, action: AnyAction) -> dict[Cell, list[Option]]:
        """By the cell to point at, which for an action that is aimed at nothing is the fighter's own.

        A fighter walks up to another by itself. Anything else is done from where it stands.
        """
        if action not in self._targets:
            fighter = self.fighter
            routes = self.routes if action.aimed_at in (AimedAt.ENEMY, AimedAt.ALLY) else staying(fighter)
            found: dict[Cell, list[Option]] = {}
            for option in options(self.view, fighter, routes, [action]) if fighter.effort.ready else ():
                cell = option.target.cell if isinstance(option.target, Fighter) else option.target
                found.setdefault(cell or fighter.cell, []).append(option)
            self._targets[action] = found
        return self._targets[action]

    def standpoints(self, action: AnyAction, at: Cell) -> list[Cell]:
        """The cells from which it can be aimed there: the fighter's own first, then the best."""
        if (action, at) not in self._standpoints:
            merits = {
                cell: (cell == self.fighter.cell, -self.perils(cell), worth, -self.routes[cell].cost)
                for option in self.targets(action).get(at, ())
                for worth in [_worth(self.view, option)]
                for cell in option.cells
                if cell in self.routes
            }
            self._standpoints[action, at] = sorted(merits, key=merits.__getitem__, reverse=True)
        return self._standpoints[action, at]

    def perils(self, cell: Cell) -> int:
        """How many traps, waiting reactions and marked powers it would meet by walking there."""
        if cell == self.fighter.cell:
            return 0
        marked = sum(cell in each.what.cells for each in pending_marks(self.view))
        return self.routes[cell].traps + marked + (cell in watched_cells(self.view, self.fighter.side.enemy))

    def bands(self, action: AnyAction) -> dict[Cell, Band]:
        if (weapon := action.weapon(self.fighter)) not in self._bands:
            self._bands[weapon] = bands_of(self.view, self.fighter, weapon)
        return self._bands[weapon]

    def move(self, cell: Cell) -> Order:
        if cell not in self._plans:
            self._plans[cell] = plan_move(self.view, self.fighter, self.routes[cell])
        return self._plans[cell]

    def plan(self, action: AnyAction, at: Cell, standpoint: Cell, stake: int = 0) -> Order:
        if (key := (action, at, standpoint, stake)) not in self._plans:
            target = self.targets(action)[at][0].target
            staked = replace(action, variant=stake) if action.takes_stake else action
            self._plans[key] = plan_action(self.view, self.fighter, self.routes[standpoint], staked, target)
        return self._plans[key]

    def why_not(self, action: AnyAction, target: Target) -> str:
        """Why an action cannot be aimed so. A reason that no move would cure comes first."""
        here = check(self.view, action.command(self.fighter, target))
        if here in ABOUT_DISTANCE and isinstance(target, Fighter):
            for route in self.routes.values():
                there = check_action(self.view, self.fighter.walking(route), action, target)
                if there and there not in ABOUT_DISTANCE:
                    return there
        return here or ""

    def refusal(self, action: AnyAction) -> str:
        """Why an action cannot be taken at all, if that is so."""
        if action not in self._refusals:
            self._refusals[action] = "" if self.targets(action) else next(filter(None, self._reasons(action)))
        return self._refusals[action]

    def _reasons(self, action: AnyAction) -> Iterator[str | None]:
        """The most telling first."""
        yield unable(self.fighter, action) if self.fighter.effort.ready else Refusal.NOT_READY
        reasons = []
        for target in action.targets(self.view, self.fighter, None):
            reasons.append(self.why_not(action, target))
            if reasons[-1] not in ABOUT_DISTANCE:
                yield reasons[-1]
        yield from reasons if action.aimed_at is not AimedAt.ENEMY else ()
        yield _NO_TARGETS.get(action.aimed_at, Refusal.NO_TARGET)


def _worth(view: View, option: Option) -> int:
    steps = option.steps(view)
    situations = (each.aim.situation for each in attacks_in(steps))
    worth = sum(each.m + _BAND_WORTH[each.band] + _CROWDED_WORTH * each.crowded for each in situations)
    if isinstance(option.action, Attack) and isinstance(option.target, Fighter):
        strikers = option.action.strikers(view, option.fighter, option.target)
        worth += _BLOW_WORTH * sum(times for _, times in strikers)
    return worth + sum(
        _LANDING_WORTH.get(each.landing(view).ending, 0) for each in intended_pushes(view, steps)
    )
