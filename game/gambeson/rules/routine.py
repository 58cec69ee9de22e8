"""A fighter's several weapons, and the blows of one action. Battles, the AI and duels all ask here."""

from dataclasses import replace

from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import UNARMED, Weapon

IN_HAND = ""  # in place of a weapon's name


def follows_routine(sheet: Sheet) -> bool:
    """It does unless it has taken up a weapon that is no part of the routine."""
    return bool(sheet.routine) and (sheet.weapon.name in sheet.routine or sheet.weapon == UNARMED)


def blow_names(sheet: Sheet) -> tuple[str, ...]:
    """The weapon of each blow of one action. One from outside a routine strikes once."""
    if follows_routine(sheet):
        return sheet.routine
    return (IN_HAND,) * (1 if sheet.routine else sheet.attacks)


def weapon_named(sheet: Sheet, name: str) -> Weapon:
    """Bare hands stand in for one that was lost."""
    if name in (IN_HAND, sheet.weapon.name):
        return sheet.weapon
    return next((each for each in sheet.weapons if each.name == name), UNARMED)


def blows_of(sheet: Sheet, left: int = 0) -> tuple[Weapon, ...]:
    """Of one action, in order; or only the last few, of one that has begun."""
    if not sheet.routine:
        return (sheet.weapon,) * (left or sheet.attacks)
    return tuple(weapon_named(sheet, name) for name in blow_names(sheet)[-left:])


def longest_reach(sheet: Sheet) -> int:
    return max(each.reach for each in blows_of(sheet)) if sheet.routine else sheet.weapon.reach


def alternatives(sheet: Sheet) -> list[Weapon]:
    """The listed weapons that would change its attack if it took one up. A routine goes by its first."""
    others = [each for each in sheet.weapons if each.name != sheet.weapon.name]
    routine = [each for name in sheet.routine for each in others if each.name == name]
    outside = [each for each in others if each.name not in sheet.routine]
    return outside if sheet.weapon.name in sheet.routine else routine[:1] + outside


def disarmed(sheet: Sheet) -> Sheet:
    """Without the weapon in hand, and with all the others."""
    kept = tuple(each for each in sheet.weapons if each.name != sheet.weapon.name)
    return replace(sheet, weapon=UNARMED, weapons=kept)


def taking_up(sheet: Sheet, weapon: Weapon) -> Sheet:
    """A fighter with several weapons keeps the one that it held among them."""
    if not sheet.weapons:
        return replace(sheet, weapon=weapon)
    held = [each for each in (sheet.weapon, weapon) if each != UNARMED]
    by_name = {each.name: each for each in (*sheet.weapons, *held)}
    return replace(sheet, weapon=weapon, weapons=tuple(by_name.values()))
