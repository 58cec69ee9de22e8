"""What one click would do: a move, an action, or a move and then an action."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from gambeson.battle.aiming import aim, in_reach, push_landing, shoots
from gambeson.battle.commands import Attack, Command, Move, Tend, UsePower
from gambeson.battle.forecast import Exposure, Forecast, forecast
from gambeson.battle.legality import check_attack
from gambeson.battle.moving import provoked_by_leaving
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, steps_between, towards
from gambeson.field.knockback import Ending
from gambeson.field.paths import Route
from gambeson.rules.situation import Intent
from gambeson.rules.weapons import Band

# Rough worths in points of m. They only order the cells to attack from; the forecast is exact.
_BAND_WORTH = {Band.CLOSE: 4, Band.MEDIUM: 0, Band.LONG: -4}
_CROWDED_WORTH = -5
_LANDING_WORTH = {Ending.CHASM: 30, Ending.FALL: 20, Ending.COLLISION: 10}


class Plan(NamedTuple):
    view: View  # with the fighter where the route ends
    fighter: Fighter  # likewise
    route: Route
    provoked: tuple[Fighter, ...]  # who would get a free attack
    target: Fighter | None = None
    forecast: Forecast | None = None
    deed: Attack | Tend | UsePower | None = None  # what is done at the end of the route
    area: tuple[Cell, ...] = ()  # that a power, or tending, touches
    exposures: tuple[Exposure, ...] = ()

    @property
    def moves(self) -> bool:
        return len(self.route.path) > 1

    @property
    def commands(self) -> list[Command]:
        commands: list[Command] = []
        if self.moves:
            commands.append(Move(self.fighter.id, self.fighter.cell, leap=bool(self.route.fall)))
        if self.deed:
            commands.append(self.deed)
        return commands


def after_walking(fighter: Fighter, route: Route) -> Fighter:
    if len(route.path) < 2:
        return fighter
    effort = fighter.effort._replace(moved=True, blows=0, dice=0)
    return fighter._replace(cell=route.path[-1], facing=towards(*route.path[-2:]), effort=effort)


def plan_move(view: View, fighter: Fighter, route: Route) -> Plan:
    there = after_walking(fighter, route)
    provoked = provoked_by_leaving(view, fighter) if there.cell != fighter.cell else []
    return Plan(view.supposing(there), there, route, tuple(provoked))


def plan_attack(
    view: View, fighter: Fighter, route: Route, target: Fighter, intent: Intent, stake: int = 0
) -> Plan:
    plan = plan_move(view, fighter, route)
    odds = forecast(plan.view, plan.fighter, target, intent, stake)
    facing = plan.fighter._replace(facing=towards(plan.fighter.cell, target.cell))
    return plan._replace(
        fighter=facing, target=target, forecast=odds, deed=Attack(fighter.id, target.id, intent, stake)
    )


def stances_against(
    view: View, fighter: Fighter, routes: Mapping[Cell, Route], target: Fighter, intent: Intent
) -> Iterator[Fighter]:
    """A fighter on each cell that it could attack a target from this turn."""
    farthest = inf if shoots(fighter, intent) else max(fighter.sheet.weapon.reach, 1)
    for cell, route in routes.items() if fighter.upright else ():
        if route.fall or steps_between(cell, target.cell) > farthest:
            continue
        there = after_walking(fighter, route)
        if in_reach(view, there, target.cell, intent) and not check_attack(view, there, target, intent):
            yield there


def standpoints(
    view: View, fighter: Fighter, routes: Mapping[Cell, Route], target: Fighter, intent: Intent
) -> list[Cell]:
    """The cells that a target can be attacked from this turn: the fighter's own first, then the best."""

    def merit(there: Fighter) -> tuple[bool, int, int, float]:
        route = routes[there.cell]
        return there.cell == fighter.cell, -route.traps, _worth(view, there, target, intent), -route.cost

    stances = stances_against(view, fighter, routes, target, intent)
    return [each.cell for each in sorted(stances, key=merit, reverse=True)]


def _worth(view: View, attacker: Fighter, target: Fighter, intent: Intent) -> int:
    situation = aim(view, attacker, target, intent).situation
    worth = situation.m + _BAND_WORTH[situation.band] + _CROWDED_WORTH * situation.crowded
    if intent is Intent.SHOVE:
        landing = push_landing(view, target, towards(attacker.cell, target.cell), attacker)
        worth += _LANDING_WORTH.get(landing.ending, 0)
    return worth
