"""Several attacks on one enemy, taken together: the first turns it, spends its block, or puts it out."""

from collections.abc import Generator, Sequence
from itertools import permutations
from typing import NamedTuple

from gambeson.ai.attacks import attack_value
from gambeson.ai.health import Health, health_of
from gambeson.ai.plans import Plan
from gambeson.ai.worth import Spread, importance, survivals, thinned, worth
from gambeson.battle.aiming import Turning, aim, contested, striker
from gambeson.battle.commands import Attack
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Facing, towards
from gambeson.rules.contests import chance_of, contest
from gambeson.rules.situation import Intent

MOST_REORDERED = 3  # more attacks than this are tried in two orders only
HINDERING = 0.15  # of what a trip or a disarming is worth, since a rehearsal shows the rest
SHOVED_OUT = 0.7  # of what a shove is worth, taken as a chance that its target makes no reply
AFTER_A_SHOVE = 0.5  # the rough chance that it is still there to be struck


class Assault(NamedTuple):
    value: float
    order: tuple[Plan, ...]
    health: Health  # that the enemy is left in
    floored: float  # the chance that it is left prone
    facing: Facing


def stake_in(plan: Plan, stake: float) -> float:
    """Tripping or disarming is worth the blows it prevents, which already go by how hard the enemy hits."""
    hinders = isinstance(plan.action, Attack) and plan.action.intent in (Intent.TRIP, Intent.DISARM)
    return HINDERING if hinders else stake


def best_assault(
    view: View, target: Fighter, plans: Sequence[Plan], stake: float
) -> Generator[None, None, Assault]:
    strongest_first = tuple(sorted(plans, key=lambda plan: -plan.blow))
    few = len(plans) <= MOST_REORDERED
    assaults = []
    for order in permutations(strongest_first) if few else (strongest_first, strongest_first[::-1]):
        assaults.append((yield from _in_order(view, target, order, stake)))
    # Of orders that are as good, the strongest blow first is likeliest to free the others.
    return max(assaults, key=lambda each: round(each.value, 3))


def _blow(view: View, attacker: Fighter, target: Fighter, intent: Intent, floored: float) -> float:
    """On a target that may have been tripped by now."""
    upright = attack_value(view, attacker, target, intent) or 0
    if not floored:
        return upright
    prone = attack_value(view, attacker, target._replace(prone=True), intent) or 0
    return (1 - floored) * upright + floored * prone


def _in_order(
    view: View, target: Fighter, order: tuple[Plan, ...], stake: float
) -> Generator[None, None, Assault]:
    spread: Spread = ((target.combatant, 1.0),)
    value, in_place, floored, stays = 0.0, 1.0, 0.0, 1.0
    for plan in order:
        assert isinstance(plan.action, Attack)
        attacker, intent = plan.actor, plan.action.intent
        if plan is order[0]:
            value += plan.blow * stake_in(plan, stake)
        else:
            for state, chance in spread:
                blow = _blow(view, attacker, target._replace(combatant=state), intent, floored)
                value += in_place * chance * blow * stake_in(plan, stake)
                yield
        situation, _, turning = aim(view, attacker, target, intent)
        if intent is Intent.SHOVE:
            in_place *= AFTER_A_SHOVE
            stays *= 1 - SHOVED_OUT * min(1, plan.blow / worth(target.combatant) / importance(view, target))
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
        if turning is not Turning.NEVER:
            target = target._replace(facing=towards(target.cell, attacker.cell))
        if plan is not order[-1]:
            view = view.supposing(target, attacker)
    health = health_of(target.combatant, ((worth(state), chance * stays) for state, chance in spread))
    return Assault(value, order, health, floored, target.facing)
