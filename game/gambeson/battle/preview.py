"""What some steps would do, exactly, in the terms that a player is shown."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gambeson.battle.attack import Grapple
from gambeson.battle.exposure import Exposure, exposure
from gambeson.battle.forecast import Forecast, forecast
from gambeson.battle.step import Step, all_steps
from gambeson.battle.steps.harm import Hurt, Recover
from gambeson.battle.steps.pushing import Plunge, Push
from gambeson.battle.steps.riders import Perform
from gambeson.battle.steps.simple import Gain, Lift
from gambeson.battle.steps.striking import Swing, attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.rules.condition import Condition


class Preview(NamedTuple):
    forecasts: list[Forecast]  # of each blow or contest
    exposures: list[Exposure]  # of each fighter whose tracks may change
    gained: list[tuple[Fighter, Condition]]  # for certain
    lifted: list[tuple[Fighter, type[Condition]]]


def preview(view: View, steps: Sequence[Step]) -> Preview:
    touched = {
        step.on.id: step.on
        for step in all_steps(view, steps)
        if isinstance(step, Swing | Hurt | Recover | Plunge)
        or (isinstance(step, Perform) and step.tells_on_health)
    }
    certain = [each for step in steps for each in (step.certain if isinstance(step, Perform) else [step])]
    return Preview(
        [forecast(view, attack) for attack in attacks_in(steps)],
        [exposure(view, steps, fighter) for fighter in touched.values()],
        [
            (step.on, step.condition)
            for step in certain
            if isinstance(step, Gain) and not step.condition.hidden
        ],
        [(step.on, step.kind) for step in certain if isinstance(step, Lift) and not step.kind.hidden],
    )


def intended_pushes(view: View, steps: Sequence[Step]) -> Iterator[Push]:
    """Those that the steps are for, rather than those that a rule may add to a blow."""
    for step in steps:
        if isinstance(step, Push):
            yield step
        elif not isinstance(step, Swing):
            yield from intended_pushes(view, step.leads_to(view))
        elif isinstance(step.action, Grapple):
            yield from intended_pushes(view, step.action.prize(view, step.by, step.on))
