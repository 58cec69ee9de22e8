"""The ways one fighter could spend its turn. What the cell it ends on is worth is left to the player."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from gambeson.ai.pools import divided
from gambeson.ai.position import PATIENCE, best_facing, idle_rounds, toll
from gambeson.ai.stances import own_value
from gambeson.ai.values import Judge, attack_value, cost_of_ending, cost_of_leaving, gain_on_arriving
from gambeson.battle.action import AimedAt, AnyAction
from gambeson.battle.attack import Attack, Grapple
from gambeson.battle.commands import Command
from gambeson.battle.components import MarkedArea
from gambeson.battle.moving import reach, watched_cells
from gambeson.battle.options import (
    Option,
    Outset,
    Routes,
    going,
    options,
    options_by_target,
    outsets,
    relevant_actions,
    staying,
)
from gambeson.battle.power import marked_hurts
from gambeson.battle.scenario import Goal
from gambeson.battle.steps.pushing import Push
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, steps_between
from gambeson.field.paths import Route
from gambeson.field.reach import striking_cells
from gambeson.rules.routine import longest_reach

THRIFT_FADES = 0.85  # a round: a power that is never used is worth nothing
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


def least_worth(view: View, action: AnyAction) -> float:
    """Of a use."""
    return action.thrift * THRIFT_FADES ** (view.progress.round - 1)


def plans_for(view: View, fighter: Fighter, greedy: bool = False) -> Planning:
    """A pool is taken to be evenly divided. `greedy` leaves out what only a friend's plan could make good."""
    if fighter.prone:
        [route] = staying(fighter).values()
        return [Plan(fighter, route, 0, True, next(options(view, fighter, staying(fighter)), None))]
    if fighter.effort.action:
        fighter = divided(fighter)
    routes = staying(fighter) if fighter.effort.moved else reach(view, fighter)
    plans: list[Plan] = []
    for outset in (
        [Outset(fighter, routes)] if fighter.effort.moved else outsets(view, fighter, routes, tempting=True)
    ):
        if not (outset.way and outset.way.traps):
            plans += yield from _plans(view, fighter, outset, greedy)
    return plans + list(
        _freer_moves(view, fighter, hurry=not any(plan.keen for plan in plans) and _far_off(view, fighter))
    )


class _Valued(NamedTuple):
    option: Option
    blow: float  # if it is an attack
    gain: float  # if it is not
    keen: bool


def _valued(
    view: View, fighter: Fighter, routes: Routes, greedy: bool
) -> Generator[None, None, list[_Valued]]:
    """The options that are aimed at something and are worth anything, best first."""
    if not fighter.can_act:
        return []
    found: list[_Valued] = []
    blows: dict[int, float] = {}  # the best so far on each enemy
    plain: dict[tuple[int, Cell], float] = {}  # the plain attack on each enemy, from each cell
    actions = relevant_actions(view, fighter)
    aimed = [each for each in actions if each.aimed_at is not AimedAt.NOTHING]
    for run in options_by_target(view, fighter, routes, aimed, tempting=True):
        for option in run:
            action, there, target, _ = option
            if not (isinstance(action, Attack) and isinstance(target, Fighter)):
                value, least = Judge(view, there).value(option.steps(view)), least_worth(view, action)
                if value > least:  # what costs nothing to use, as tending does, gets no nearer the end
                    found.append(_Valued(option, 0, value - least / 2, bool(least)))
                continue
            to_beat = blows.get(target.id, 0) if greedy else 0
            if isinstance(action, Grapple) and action.intent not in target.combatant.rule.intents:
                prize = action.prize(view, there, target)
                if Judge(view, there, target).value(prize) <= to_beat:  # found out without aiming
                    if any(isinstance(step, Push) for step in prize):
                        continue
                    break  # since no other prize depends on the cell
            yield
            if (blow := attack_value(view, action, there, target)) is None:
                continue
            blows[target.id] = max(blow, to_beat)
            found.append(_Valued(option, blow, 0, True))
            if action.plain:
                plain[target.id, there.cell] = blow
            elif greedy and blow < plain.get((target.id, there.cell), 0) and _mere_shot(view, option, target):
                break  # since it is the poorer from every other cell too
    # With nothing else to spend the action on, a stance is left to the end of the turn.
    own = [each for each in actions if each.special and each.aimed_at is AimedAt.NOTHING]
    for option in options(view, fighter, routes, own) if found and own else ():
        yield
        if (value := own_value(view, option, best_facing(view, option.fighter))) > 0:
            found.append(_Valued(option, 0, value, True))
    return sorted(found, key=lambda each: -each.blow - each.gain)


def _mere_shot(view: View, option: Option, target: Fighter) -> bool:
    """Whether it is a shot whose other steps are worth nothing."""
    if not (option.action.special and option.action.weapon(option.fighter).missile):
        return False
    others = (step for step in option.steps(view) if not isinstance(step, Swing))
    return Judge(view, option.fighter, target).value(others) <= 0


def _plans(view: View, before: Fighter, outset: Outset, greedy: bool) -> Planning:
    fighter, routes, first = outset.fighter, outset.routes, outset.commands
    gear = Judge(view, before).value(outset.free.steps(view)) if outset.free else 0.0
    gear -= cost_of_leaving(view, before) if fighter.cell != before.cell else 0
    cost = _pricing(view, fighter, routes)
    archer = fighter.sheet.weapon.missile
    plans: list[Plan] = []
    taken: set[Cell] = set()  # by a better plan
    shot = False

    for option, blow, gain, keen in (yield from _valued(view, fighter, routes, greedy)):
        # An archer's best shot from where it stands can be followed by a move to anywhere.
        roams = (
            archer
            and option.action.plain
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
    # One who can attack, and has no place to reach or shun, has no better cell to idle on than its own.
    content = greedy and taken and (shot or not (archer or view.scenario.goal in PLACE_GOALS))
    idle = [routes[fighter.cell]] if content and not marked_hurts(view, fighter) else routes.values()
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
