"""The fields of a sheet that can be swept, and a sheet with one of them changed."""

from collections.abc import Callable
from dataclasses import replace

from gambeson.dice.notation import parse_dice
from gambeson.files.forms import pick, squeezed, whole_number
from gambeson.files.sheet_form import SheetForm
from gambeson.rules.printed import altered, wielding_only
from gambeson.rules.sheet import (
    LEVEL_LIMITS,
    STAT_LIMITS,
    TO_HIT_LIMITS,
    Agility,
    Armor,
    Calling,
    Sheet,
    Size,
)
from gambeson.rules.stats import Stats
from gambeson.rules.weapons import WEAPONS, Weapon

FIELDS = (
    *("level", "weapon", "armor", "shield", "str", "dex", "con", "wis", "ac", "hp", "to_hit", "damage"),
    *("attacks", "class", "size", "agility", "speed", "age", "armor_magic"),
)
# What `all` stands for.
EVERY_VALUE = {
    "level": tuple(map(str, range(LEVEL_LIMITS[0], LEVEL_LIMITS[1] + 1))),
    "weapon": tuple(name for name, each in WEAPONS.items() if each.melee and not each.natural),
    "armor": tuple(map(str, Armor)),
    "shield": ("false", "true"),
    "class": tuple(map(str, Calling)),
    "size": tuple(map(str, Size)),
    "agility": tuple(map(str, Agility)),
}
_ATTRIBUTES = {"str": "strength", "class": "calling"}


def field_name(typed: str) -> str:
    """So that "armour" is armor, as on a sheet."""
    return SheetForm.synonyms.get(squeezed(typed), typed)


def with_field(sheet: Sheet, field: str, typed: str) -> Sheet:
    if field == "weapon":
        known = WEAPONS | {each.name: each for each in (*sheet.weapons, sheet.weapon)}
        return wielding_only(sheet, known[pick("weapon", typed, known)])
    if field == "to_hit":
        bonus = whole_number(typed, *TO_HIT_LIMITS)
        return _rearmed(sheet, lambda weapon: _printed(sheet, weapon)._replace(to_hit=bonus))
    if field == "damage":
        held = sheet.weapon._replace(damage=parse_dice(typed))
        return _rearmed(sheet, lambda weapon: held if weapon.name == held.name else weapon)
    attribute = _ATTRIBUTES.get(field, field)
    value = getattr(SheetForm.read({"name": sheet.name, field: typed}), attribute)
    replaced: dict[str, dict[str, object]] = {"armor": {"armor_magic": 0}, "attacks": {"routine": ()}}
    return altered(sheet, **{attribute: value, **replaced.get(field, {}), "stated_armor": ""})


def with_stat(sheet: Sheet, name: str, typed: str) -> Sheet:
    """Wherever the sheet keeps it: on the fighter, its armor or its weapons."""
    value = whole_number(typed, *STAT_LIMITS)

    def changed(stats: Stats) -> Stats:
        return Stats.of(dict(stats) | {name: value}) if name in dict(stats) else stats

    if name not in sheet.all_stats:
        return replace(sheet, stats=Stats.of(dict(sheet.stats) | {name: value}))
    sheet = replace(sheet, stats=changed(sheet.stats), armor_stats=changed(sheet.armor_stats))
    return _rearmed(sheet, lambda weapon: weapon._replace(stats=changed(weapon.stats)))


def _rearmed(sheet: Sheet, change: Callable[[Weapon], Weapon]) -> Sheet:
    return replace(sheet, weapon=change(sheet.weapon), weapons=tuple(map(change, sheet.weapons)))


def _printed(sheet: Sheet, weapon: Weapon) -> Weapon:
    """Nothing is added to a printed weapon's damage, so its str goes into that."""
    if weapon.printed or weapon.missile:
        return weapon
    return weapon._replace(damage=weapon.damage._replace(bonus=weapon.damage.bonus + sheet.strength))
