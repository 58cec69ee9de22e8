"""Dividing a pool of dice, once the rest of a fighter's plan is settled."""

from collections.abc import Generator
from dataclasses import replace

from gambeson.ai.conditions import threats
from gambeson.ai.values import blow_value
from gambeson.ai.worth import importance, menace
from gambeson.battle.action import find_action
from gambeson.battle.aiming import stakes
from gambeson.battle.commands import Command, Divide, Move, Use
from gambeson.battle.legality import check, target_of
from gambeson.battle.stance import Stance
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import Fighter, View
from gambeson.rules.conditions.shifted import Shifted
from gambeson.rules.routine import blows_of

SECOND_BLOW = 0.9  # the first may have done the work


def divided(fighter: Fighter, attack: int | None = None) -> Fighter:
    """A copy with so many attack dice, or with the even division."""
    shift = attack - pool.even_attack if attack is not None and (pool := fighter.combatant.pool) else 0
    return (
        fighter
        if shift == fighter.conditions.count_of(Shifted)
        else fighter.under(fighter.conditions.having(Shifted(shift)))
    )


def with_dice(
    view: View, fighter: Fighter, plan: tuple[Command, ...]
) -> Generator[None, None, tuple[Command, ...]]:
    """The plan with its division in front, and with its strike split where two blows beat one."""
    pool = view.pool_to_divide(fighter)
    uses = [each for each in plan if isinstance(each, Use)]
    if pool is None or not fighter.effort.action or any(find_action(each.action).free for each in uses):
        return plan
    there = fighter.at(next((each.to for each in plan if isinstance(each, Move)), fighter.cell))
    actions = {each: find_action(each.action) for each in uses}
    strike = next((each for each in uses if actions[each].needs_dice), None)
    attack = pool.attack
    if any(isinstance(each, Stance) for each in actions.values()):  # which both defends and strikes
        attack = attack if check(view, Divide(fighter.id, 0)) else pool.even_attack
    elif not check(view, Divide(fighter.id, 0)):
        attack = (yield from _best_division(view, there, strike, pool.size)) if strike else 0
    if strike and actions[strike].takes_stake:
        yield
        plan = (*plan[:-1], _split(view, divided(there, attack), strike))
    return plan if attack == pool.attack else (Divide(fighter.id, attack), *plan)


def _value(view: View, fighter: Fighter, strike: Use) -> float:
    steps = find_action(strike.action, strike.variant).steps(view, fighter, target_of(view, strike))
    return sum(blow_value(view, step) for step in steps if isinstance(step, Swing))


def _best_division(view: View, fighter: Fighter, strike: Use, size: int) -> Generator[None, None, int]:
    melee = [
        (divided(enemy), chance) for enemy, chance in threats(view, fighter) if not enemy.sheet.weapon.missile
    ]
    values = {}
    for attack in sorted({max(1, size // 3), (size + 1) // 2, (3 * size + 2) // 4, size}):
        yield
        staking = divided(fighter, attack)
        danger = sum(chance * menace(enemy, staking) for enemy, chance in melee) * importance(view, fighter)
        values[attack] = len(blows_of(fighter.sheet)) * _value(view, staking, strike) - danger
    return max(values, key=lambda attack: values[attack])


def _split(view: View, fighter: Fighter, strike: Use) -> Use:
    dice = len(stakes(view, fighter))
    if dice < 2:
        return strike
    first = (dice + 1) // 2
    whole, one, other = (
        _value(view, fighter, replace(strike, variant=stake)) for stake in (0, first, dice - first)
    )
    return replace(strike, variant=first) if one + SECOND_BLOW * other > whole else strike
