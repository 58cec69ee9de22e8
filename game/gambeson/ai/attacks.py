"""What an attack is worth on the field, with all that may follow from it."""

from collections.abc import Iterator

from gambeson.ai.effects import contest_value, effect_value, shield_value
from gambeson.ai.worth import appraise, importance, worth
from gambeson.battle.aiming import aim, contested, free_attack, striker
from gambeson.battle.legality import check_attack
from gambeson.battle.moving import provoked_by_leaving
from gambeson.battle.view import Fighter, View
from gambeson.dice.roll import Role
from gambeson.field.geometry import steps_between
from gambeson.rules.situation import Intent, Situation

FAILING = 0.55  # the worth of an enemy that a thrown shield might finish
THROWN_AWAY = 0.15  # what a shield is worth even where this enemy's blows ignore it

_GRAPPLES = tuple(intent for intent in Intent if intent.contest)


def attacks_of(view: View, attacker: Fighter) -> Iterator[tuple[Fighter, Intent]]:
    """The legal attacks that are worth weighing. The attacker may be a copy that stands elsewhere."""
    weapon = attacker.sheet.weapon
    for enemy in view.squad(attacker.side.enemy):
        steps = steps_between(attacker.cell, enemy.cell)
        intents = [Intent.STRIKE] if weapon.missile or steps <= weapon.reach else []
        if steps == 1:
            intents += _GRAPPLES
        elif steps <= 3 and attacker.sheet.shield and worth(enemy.combatant) < FAILING:
            intents.append(Intent.THROW)
        for intent in intents:
            if not check_attack(view, attacker, enemy, intent):
                yield enemy, intent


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
