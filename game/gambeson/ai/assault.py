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
from gambeson.rules.situation import Intent

MOST_REORDERED = 3  # more attacks than this are tried in two orders only
AFTER_A_SHOVE = 0.5  # the rough chance that it is still there to be struck


class Assault(NamedTuple):
    value: float
    survival: float  # the chance that the enemy is still in the fight
    order: tuple[Plan, ...]


def best_assault(view: View, target: Fighter, plans: Sequence[Plan]) -> Assault:
    strongest_first = tuple(sorted(plans, key=lambda plan: -plan.blow))
    few = len(plans) <= MOST_REORDERED
    orders = permutations(strongest_first) if few else (strongest_first, strongest_first[::-1])
    # Of orders that are as good, the strongest blow first is likeliest to free the others.
    return max((_in_order(view, target, order) for order in orders), key=lambda each: round(each.value, 3))


def _in_order(view: View, target: Fighter, order: tuple[Plan, ...]) -> Assault:
    spread: Spread = ((target.combatant, 1.0),)
    value, in_place = 0.0, 1.0
    for plan in order:
        assert isinstance(plan.action, Attack)
        attacker, intent = plan.actor, plan.action.intent
        if plan is order[0]:
            value += plan.blow
        else:
            for state, chance in spread:
                blow = attack_value(view, attacker, target._replace(combatant=state), intent)
                value += in_place * chance * (blow or 0)
        situation, _, turning = aim(view, attacker, target, intent)
        if intent is Intent.SHOVE:
            in_place *= AFTER_A_SHOVE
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
    return Assault(value, sum(chance for _, chance in spread), order)
