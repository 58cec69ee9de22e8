"""What one click would do: a move, an action, or a move and then an action."""

from typing import NamedTuple

from gambeson.battle.action import AnyAction, Target, on_arriving, on_leaving
from gambeson.battle.commands import Command, Use
from gambeson.battle.forecast import Forecast
from gambeson.battle.moving import after_walking
from gambeson.battle.options import Option, going
from gambeson.battle.power import marked_power, pending_marks
from gambeson.battle.preview import Preview, intended_pushes, preview
from gambeson.battle.step import Step
from gambeson.battle.steps.pushing import Push
from gambeson.battle.steps.striking import Swing, Wrestle, attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell, towards
from gambeson.field.paths import Route
from gambeson.ui.words.shifts import Shift, drag_shifts, push_shifts


class Order(NamedTuple):
    view: View  # with the fighter where the route ends
    fighter: Fighter  # likewise
    after: Fighter  # when it has paid for the action too
    route: Route
    reactions: tuple[Swing | Wrestle, ...]  # the attacks that the move would draw
    action: AnyAction | None = None  # what is done at the end of the route
    deed: Use | None = None
    target: Fighter | None = None
    steps: tuple[Step, ...] = ()
    preview: Preview = Preview([], [], [], [])
    area: tuple[Cell, ...] = ()
    pushes: tuple[Push, ...] = ()
    shifts: tuple[Shift, ...] = ()  # of everyone whom it may move

    @property
    def moves(self) -> bool:
        return len(self.route.path) > 1

    @property
    def provoked(self) -> tuple[Fighter, ...]:
        return tuple(each.by for each in self.reactions)

    @property
    def landing_here(self) -> list[str]:
        """The names of the marked powers that will land where the route ends."""
        marks = (each.what for each in pending_marks(self.view))
        return [marked_power(mark).name for mark in marks if self.fighter.cell in mark.cells]

    @property
    def forecast(self) -> Forecast | None:
        """Of its blow or contest, if it has exactly one."""
        return self.preview.forecasts[0] if len(self.preview.forecasts) == 1 else None

    @property
    def touches_tracks(self) -> bool:
        """Whether it attacks, harms or heals anyone."""
        return bool(self.preview.forecasts or self.preview.exposures)

    @property
    def commands(self) -> list[Command]:
        return [*going(self.fighter, self.route), *([self.deed] if self.deed else [])]


def plan_move(view: View, fighter: Fighter, route: Route) -> Order:
    there = after_walking(view, fighter, route)
    moved = view.supposing(there)
    steps = [] if there is fighter else on_leaving(view, fighter)
    steps += [] if there is fighter or route.fall else on_arriving(moved, there)
    return Order(moved, there, there, route, tuple(attacks_in(steps)))


def plan_action(view: View, fighter: Fighter, route: Route, action: AnyAction, target: Target) -> Order:
    plan = plan_move(view, fighter, route)
    view, there = plan.view, plan.fighter
    option, other = (
        Option(action, there, target, [there.cell]),
        target if isinstance(target, Fighter) else None,
    )
    steps = option.steps(view)
    pushes = tuple(intended_pushes(view, steps))
    turned = other and other.cell != there.cell
    return plan._replace(
        fighter=there._replace(facing=towards(there.cell, other.cell)) if other and turned else there,
        after=option.afterwards(view),
        action=action,
        deed=option.command,
        target=other,
        steps=tuple(steps),
        preview=preview(view, steps),
        area=action.area(view, there, target),
        pushes=pushes,
        shifts=(*(each for push in pushes for each in push_shifts(view, push)), *drag_shifts(view, steps)),
    )
