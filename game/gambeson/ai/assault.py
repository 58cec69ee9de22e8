"""Several attacks on one enemy, taken together: the first turns it, spends its block, or puts it out."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from gambeson.ai.attacks import attack_value
from gambeson.ai.plans import Plan
from gambeson.ai.worth import Spread, survivals, thinned
from gambeson.battle.aiming import Turning, aim, contested, striker
from gambeson.battle.commands import Attack
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import towards
from gambeson.rules.contests import chance_of, contest
from gambeson.rules.situation import Intent

MOST_REORDERED = 3  # more attacks than this are tried in two orders only
FLOORED = 0.3  # of a tripped enemy's reply; the trip's own worth holds the rest
AFTER_A_SHOVE = 0.5  # the rough chance that it is still there to be struck


class Assault(NamedTuple):
    value: float
    survival: float  # the chance that the enemy can still reply
    order: tuple[Plan, ...]


def stake_in(plan: Plan, stake: float) -> float:
    """Tripping or disarming is worth the blows it prevents, which already go by how hard the enemy hits."""
    hinders = isinstance(plan.action, Attack) and plan.action.intent in (Intent.TRIP, Intent.DISARM)
    return 1 if hinders else stake


def best_assault(view: View, target: Fighter, plans: Sequence[Plan], stake: float) -> Assault:
    strongest_first = tuple(sorted(plans, key=lambda plan: -plan.blow))
    few = len(plans) <= MOST_REORDERED
    orders = permutations(strongest_first) if few else (strongest_first, strongest_first[::-1])
    # Of orders that are as good, the strongest blow first is likeliest to free the others.
    return max(
        (_in_order(view, target, order, stake) for order in orders), key=lambda each: round(each.value, 3)
    )


def _blow(view: View, attacker: Fighter, target: Fighter, intent: Intent, floored: float) -> float:
    """On a target that may have been tripped by now."""
    upright = attack_value(view, attacker, target, intent) or 0
    if not floored:
        return upright
    prone = attack_value(view, attacker, target._replace(prone=True), intent) or 0
    return (1 - floored) * upright + floored * prone


def _in_order(view: View, target: Fighter, order: tuple[Plan, ...], stake: float) -> Assault:
    spread: Spread = ((target.combatant, 1.0),)
    value, in_place, floored = 0.0, 1.0, 0.0
    for plan in order:
        assert isinstance(plan.action, Attack)
        attacker, intent = plan.actor, plan.action.intent
        if plan is order[0]:
            value += plan.blow * stake_in(plan, stake)
        else:
            for state, chance in spread:
                blow = _blow(view, attacker, target._replace(combatant=state), intent, floored)
                value += in_place * chance * blow * stake_in(plan, stake)
        situation, _, turning = aim(view, attacker, target, intent)
        if intent is Intent.SHOVE:
            in_place *= AFTER_A_SHOVE
        if intent is Intent.TRIP and contested(target, intent):
            tripping = contest(intent, attacker.combatant, target.combatant, situation.m)
            floored += float(chance_of(tripping)) * (1 - floored)
        if not contested(target, intent):
            striking = striker(attacker, intent).as_attacker
            for _ in range(
                (attacker.effort.blows or attacker.sheet.attacks) if intent is Intent.STRIKE else 1
            ):
                spread = thinned(
                    (after, chance * further)
                    for state, chance in spread
                    for after, further in survivals(striking, state, situation)
                )
        if plan is not order[-1]:
            if turning is not Turning.NEVER:
                target = target._replace(facing=towards(target.cell, attacker.cell))
            view = view.supposing(target, attacker)
    return Assault(value, sum(chance for _, chance in spread) * (1 - FLOORED * floored), order)
