"""Dividing a pool of dice, once the rest of a fighter's plan is settled."""

from collections.abc import Generator
from dataclasses import replace

from gambeson.ai.attacks import blow_value
from gambeson.ai.ground import threatened_by
from gambeson.ai.worth import importance, menace
from gambeson.battle.aiming import aim
from gambeson.battle.commands import Attack, Command, Divide, Move, SwapWeapon
from gambeson.battle.legality import check, stakes
from gambeson.battle.view import Fighter, View
from gambeson.rules.marks import Mark
from gambeson.rules.situation import Intent

FROM_AFAR = 0.3  # the chance that an enemy who is not yet beside it comes for this fighter
SECOND_BLOW = 0.9  # the first may have done the work


def divided(fighter: Fighter, attack: int | None = None) -> Fighter:
    """A copy with so many attack dice, or with the even division."""
    pool = fighter.combatant.pool
    shift = attack - pool.even_attack if pool and attack is not None else 0
    return fighter._replace(combatant=fighter.combatant.marked(Mark.SHIFT, shift))


def with_dice(
    view: View, fighter: Fighter, plan: tuple[Command, ...]
) -> Generator[None, None, tuple[Command, ...]]:
    """The plan with its division in front, and with its strike split where two blows beat one."""
    pool = view.pool_to_divide(fighter)
    if pool is None or not fighter.effort.action or any(isinstance(each, SwapWeapon) for each in plan):
        return plan
    ends = [each.to for each in plan if isinstance(each, Move)]
    there = fighter._replace(cell=ends[-1]) if ends else fighter
    strike = plan[-1] if plan and isinstance(plan[-1], Attack) and plan[-1].intent is Intent.STRIKE else None
    attack = pool.attack
    if not check(view, Divide(fighter.id, 0)):
        attack = (yield from _best_division(view, there, strike, pool.size)) if strike else 0
    if strike:
        yield
        plan = (*plan[:-1], _split(view, divided(there, attack), strike))
    return plan if attack == pool.attack else (Divide(fighter.id, attack), *plan)


def _best_division(view: View, fighter: Fighter, strike: Attack, size: int) -> Generator[None, None, int]:
    target = view.fighters[strike.target]
    situation = aim(view, fighter, target).situation
    threats = [
        (divided(enemy), 1 if view.adjacent(fighter.cell, enemy.cell) else FROM_AFAR)
        for enemy in view.squad(fighter.side.enemy)
        if enemy.upright
        and not enemy.sheet.weapon.missile
        and fighter.cell in threatened_by(view.board, enemy)
    ]
    values = {}
    for attack in sorted({max(1, size // 3), (size + 1) // 2, (3 * size + 2) // 4, size}):
        yield
        staking = divided(fighter, attack)
        danger = sum(chance * menace(enemy, staking) for enemy, chance in threats) * importance(view, fighter)
        values[attack] = fighter.sheet.attacks * blow_value(view, staking, target, situation) - danger
    return max(values, key=lambda attack: values[attack])


def _split(view: View, fighter: Fighter, strike: Attack) -> Attack:
    target, dice = view.fighters[strike.target], len(stakes(view, fighter))
    if dice < 2:
        return strike
    situation = aim(view, fighter, target).situation
    first = (dice + 1) // 2
    whole, one, other = (
        blow_value(view, fighter, target, situation._replace(stake=stake))
        for stake in (0, first, dice - first)
    )
    return replace(strike, stake=first) if one + SECOND_BLOW * other > whole else strike
