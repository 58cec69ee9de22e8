"""Several attacks on one enemy, taken together: the first turns it, spends its block, or puts it out."""

from collections.abc import Generator, Sequence
from itertools import permutations
from typing import NamedTuple

from gambeson.ai.health import Health, health_of
from gambeson.ai.plans import Plan
from gambeson.ai.values import Judge, attack_value
from gambeson.ai.worth import Spread, importance, survivals, thinned, worth
from gambeson.battle.aiming import Turning
from gambeson.battle.attack import Attack, Grapple
from gambeson.battle.options import options, staying
from gambeson.battle.step import Step, supposing
from gambeson.battle.steps.pushing import Push
from gambeson.battle.steps.simple import Gain
from gambeson.battle.steps.striking import Swing, Wrestle
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import towards
from gambeson.field.knockback import Ending
from gambeson.rules.conditions.prone import Prone

MOST_REORDERED = 3  # more attacks than this are tried in two orders only
HINDERING = 0.15  # of what a trip is worth, since a rehearsal shows the rest
SHOVED_OUT = 0.7  # of what a shove is worth, taken as a chance that its target makes no reply
WASTED = 0.01  # an attack on one who has been pushed out of its reach
AFTER_A_SHOVE = 0.5  # the rough chance that it is still there to be struck


class Assault(NamedTuple):
    value: float
    order: tuple[Plan, ...]
    health: Health  # that the enemy is left in
    floored: float  # the chance that it is left prone
    left: Fighter  # the enemy, with what is certain of its cell, facing and conditions


def _prize(view: View, plan: Plan) -> list[Step]:
    """What its attack wins, if that is a contest."""
    if plan.target and isinstance(plan.attack, Grapple):
        return plan.attack.prize(view, plan.actor, view.fighters[plan.target])
    return []


def stake_in(view: View, plan: Plan, stake: float) -> float:
    """A trip is worth the blows that it prevents, and any other hindrance the same whoever suffers it."""
    prize = _prize(view, plan)
    if not prize or any(isinstance(step, Push) for step in prize):
        return stake
    return HINDERING if any(isinstance(step, Gain) and step.condition is Prone() for step in prize) else 1


def sets_up(view: View, plan: Plan) -> bool:
    """Whether its attack leaves a condition on the target, which a friend or the next turn may make good."""
    if not (plan.target and plan.attack and (plan.attack.special or isinstance(plan.attack, Grapple))):
        return False
    steps = _prize(view, plan) or plan.attack.steps(view, plan.actor, view.fighters[plan.target])
    return any(isinstance(step, Gain) and step.on.id == plan.target for step in steps)


def _opened(view: View, plan: Plan, target: Fighter) -> Plan:
    """A plain strike, or a better attack from the same cell that its friends' attacks have made possible."""
    assert plan.attack
    attacker = plan.actor
    if (
        not (view.settings.moves and plan.attack.plain and attacker.effort.action)
        or attacker.sheet.weapon.missile
    ):
        return plan
    if target.combatant.pool:  # whose odds are too slow to work out for every attack
        return plan
    best, most = plan, attack_value(view, plan.attack, attacker, target) or 0
    for option in options(view, attacker, staying(attacker), among=[target]):
        action = option.action
        if isinstance(action, Attack) and not action.plain and option.command.target == target.id:
            other = plan._replace(option=option)
            value = (attack_value(view, action, attacker, target) or 0) * stake_in(view, other, 1)
            if value > most:
                best, most = other, value
    return best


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


def _blow(view: View, attacker: Fighter, target: Fighter, action: Attack, floored: float) -> float:
    """On a target that may have been tripped by now."""
    upright = attack_value(view, action, attacker, target) or 0
    if not floored:
        return upright
    prone = attack_value(view, action, attacker, target.under(target.conditions.having(Prone()))) or 0
    return (1 - floored) * upright + floored * prone


def _in_order(
    view: View, target: Fighter, order: tuple[Plan, ...], stake: float
) -> Generator[None, None, Assault]:
    spread: Spread = ((target.combatant, 1.0),)
    value, in_place, floored, stays = 0.0, 1.0, 0.0, 1.0
    for planned in order:
        plan = planned if planned is order[0] else _opened(view, planned, target)
        assert plan.attack
        if not in_place:
            value -= WASTED
            continue
        attacker, action, prize = plan.actor, plan.attack, _prize(view, plan)
        if plan is order[0]:
            value += plan.blow * stake_in(view, plan, stake)
        else:
            for state, chance in spread:
                blow = _blow(view, attacker, target._replace(combatant=state), action, floored)
                value += in_place * chance * blow * stake_in(view, plan, stake)
                yield
        aimed = action.aim(view, attacker, target)
        attack = action.blow(view, attacker, target, aimed)
        steps = [] if prize or not action.special else action.steps(view, attacker, target)
        gains = [step for step in steps if isinstance(step, Gain) and step.on.id == target.id]
        # The blows that follow, and the rehearsal, show what these are really worth.
        value -= in_place * stake * Judge(view, attacker, target).value(gains)
        target = supposing(target, gains)
        if any(isinstance(step, Push) for step in prize):
            in_place *= AFTER_A_SHOVE
            stays *= 1 - SHOVED_OUT * min(1, plan.blow / worth(target.combatant) / importance(view, target))
        if isinstance(attack, Wrestle) and any(
            isinstance(step, Gain) and step.condition is Prone() for step in prize
        ):
            floored += float(attack.chance) * (1 - floored)
        for striker, times in action.strikers(view, attacker, target) if isinstance(attack, Swing) else ():
            swing = Swing(
                target, striker, action, aimed if striker is attacker else action.aim(view, striker, target)
            )
            striking = swing.striker.as_attacker
            for _ in range(times):
                spread = thinned(
                    (after, chance * further)
                    for state, chance in spread
                    for after, further in survivals(striking, state, swing.aim.situation)
                )
        if aimed.turning is not Turning.NEVER:
            target = target._replace(facing=towards(target.cell, attacker.cell))
        for push in (step for step in steps if isinstance(step, Push)):
            if (landing := push.landing(view)).ending is not Ending.COLLISION:
                in_place = 0
            if landing.ending is Ending.SLIDE:
                target = target.at(landing.cell)
        if planned is not order[-1]:
            view = view.supposing(target, attacker._replace(facing=towards(attacker.cell, target.cell)))
    health = health_of(target.combatant, ((worth(state), chance * stays) for state, chance in spread))
    return Assault(value, order, health, floored, target)
