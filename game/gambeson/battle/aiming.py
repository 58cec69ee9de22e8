"""What position makes of an attack. Play, the forecast and the AI all aim through here."""

from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Arc, Cell, Facing, ahead, arc_of, distance, steps_between, towards
from gambeson.field.knockback import Landing, landing
from gambeson.field.sight import line_between, line_of_fire
from gambeson.rules.combatant import Combatant
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Intent, Modifier, Situation
from gambeson.rules.threat import Blow
from gambeson.rules.weapons import BANDS, THROWN_SHIELD, UNARMED, Band, Weapon

COMPANY = 2  # cells within which a third fighter keeps two from being alone


class Turning(StrEnum):
    """When the target turns to meet its attacker."""

    NEVER = "never"
    BEFORE = "before"
    AFTER = "after"


class Aim(NamedTuple):
    situation: Situation
    modifiers: tuple[Modifier, ...]  # those from position, which add up to the situation's m
    turning: Turning


def wielded(attacker: Fighter, intent: Intent) -> Weapon:
    """An archer shoves, trips and disarms with its hands."""
    weapon = attacker.sheet.weapon
    if intent is Intent.THROW:
        return THROWN_SHIELD
    return UNARMED if intent is not Intent.STRIKE and weapon.missile else weapon


def shoots(attacker: Fighter, intent: Intent) -> bool:
    return wielded(attacker, intent).missile


def band_of(view: View, attacker: Fighter, cell: Cell, intent: Intent = Intent.STRIKE) -> Band | None:
    """The range band that a cell lies in, or None beyond the last."""
    height = max(0, view.board.level(attacker.cell) - view.board.level(cell))
    cells = distance(attacker.cell, cell) - height
    for band, farthest in zip(BANDS, wielded(attacker, intent).range or (), strict=False):
        if cells <= farthest:
            return band
    return None


def in_reach(view: View, attacker: Fighter, cell: Cell, intent: Intent = Intent.STRIKE) -> bool:
    """Whether a cell is near enough, walls aside."""
    if shoots(attacker, intent):
        return band_of(view, attacker, cell, intent) is not None
    (x, y), board = attacker.cell, view.board
    cells = attacker.sheet.weapon.reach if intent is Intent.STRIKE else 1
    in_line = (x == cell[0] or y == cell[1]) and steps_between(attacker.cell, cell) <= cells
    return in_line and abs(board.level(attacker.cell) - board.level(cell)) <= 1


def can_hit(view: View, attacker: Fighter, cell: Cell, intent: Intent = Intent.STRIKE) -> bool:
    return in_reach(view, attacker, cell, intent) and line_of_fire(view.board, attacker.cell, cell)


def aim(
    view: View, attacker: Fighter, target: Fighter, intent: Intent = Intent.STRIKE, stake: int = 0
) -> Aim:
    """Either fighter may be a copy that stands somewhere else, to ask "what if"."""
    board, settings = view.board, view.settings
    missile = shoots(attacker, intent)
    turning = Turning.NEVER if missile else _turning(view, attacker, target)
    arc = Arc.FRONT if turning is Turning.BEFORE else arc_of(attacker.cell, target.cell, target.facing)
    line = line_between(board, attacker.cell, target.cell)
    shelter = line.cover(_others(view, attacker, target) if line.screens else ())

    modifiers = []
    if line.downhill:
        modifiers.append(Modifier("Higher ground", settings.higher_ground))
    if arc is Arc.FLANK:
        modifiers.append(Modifier("Flank", settings.flank))
    if arc is Arc.REAR:
        modifiers.append(Modifier("Rear, no shield" if target.sheet.shield else "Rear", settings.rear))
    if target.prone and not missile:
        modifiers.append(Modifier("Target prone", settings.prone))
    if shelter:
        modifiers.append(Modifier("Heavy cover" if shelter > 1 else "Cover", -shelter * abs(settings.cover)))
    rule = target.combatant.rule
    steady = not attacker.effort.moved and attacker.cell == attacker.effort.began_at
    if steady and not intent.contest and rule.aim_bonus():
        modifiers.append(Modifier("Aimed", rule.aim_bonus()))

    situation = Situation(
        m=sum(modifier.m for modifier in modifiers),
        band=(band_of(view, attacker, target.cell, intent) if missile else None) or Band.MEDIUM,
        rear=arc is Arc.REAR,
        prone=target.prone,
        crowded=missile and any(each.upright for each in view.enemies_beside(attacker.cell, attacker.side)),
        intent=intent,
        stake=stake or attacker.effort.dice,
        alone=alone(view, attacker, target),
        answerable=missile or (not target.prone and in_reach(view, target, attacker.cell)),
    )
    return Aim(situation, tuple(modifiers), turning)


def free_attack(target: Fighter) -> Situation:
    return Situation(prone=target.prone, free=True)


def _turning(view: View, attacker: Fighter, target: Fighter) -> Turning:
    if target.prone or towards(target.cell, attacker.cell) is target.facing:
        return Turning.NEVER
    faced = view.occupants.get(ahead(target.cell, target.facing))
    if (
        faced
        and faced.side is not target.side
        and faced.id != attacker.id
        and view.adjacent(target.cell, faced.cell)
    ):
        return Turning.NEVER
    crept_up = arc_of(attacker.effort.began_at, target.cell, target.facing) is Arc.REAR
    return Turning.AFTER if crept_up else Turning.BEFORE


def push_landing(view: View, target: Fighter, direction: Facing, pusher: Fighter | None = None) -> Landing:
    """Where a push would send a fighter. `pusher` may be a copy that stands where it is about to move to."""
    others = [
        pusher.cell if pusher and each.id == pusher.id else cell for cell, each in view.occupants.items()
    ]
    return landing(view.board, target.cell, direction, others, target.flying)


def contested(target: Fighter, intent: Intent) -> bool:
    """Whether the field's contest decides an attack, rather than the target's rule."""
    return intent.contest and intent not in target.combatant.rule.intents


def striker(attacker: Fighter, intent: Intent) -> Combatant:
    """The attacker, holding what it attacks with."""
    weapon, combatant = wielded(attacker, intent), attacker.combatant
    return (
        combatant
        if weapon is attacker.sheet.weapon
        else combatant._replace(sheet=_holding(combatant.sheet, weapon))
    )


def blow_of(attacker: Fighter, target: Fighter, situation: Situation) -> Blow:
    return Blow(striker(attacker, situation.intent).as_attacker, target.combatant, situation)


def ranked_defenses(blow: Blow) -> tuple[str, ...]:
    """Those that the target may declare, best first."""
    bonuses = blow.rule.defenses(blow)
    return tuple(sorted(bonuses, key=lambda name: -bonuses[name]))


@lru_cache(maxsize=256)
def _holding(sheet: Sheet, weapon: Weapon) -> Sheet:
    return replace(sheet, weapon=weapon)


def _others(view: View, attacker: Fighter, target: Fighter) -> list[Cell]:
    return [cell for cell, each in view.occupants.items() if each.id not in (attacker.id, target.id)]


def alone(view: View, attacker: Fighter, target: Fighter) -> bool:
    """Always true under a rule that does not ask, so that its odds are not cached twice."""
    if not target.combatant.rule.minds_company:
        return True
    others = _others(view, attacker, target)
    return all(min(distance(cell, attacker.cell), distance(cell, target.cell)) > COMPANY for cell in others)
