"""Changing a fighter whose numbers are printed, so that those numbers move with it."""

from dataclasses import replace
from typing import Any

from gambeson.rules.sheet import AC_LIMITS, HP_LIMITS, TO_HIT_LIMITS, Armor, Sheet
from gambeson.rules.stats import NO_STATS
from gambeson.rules.terms import terms_of, unprinted
from gambeson.rules.weapons import Weapon


def altered(sheet: Sheet, **changes: Any) -> Sheet:
    """Like `replace`, but `ac`, `hp` and `to_hit` move as they would if they were not printed."""
    if changes.get("armor") is Armor.NONE and sheet.armor is not Armor.NONE:
        changes = {"armor_stats": NO_STATS} | changes
    if not sheet.printed:
        return replace(sheet, **changes)
    was = unprinted(sheet)
    now = unprinted(replace(was, **changes))
    before, after = terms_of(was), terms_of(now)

    def moved(value: int | None, by: int, limits: tuple[int, int]) -> int | None:
        return None if value is None else max(limits[0], min(value + by, limits[1]))

    def trained(weapon: Weapon) -> Weapon:
        by = after["skill"] - before["skill"] + now.knack(weapon) - was.knack(weapon)
        return weapon._replace(to_hit=moved(weapon.to_hit, by, TO_HIT_LIMITS))

    # In proportion, or a level would shrink the health of a rule that has its own scale.
    growth = round((sheet.hp or 0) * (after["hp"] / before["hp"] - 1))
    followed: dict[str, Any] = {
        "ac": moved(sheet.ac, after["ac"] - before["ac"], AC_LIMITS),
        "hp": moved(sheet.hp, growth, HP_LIMITS),
        "weapon": trained(sheet.weapon),
        "weapons": tuple(map(trained, sheet.weapons)),
    }
    return replace(sheet, **(followed | changes))


def wielding_only(sheet: Sheet, weapon: Weapon) -> Sheet:
    return replace(sheet, weapon=weapon, weapons=(), routine=())
