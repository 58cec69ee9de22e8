"""What an attack is worth on the field, with the pushes and falls that may follow it."""

from gambeson.ai.worth import appraise, harm_from, worth
from gambeson.battle.aiming import aim, contested, free_attack, push_landing, striker
from gambeson.battle.goals import zone_of
from gambeson.battle.moving import provoked_by_leaving
from gambeson.battle.scenario import Goal
from gambeson.battle.view import Fighter, View
from gambeson.dice.roll import Role
from gambeson.field.geometry import Facing, towards
from gambeson.field.knockback import Ending
from gambeson.rules.contests import chance_of, chasm_save, contest
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import COLLISION, TRAP, Harm

LEADER = 2.5  # times another fighter, where losing it loses the battle
LOST_ACTION = 0.8  # of the blow that a floored enemy does not get to strike
ELBOW_ROOM = 0.02  # for an archer or a spear to have its enemy a cell away
OFF_THE_ZONE = 0.15

_PLAIN = Situation()


def importance(view: View, fighter: Fighter) -> float:
    return LEADER if fighter.leader and view.scenario.goal is Goal.SLAY else 1.0


def menace(attacker: Fighter, target: Fighter, situation: Situation = _PLAIN) -> float:
    """What a whole action's blows would cost the target."""
    return appraise(attacker.combatant.as_attacker, target.combatant, situation).harm * attacker.sheet.attacks


def attack_value(view: View, attacker: Fighter, target: Fighter, intent: Intent) -> float:
    situation = aim(view, attacker, target, intent).situation
    if contested(target, intent):
        return effect_value(view, Effect(intent.value), attacker, target, situation.m)
    blows = attacker.sheet.attacks if intent is Intent.STRIKE else 1
    return blows * blow_value(view, attacker, target, situation)


def blow_value(view: View, attacker: Fighter, target: Fighter, situation: Situation) -> float:
    appraisal = appraise(striker(attacker, situation.intent).as_attacker, target.combatant, situation)
    value = appraisal.harm * importance(view, target)
    for effect, chance in appraisal.effects:
        value += chance * effect_value(view, effect, attacker, target, situation.m)
    for offer, chance in appraisal.offers:
        by, on, sign = (attacker, target, 1) if offer.to is Role.ATTACKER else (target, attacker, -1)
        value += sign * chance * max(0, *(effect_value(view, effect, by, on) for effect in offer.options))
    return value


def effect_value(view: View, effect: Effect, by: Fighter, on: Fighter, m: int = 0) -> float:
    """To the one who inflicts it."""
    match effect:
        case Effect.DRIVE_BACK | Effect.KNOCKBACK:
            return push_value(view, by, on, towards(by.cell, on.cell))
        case Effect.KNOCKDOWN:
            return floor_value(by, on)
        case Effect.SHOVE | Effect.TRIP:
            prize = effect_value(
                view, Effect.KNOCKBACK if effect is Effect.SHOVE else Effect.KNOCKDOWN, by, on
            )
            wrestle = contest(Intent(effect.value), by.combatant, on.combatant, m)
            return prize * float(chance_of(wrestle))
    return 0.0


def floor_value(by: Fighter, on: Fighter) -> float:
    return 0.0 if on.prone else LOST_ACTION * menace(on, by)


def push_value(view: View, by: Fighter, on: Fighter, direction: Facing) -> float:
    ending, cell, levels = push_landing(view, on, direction, by)
    if ending is Ending.HOVER:
        return 0.0
    if ending is Ending.CHASM:
        clings = float(chance_of(chasm_save(on.combatant)))
        return (1 - clings) * worth(on.combatant) * importance(view, on) + clings * floor_value(by, on)

    value = 0.0
    if ending is not Ending.SLIDE:
        harm = COLLISION if ending is Ending.COLLISION else Harm.fall(levels)
        value += harm_from(harm, on.combatant) * importance(view, on)
        other = view.occupants.get(cell)
        if other and other.id != by.id and view.board.level(cell) <= view.board.level(on.cell):
            value += harm_from(harm, other.combatant) * (-1 if other.side is by.side else 1)
    if ending is Ending.FALL:
        value += floor_value(by, on)
    if ending is not Ending.COLLISION:
        zone = zone_of(view, on.side)
        value += OFF_THE_ZONE * ((on.cell in zone) - (cell in zone))
        value += ELBOW_ROOM * (_keeps_distance(by) - _keeps_distance(on))
        if cell in view.traps and not on.flying:
            value += harm_from(TRAP, on.combatant)
    return value


def _keeps_distance(fighter: Fighter) -> bool:
    return fighter.sheet.weapon.missile or fighter.sheet.weapon.reach > 1


def cost_of_leaving(view: View, fighter: Fighter) -> float:
    """The free attacks that a move would provoke."""
    return sum(
        blow_value(view, enemy, fighter, free_attack(fighter)) for enemy in provoked_by_leaving(view, fighter)
    )
