"""The ways one fighter could spend its turn. What the cell it ends on is worth is left to the player."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from gambeson.ai.pools import divided
from gambeson.ai.position import PATIENCE, idle_rounds, toll
from gambeson.ai.values import Judge, cost_of_ending, cost_of_leaving, gain_on_arriving
from gambeson.ai.weighing import GreedyWeighing, Weighing
from gambeson.battle.action import AimedAt, on_leaving
from gambeson.battle.attack import Attack
from gambeson.battle.commands import Command
from gambeson.battle.components import MarkedArea
from gambeson.battle.moving import reach, watched_cells
from gambeson.battle.options import (
    Option,
    Outset,
    Routes,
    going,
    options,
    outsets,
    relevant_actions,
    staying,
)
from gambeson.battle.power import marked_hurts
from gambeson.battle.scenario import Goal
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, steps_between
from gambeson.field.paths import Route
from gambeson.field.reach import striking_cells
from gambeson.rules.routine import longest_reach

PLACE_GOALS = (Goal.HOLD, Goal.REACH, Goal.SURVIVE)


class Plan(NamedTuple):
    fighter: Fighter  # as it stands and is armed when it sets off
    route: Route
    gain: float  # all but the attack's own worth: other actions and gear, less what the way costs
    engaged: bool  # it has an attack this turn, and so no need to close in
    option: Option | None = None
    blow: float = 0.0  # the attack's worth
    first: tuple[Command, ...] = ()  # a change of gear, or an action that frees or speeds the move
    shoots_first: bool = False  # and takes the route afterwards
    keen: int = 0  # 1 if its action gets on with the battle, and -1 if it only gives ground
    hurried: bool = False  # its action goes on getting farther

    @property
    def end(self) -> Cell:
        return self.route.path[-1]

    @property
    def attack(self) -> Attack | None:
        return self.option.action if self.option and isinstance(self.option.action, Attack) else None

    @property
    def target(self) -> int | None:
        """Of its attack."""
        target = self.option.target if self.option and self.attack else None
        return target.id if isinstance(target, Fighter) else None

    @property
    def actor(self) -> Fighter:
        """The fighter, on the cell that it acts from."""
        return self.fighter if self.shoots_first else self.fighter.at(self.end)

    @property
    def commands(self) -> tuple[Command, ...]:
        """As far as the first roll of the dice; empty for staying put."""
        moves = () if self.shoots_first else going(self.fighter, self.route)
        return (*self.first, *moves, self.option.command) if self.option else (*self.first, *moves)


Planning = Generator[None, None, list[Plan]]


def plans_for(view: View, fighter: Fighter, greedy: bool = False) -> Planning:
    """A pool is taken to be evenly divided. `greedy` is for one who plans alone, and skips unlikely plans."""
    if fighter.prone:
        [route] = staying(fighter).values()
        return [Plan(fighter, route, 0, True, next(options(view, fighter, staying(fighter)), None))]
    if fighter.effort.action:
        fighter = divided(fighter)
    stands = greedy and _stands_its_ground(view, fighter)
    held = stands and on_leaving(view, fighter)  # few blows are worth a free attack on the way to them
    routes = staying(fighter) if fighter.effort.moved or held else reach(view, fighter)
    plans: list[Plan] = []
    for outset in (
        [Outset(fighter, routes)] if fighter.effort.moved else outsets(view, fighter, routes, tempting=True)
    ):
        if not (outset.way and outset.way.traps):
            plans += yield from _plans(view, fighter, outset, greedy)
    keen = any(plan.keen for plan in plans)
    if not fighter.effort.action or (stands and keen and not fighter.combatant.can_catch_breath):
        return plans
    return plans + list(_freer_moves(view, fighter, hurry=not keen and _far_off(view, fighter)))


def _stands_its_ground(view: View, fighter: Fighter) -> bool:
    """Whether it fights hand to hand, and has no place to reach or shun and no weapon to fetch."""
    wary = fighter.sheet.weapon.missile or view.scenario.goal in PLACE_GOALS
    bereft = any(gear.owner == fighter.id and gear.weapon for _, _, gear in view.lying)
    return not (wary or bereft or marked_hurts(view, fighter))


def _plans(view: View, before: Fighter, outset: Outset, greedy: bool) -> Planning:
    fighter, routes, first = outset.fighter, outset.routes, outset.commands
    gear = Judge(view, before).value(outset.free.steps(view)) if outset.free else 0.0
    gear -= cost_of_leaving(view, before) if fighter.cell != before.cell else 0
    cost = _pricing(view, fighter, routes)
    archer = fighter.sheet.weapon.missile
    plans: list[Plan] = []
    taken: set[Cell] = set()  # by a better plan
    shot = False

    weighing = (GreedyWeighing if greedy else Weighing)(view, fighter, routes)
    for option, blow, gain, keen in (yield from weighing.best_first()) if fighter.can_act else ():
        # An archer's best shot from where it stands can be followed by a move to anywhere.
        roams = (
            archer
            and (greedy or option.action.plain)
            and not (shot or fighter.effort.moved)
            and fighter.cell in option.cells
        )
        shot |= roams
        for shoots_first, cells in ((False, option.cells), (True, routes if roams else ())):
            for cell in cells:
                if cell not in taken or not (greedy or gain):
                    route = routes[cell]
                    value = gear - cost(route) + gain
                    plans.append(Plan(fighter, route, value, keen, option, blow, first, shoots_first, keen))
            taken.update(cells if keen and (greedy or gain) else ())
    # One who has just shot has no need to close in; one who has just cut its enemy down does.
    near = striking_cells(view.board, fighter.cell, longest_reach(fighter.sheet))
    engaged = not fighter.can_act and (
        archer or any(each.cell in near for each in view.squad(fighter.side.enemy))
    )
    # One who can attack has no better cell to idle on than its own. A shot's plans end on every cell.
    content = greedy and taken and (shot or _stands_its_ground(view, fighter))
    idle = [routes[fighter.cell]] if content else routes.values()
    return plans + [Plan(fighter, route, gear - cost(route), engaged, None, 0.0, first) for route in idle]


def _pricing(view: View, fighter: Fighter, routes: Routes) -> Callable[[Route], float]:
    """What each of these routes costs. What lies in wait is walked into in the end, if nobody gives way."""
    leaving = cost_of_leaving(view, fighter) if len(routes) > 1 else 0.0
    waiting = watched_cells(view, fighter.side.enemy) or view.ground.all(MarkedArea)
    wariness = PATIENCE ** idle_rounds(view) if waiting else 0

    def cost(route: Route) -> float:
        way = toll(view, fighter, route) + leaving * (len(route.path) > 1)
        return way + cost_of_ending(view, fighter, route) * wariness if wariness else way

    return cost


def _far_off(view: View, fighter: Fighter) -> bool:
    """Whether going farther than a move could do anything but bring a fighter under the enemy's blows."""
    chargers = (each for each in view.squad(fighter.side.enemy) if not each.sheet.weapon.missile)
    meeting = any(
        steps_between(fighter.cell, each.cell) <= fighter.speed + each.speed + 1 for each in chargers
    )
    return view.scenario.goal in PLACE_GOALS or not meeting


