"""What some steps would do, exactly, in the terms that a player is shown."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.attack import Grapple
from gambeson.battle.forecast import NEVER, Forecast, forecast
from gambeson.battle.step import Step, all_steps, fates_of
from gambeson.battle.steps.harm import Hurt, Recover
from gambeson.battle.steps.pushing import Plunge, Push
from gambeson.battle.steps.simple import Gain, Lift
from gambeson.battle.steps.striking import Swing, attacks_in
from gambeson.battle.view import Fighter, View
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition
from gambeson.rules.tracks import Layer


class Exposure(NamedTuple):
    """What some steps would do to one fighter's tracks."""

    fighter: Fighter
    loss: Fraction  # the points that it can expect to lose, of all its tracks; negative for healing
    share: Fraction  # the share of its whole health that it can expect to lose
    hurt: Fraction  # the chance of losing any point
    out: Fraction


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
    }
    return Preview(
        [forecast(view, attack) for attack in attacks_in(steps)],
        [exposure(view, steps, fighter) for fighter in touched.values()],
        [(step.on, step.condition) for step in steps if isinstance(step, Gain) and not step.condition.hidden],
        [(step.on, step.kind) for step in steps if isinstance(step, Lift) and not step.kind.hidden],
    )


def exposure(view: View, steps: Sequence[Step], fighter: Fighter) -> Exposure:
    before, fates = fighter.combatant, fates_of(view, steps, fighter)
    loss = share = hurt = NEVER
    for after, chance in fates.items():
        lost = _points(before) - (_points(after) if after else _gear(before))
        loss += chance * lost
        share += chance * (before.standing.health - (after.standing.health if after else 0))
        hurt += chance * (lost > 0)
    return Exposure(fighter, loss, share, hurt, fates.get(None, NEVER))


def intended_pushes(view: View, steps: Sequence[Step]) -> Iterator[Push]:
    """Those that the steps are for, rather than those that a rule may add to a blow."""
    for step in steps:
        if isinstance(step, Push):
            yield step
        elif not isinstance(step, Swing):
            yield from intended_pushes(view, step.leads_to(view))
        elif isinstance(step.action, Grapple):
            yield from intended_pushes(view, step.action.prize(view, step.by, step.on))


def _points(fighter: Combatant) -> int:
    return sum(gauge.left for gauge in fighter.gauges if gauge.track.layer is not Layer.READINESS)


def _gear(fighter: Combatant) -> int:
    return sum(gauge.left for gauge in fighter.gauges if gauge.track.layer is Layer.GEAR)
