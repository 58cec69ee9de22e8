"""How much each fighter matters: one that hits hard is worth more, to either side, than one that does not."""

from collections.abc import Generator
from statistics import fmean

from gambeson.ai.position import holding_out
from gambeson.ai.worth import menace
from gambeson.battle.view import View

BY_HARM = 0.25  # of a stake; the rehearsal shows the rest of what a fighter's blows are worth
GREATEST = 3.0
HOLDING_OUT = 2.5  # times another fighter, for one who wins by lasting
DARING = 1.5  # an enemy that hits r times as hard as the side does is worth DARING * r - 1 times as much
DEAREST = 12
SAMPLED = 6  # enemies


def stakes_of(view: View) -> Generator[None, None, dict[int, float]]:
    """By fighter, about 1 as a rule."""
    harms: dict[int, float] = {}
    for fighter in view.occupants.values():
        enemies = view.squad(fighter.side.enemy)[:SAMPLED]
        harms[fighter.id] = 0
        for enemy in enemies:
            harms[fighter.id] += menace(fighter, enemy) / len(enemies)
            yield
    usual = fmean(harms.values()) or 1
    side = view.progress.turn
    rates = {side: 1.0, side.enemy: _going_rate(view, harms)}
    return {
        fighter.id: min(GREATEST, 1 + BY_HARM * (harms[fighter.id] / usual - 1)) * rates[fighter.side]
        for fighter in view.occupants.values()
    }


def _going_rate(view: View, harms: dict[int, float]) -> float:
    """How much of its own a side should give for harm to the enemy.

    The weaker has to fight some time, and running only puts that off, so it takes the trades that a
    straight fight would bring.
    """
    side = view.progress.turn
    if holding_out(view, side):
        return 1 / HOLDING_OUT
    ours, theirs = (sum(harms[each.id] for each in view.squad(who)) + 0.01 for who in (side, side.enemy))
    rate = min(DEAREST, max(1, DARING * theirs / ours - 1))
    return rate * HOLDING_OUT if holding_out(view, side.enemy) else rate