def _freer_moves(view: View, fighter: Fighter, hurry: bool) -> Iterator[Plan]:
    """Moves after an action that lets them draw no reaction or, if there is a `hurry`, go farther."""
    if fighter.effort.moved or not (hurry or view.enemies_beside(fighter.cell, fighter.side)):
        return
    for option in own_options(view, fighter):
        after, first = option.afterwards(view), (option.command,)
        if hurry and after.effort.moves > fighter.effort.moves:
            usual = reach(view, fighter)
            routes = {cell: route for cell, route in reach(view, after).items() if cell not in usual}
            cost = _pricing(view, after, routes)
            yield from (
                Plan(fighter, way, -cost(way), False, first=first, hurried=True) for way in routes.values()
            )
        elif not all(each.provokes for each in after.conditions):
            near = {
                cell
                for enemy in view.squad(fighter.side.enemy)
                for cell in striking_cells(view.board, enemy.cell)
            }
            routes = {cell: route for cell, route in reach(view, after).items() if cell not in near}
            # Breath is worth an action only on the terms that a blow is.
            breath = gain_on_arriving(view, after.at(next(iter(routes)))) if routes else 0
            cost, keen = _pricing(view, after, routes), 1 if breath else -1
            yield from (
                Plan(fighter, way, breath - cost(way), True, first=first, keen=keen)
                for way in routes.values()
            )


def own_options(view: View, fighter: Fighter) -> Iterator[Option]:
    """The actions that a fighter could spend on itself where it stands."""
    own = [each for each in relevant_actions(view, fighter, AimedAt.NOTHING) if not each.free]
    return options(view, fighter, staying(fighter), own, tempting=True)
