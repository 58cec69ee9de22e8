"""What a fighter can do with its turn. The action bar, the planner, the threats and every AI read this."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from gambeson.battle.action import Action, AimedAt, AnyAction, T, Target, actions_for
from gambeson.battle.commands import Command, Move, Use
from gambeson.battle.legality import unable
from gambeson.battle.moving import after_walking, reach
from gambeson.battle.step import Step, supposing
from gambeson.battle.steps.simple import Spend
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.field.paths import Route

Routes = Mapping[Cell, Route]


class Option(NamedTuple):
    """A legal action on one target, from any of some cells on which it comes to the same."""

    action: AnyAction
    fighter: Fighter  # having walked to the first of them
    target: Target
    cells: list[Cell]

    @property
    def command(self) -> Use:
        return self.action.command(self.fighter, self.target)

    def steps(self, view: View) -> list[Step]:
        """All that it does, which is also what `preview` forecasts and the AI values."""
        return self.action.steps(view, self.fighter, self.target)

    def afterwards(self, view: View) -> Fighter:
        """The fighter when it has paid, and with whatever the action certainly does to it."""
        return supposing(
            self.fighter, [Spend(self.fighter, self.action.paid(view, self.fighter)), *self.steps(view)]
        )


class Outset(NamedTuple):
    """How a fighter sets off: as it is, or after a free action such as picking up its weapon."""

    fighter: Fighter
    routes: Routes
    free: Option | None = None
    way: Route | None = None  # to where it takes that

    @property
    def commands(self) -> tuple[Command, ...]:
        return (*going(self.fighter, self.way), self.free.command) if self.free and self.way else ()


def going(fighter: Fighter, route: Route) -> tuple[Move, ...]:
    return (Move(fighter.id, route.path[-1], bool(route.fall)),) if len(route.path) > 1 else ()


def staying(fighter: Fighter) -> Routes:
    return {fighter.cell: Route((fighter.cell,), 0)}


def relevant_actions(view: View, fighter: Fighter, aimed_at: AimedAt | None = None) -> list[AnyAction]:
    """In the order of the action bar."""
    moves = view.settings.moves
    return [
        action
        for action in actions_for(fighter)
        if (moves or not action.special)
        and aimed_at in (None, action.aimed_at)
        and action.relevant(view, fighter)
    ]


def options(
    view: View,
    fighter: Fighter,
    routes: Routes,
    actions: Iterable[AnyAction] | None = None,
    among: Collection[Fighter] | None = None,
    tempting: bool = False,
) -> Iterator[Option]:
    """At the end of any of these routes. `among` keeps to what might touch one of those fighters.

    `tempting` keeps to what the AI thinks worth weighing, and aims at cells only where enemies are.
    """
    standpoints = Standpoints(view, fighter, routes)
    for action in relevant_actions(view, fighter) if actions is None else actions:
        for target in targets_of(view, fighter, action, among, tempting):
            yield from standpoints.options(action, target)


def targets_of(
    view: View, fighter: Fighter, action: Action[T], among: Collection[Fighter] | None, tempting: bool
) -> list[T]:
    if unable(fighter, action):
        return []
    if not tempting:
        return list(action.targets(view, fighter, among))
    among = view.squad(fighter.side.enemy) if action.aimed_at is AimedAt.CELL else among
    return [each for each in action.targets(view, fighter, among) if action.tempting(view, fighter, each)]


class Standpoints:
    """The cells from which a fighter could act this turn."""

    def __init__(self, view: View, fighter: Fighter, routes: Routes) -> None:
        self._view, self._fighter = view, fighter
        # Moving forfeits what is left of an action that has begun, and a fall ends prone.
        on_foot = {cell: route for cell, route in routes.items() if not route.fall}
        self.routes = on_foot if fighter.can_move else staying(fighter)
        self._walked: dict[Cell, Fighter] = {}

    def options(
        self, action: AnyAction, target: Target, cells: Collection[Cell] | None = None
    ) -> Iterator[Option]:
        """From any of them, or only from some `cells`. What is left unread costs nothing."""
        view, fighter, routes, walked = self._view, self._fighter, self.routes, self._walked
        if not (fighter.effort.action or action.free):
            cells = [fighter.cell] if cells is None or fighter.cell in cells else []
        for group in filter(None, action.origins(view, fighter, target, routes if cells is None else cells)):
            cell = group[0]
            if cell not in walked:
                walked[cell] = fighter.walking(routes[cell])
            # Only a free action needs what is left of the move, which a pin would end.
            there = after_walking(view, fighter, routes[cell]) if action.free else walked[cell]
            if not (action.unaffordable(there) or action.refusal(view, there, target)):
                yield Option(action, there, target, group)


def outsets(view: View, fighter: Fighter, routes: Routes, tempting: bool = False) -> Iterator[Outset]:
    yield Outset(fighter, routes)
    free = [action for action in actions_for(fighter) if action.free and action.relevant(view, fighter)]
    for option in options(view, fighter, routes, free, tempting=tempting) if free else ():
        after = option.afterwards(view)
        yield Outset(after, reach(view, after), option, routes[option.fighter.cell])


def turn_options(
    view: View, fighter: Fighter, among: Collection[Fighter] | None = None
) -> Iterator[tuple[Outset, Option]]:
    """Every way to spend a fighter's action this turn."""
    for outset in outsets(view, fighter, reach(view, fighter)):
        costly = [action for action in relevant_actions(view, outset.fighter) if not action.free]
        yield from (
            (outset, option) for option in options(view, outset.fighter, outset.routes, costly, among)
        )
