"""What an attack is worth on the field, with all that may follow from it."""

from collections.abc import Iterable, Iterator

from gambeson.ai.effects import contest_value, effect_value, shield_value
from gambeson.ai.worth import appraise, importance, worth
from gambeson.battle.aiming import aim, contested, free_attack, striker
from gambeson.battle.legality import check_attack
from gambeson.battle.moving import provoked_by_leaving
from gambeson.battle.view import Fighter, View
from gambeson.dice.roll import Role
from gambeson.field.geometry import Cell
from gambeson.rules.situation import Intent, Situation

FAILING = 0.55  # the worth of an enemy that a thrown shield might finish
A_THROW = 3  # cells
THROWN_AWAY = 0.15  # what a shield is worth even where this enemy's blows ignore it

_GRAPPLES = tuple(intent for intent in Intent if intent.contest)


def attacks_of(view: View, attacker: Fighter) -> Iterator[tuple[Fighter, Intent]]:
    """Of those below, the ones that can be made from where it stands."""
    for enemy in view.squad(attacker.side.enemy):
        yield from intents_from(view, attacker, enemy, (attacker.cell,))


def intents_from(
    view: View, attacker: Fighter, enemy: Fighter, cells: Iterable[Cell]
) -> Iterator[tuple[Fighter, Intent]]:
    """The legal attacks worth weighing, shots aside, each with the attacker on the cell it is made from."""
    weapon, (x, y) = attacker.sheet.weapon, enemy.cell
    reach = 0 if weapon.missile else weapon.reach
    throws = attacker.sheet.shield and worth(enemy.combatant) < FAILING
    farthest = max(1, reach, A_THROW * throws)
    for cell in cells:
        steps = abs(cell[0] - x) + abs(cell[1] - y)
        if steps <= farthest:
            there = attacker._replace(cell=cell)
            strike = (Intent.STRIKE,) if steps <= reach else ()
            others = _GRAPPLES if steps == 1 else (Intent.THROW,) if throws else ()
            for intent in (*strike, *others):
                if not check_attack(view, there, enemy, intent):
                    yield there, intent


def attack_value(view: View, attacker: Fighter, target: Fighter, intent: Intent) -> float | None:
    """None for one that can achieve nothing. One that is likelier to go wrong than right is negative."""
    situation = aim(view, attacker, target, intent).situation
    if contested(target, intent):
        value = contest_value(view, intent, attacker, target, situation.m)
        return value if value > 0 else None
    value = blow_value(view, attacker, target, situation)
    if intent is Intent.THROW:
        value -= THROWN_AWAY + shield_value(attacker, target)
    elif intent is Intent.STRIKE:
        harms = appraise(attacker.combatant.as_attacker, target.combatant, situation).harm > 0
        return value * (attacker.effort.blows or attacker.sheet.attacks) if harms or value > 0 else None
    return value if value > 0 else None


def blow_value(view: View, attacker: Fighter, target: Fighter, situation: Situation) -> float:
    appraisal = appraise(striker(attacker, situation.intent).as_attacker, target.combatant, situation)
    value = appraisal.harm * importance(view, target)
    for effect, chance in appraisal.effects:
        value += chance * effect_value(view, effect, attacker, target, situation.m)
    for offer, chance in appraisal.offers:
        by, on, sign = (attacker, target, 1) if offer.to is Role.ATTACKER else (target, attacker, -1)
        value += sign * chance * max(0, *(effect_value(view, effect, by, on) for effect in offer.options))
    return value


def cost_of_leaving(view: View, fighter: Fighter) -> float:
    """The free attacks that a move would provoke."""
    return sum(
        blow_value(view, enemy, fighter, free_attack(fighter)) for enemy in provoked_by_leaving(view, fighter)
    )
