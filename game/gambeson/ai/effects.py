"""What the effects of a blow are worth: pushes, falls, lost gear, and what the attacker risks."""

from dataclasses import replace
from functools import lru_cache

from gambeson.ai.worth import STANDING, drained, harm_from, importance, menace, worth
from gambeson.battle.aiming import free_attack, push_landing
from gambeson.battle.goals import zone_of
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import FACINGS, Facing, towards
from gambeson.field.knockback import Ending
from gambeson.rules.contests import chance_of, chasm_save, contest
from gambeson.rules.marks import OPENING_BONUS, Mark
from gambeson.rules.outcome import Effect
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import COLLISION, TRAP, Harm
from gambeson.rules.weapons import UNARMED, Weapon

LOST_ACTION = 0.8  # of the blow that a floored enemy does not get to strike
FETCHING = 0.5  # of a blow: a dropped weapon is soon picked up again
EXCHANGES = 3  # that a lasting effect is expected to tell on
ELBOW_ROOM = 0.02  # for an archer or a spear to have its enemy a cell away
OFF_THE_ZONE = 0.15

_PRIZES = {Effect.SHOVE: Effect.KNOCKBACK, Effect.TRIP: Effect.KNOCKDOWN}


def effect_value(view: View, effect: Effect, by: Fighter, on: Fighter, m: int = 0) -> float:
    """To the one whose blow it follows."""
    match effect:
        case Effect.DRIVE_BACK | Effect.KNOCKBACK:
            return push_value(view, by, on, towards(by.cell, on.cell))
        case Effect.PUSH_ASIDE:
            return max(push_value(view, by, on, way) for way in FACINGS)
        case Effect.KNOCKDOWN:
            return floor_value(by, on)
        case Effect.BEAR_DOWN:
            others = (each for each in view.enemies_beside(by.cell, by.side) if each.id != on.id)
            exposure = sum(_edge_value(each, by, view.settings.prone) for each in others)
            return floor_value(by, on) + _edge_value(by, on, OPENING_BONUS) - exposure
        case Effect.SHOVE | Effect.TRIP:
            return contest_value(view, Intent(effect.value), by, on, m)
        case Effect.DISARM:
            return FETCHING * min(weapon_value(on, by), menace(by, on))
        case Effect.LOSE_SHIELD:
            return shield_value(on, by)
        case Effect.SHAKE:
            return menace(on, by) - menace(_marked(on, Mark.SHAKEN, 1), by)
        case Effect.BLEED:
            return 0.0 if on.marks[Mark.BLEEDING] else bleeding(on)
        case Effect.REND:
            rent = _marked(on, Mark.RENT, on.marks[Mark.RENT] + 1)
            return EXCHANGES * (menace(on, by) - menace(rent, by) + menace(by, rent) - menace(by, on))
    return -_risk(view, effect, by, on)


def _risk(view: View, effect: Effect, by: Fighter, on: Fighter) -> float:
    match effect:
        case Effect.DROP_WEAPON:
            return effect_value(view, Effect.DISARM, on, by)
        case Effect.BREAK_WEAPON:
            return EXCHANGES * weapon_value(by, on)
        case Effect.STUMBLE:
            return floor_value(on, by)
        case Effect.FREE_ATTACK:
            return menace(on, by, free_attack(by)) / on.sheet.attacks * importance(view, by)
        case Effect.OPENING:
            return _edge_value(on, by, OPENING_BONUS)
        case Effect.ATTACKER_FALLS:
            return worth(by.combatant) * importance(view, by)
        case Effect.ATTACKER_SPENT:
            return max(0, worth(by.combatant) - STANDING) * importance(view, by)
    return 0.0


def prize_of(view: View, intent: Intent, by: Fighter, on: Fighter) -> float:
    """What winning a contest is worth."""
    effect = Effect(intent.value)
    return effect_value(view, _PRIZES.get(effect, effect), by, on)


def contest_value(view: View, intent: Intent, by: Fighter, on: Fighter, m: int) -> float:
    prize = prize_of(view, intent, by, on)
    return prize and prize * float(chance_of(contest(intent, by.combatant, on.combatant, m)))


def floor_value(by: Fighter, on: Fighter) -> float:
    return 0.0 if on.prone else LOST_ACTION * menace(on, by)


def bleeding(fighter: Fighter) -> float:
    return drained(fighter.combatant, EXCHANGES)


def weapon_value(owner: Fighter, enemy: Fighter) -> float:
    """What the weapon adds to one action."""
    return menace(owner, enemy) - menace(equipped(owner, UNARMED, owner.sheet.shield), enemy)


def shield_value(owner: Fighter, enemy: Fighter) -> float:
    return EXCHANGES * (menace(enemy, equipped(owner, owner.sheet.weapon, False)) - menace(enemy, owner))


def equipped(fighter: Fighter, weapon: Weapon, shield: bool) -> Fighter:
    """A copy that holds other gear."""
    sheet, rule, state, _ = fighter.combatant
    sheet = _holding(sheet, weapon, shield)
    combatant = fighter.combatant._replace(sheet=sheet, state=rule.within_limits(sheet, state))
    return fighter._replace(combatant=combatant, sheet=combatant.standing.sheet)


@lru_cache(maxsize=512)
def _holding(sheet: Sheet, weapon: Weapon, shield: bool) -> Sheet:
    return replace(sheet, weapon=weapon, shield=shield)


def _marked(fighter: Fighter, mark: Mark, count: int) -> Fighter:
    return fighter._replace(combatant=fighter.combatant.marked(mark, count))


def _edge_value(by: Fighter, on: Fighter, m: int) -> float:
    return menace(by, on, Situation(m=m)) - menace(by, on)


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
