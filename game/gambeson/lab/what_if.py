"""One attack on the field as another rule would have it."""

from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.action import find_action
from gambeson.battle.aiming import stakes
from gambeson.battle.commands import Use
from gambeson.battle.forecast import NEVER, Forecast, forecast
from gambeson.battle.legality import check_action, target_of
from gambeson.battle.step import fates_of
from gambeson.battle.steps.striking import attacks_in
from gambeson.battle.view import Fighter, View


class Supposed(NamedTuple):
    forecast: Forecast
    hurts: Fraction  # the chance that the target loses any health
    loss: Fraction  # the share of its full health that it can expect to lose


def suppose(view: View, attacker: Fighter, use: Use) -> Supposed | str:
    """The attack's odds, or why it cannot be made. The attacker may stand where it is about to move to."""
    action, aimed_at = find_action(use.action, use.variant), target_of(view, use)
    if action.takes_stake and use.variant not in stakes(view, attacker):
        action = find_action(use.action)
    if refusal := check_action(view, attacker, action, aimed_at):
        return refusal
    steps = action.steps(view, attacker, aimed_at)
    attack = next(attacks_in(steps))
    before = attack.on.combatant.standing.health
    losses = [
        (before - (left.standing.health if left else 0), chance)
        for left, chance in fates_of(view, steps, attack.on).items()
    ]
    hurts = sum((chance for loss, chance in losses if loss > 0), NEVER)
    return Supposed(forecast(view, attack), hurts, sum((loss * chance for loss, chance in losses), NEVER))
