"""Whether a defender has reason to keep a defense, a block or a piece of armor for a later blow."""

from functools import lru_cache
from typing import NamedTuple

from gambeson.battle.aiming import aim, out_of_reach
from gambeson.battle.moving import reach
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import strike_odds
from gambeson.rules.routine import blows_of
from gambeson.rules.situation import HOLD_BACK, Situation
from gambeson.rules.threat import Attacker, Blow
from gambeson.rules.tracks import Refill, Status, Track
from gambeson.rules.weapons import Weapon

CLEARLY_MORE = 1.25  # a later blow must be this much more worth stopping, or nobody is asked


class LaterBlow(NamedTuple):
    by: Fighter
    situation: Situation
    saving: float  # of the defender, by spending on this one


def worth_keeping_for(
    view: View, by: Fighter, striker: Attacker, on: Fighter, situation: Situation
) -> list[LaterBlow]:
    """The blows that may yet draw on what this one would use up, the gravest first.

    Empty where holding back cannot pay: there is enough for them all, or none is graver than this.
    """
    target = on.combatant
    if not view.settings.moves or situation.free:
        return []
    track = target.rule.spends(Blow(striker, target, situation))
    if not track:
        return []
    later = [blow for enemy in view.squad(by.side) for blow in _blows_from(view, enemy, on, track, by)]
    later.sort(key=lambda blow: -blow.saving)
    if not later or (track.refills is Refill.ROUND and len(later) < target.state[track.name]):
        return []
    return later if later[0].saving > CLEARLY_MORE * _saving(striker, target, situation) else []


def _blows_from(view: View, enemy: Fighter, on: Fighter, track: Track, striking: Fighter) -> list[LaterBlow]:
    """Before the track refills, and no later than the enemy's next turn."""
    progress, left = view.progress, enemy.effort.blows
    waiting = enemy.activated < progress.round if view.alternating else enemy.side not in progress.begun
    if track.refills is not Refill.ROUND or (waiting and not enemy.effort.ready):
        blows, routes = blows_of(enemy.sheet), reach(view, enemy, enemy.speed)
    else:
        fresh = enemy.effort.action and enemy.id != striking.id
        blows, routes = blows_of(enemy.sheet, left) if fresh or left else (), reach(view, enemy)
    if not (blows and enemy.takes_orders):
        return []
    for cell in sorted(routes, key=lambda each: (routes[each].cost, each)):
        reaching = [each for each in blows if not out_of_reach(view.board, cell, on.cell, each, each.reach)]
        if reaching and not routes[cell].fall:
            return [blow for each in reaching if (blow := _later(view, enemy, cell, each, on, track))]
    return []


def _later(
    view: View, enemy: Fighter, cell: Cell, weapon: Weapon, on: Fighter, track: Track
) -> LaterBlow | None:
    armed, situation = enemy.combatant.holding(weapon), aim(view, enemy.at(cell), on, weapon).situation
    if on.combatant.rule.spends(Blow(armed.as_attacker, on.combatant, situation)) != track:
        return None
    return LaterBlow(enemy.being(armed), situation, _saving(armed.as_attacker, on.combatant, situation))


@lru_cache(maxsize=1024)
def _saving(attacker: Attacker, target: Combatant, situation: Situation) -> float:
    spent, held = (situation._replace(defense=defense) for defense in ("", HOLD_BACK))
    return _left(attacker, target, spent) - _left(attacker, target, held)


def _left(attacker: Attacker, target: Combatant, situation: Situation) -> float:
    """The health that it can expect to keep, and as much again for staying in the fight."""
    odds = strike_odds(attacker, target, situation).items()
    ends = ((target.having(outcome.state).standing, chance) for outcome, chance in odds)
    return sum(
        float(chance) * (1 + float(end.health)) for end, chance in ends if end.status is not Status.OUT
    )
