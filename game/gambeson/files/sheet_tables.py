"""A `Sheet` as plain data, under the keys that a sheet's file uses."""

from typing import Any

from gambeson.files.sheet_form import VERSION
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import WEAPONS, Weapon

_ONLY_IF_SET = ("armor_magic", "traits", "figure", "about", "powers", "rules")


def full_table(sheet: Sheet) -> dict[str, Any]:
    """Every key, with the weapon spelt out."""
    rules: dict[str, dict[str, str]] = {}
    for override in sheet.overrides:
        rules.setdefault(override.rule, {})[override.number] = override.formula
    powers = [each._asdict() | {"kind": str(each.kind), "damage": str(each.damage)} for each in sheet.powers]
    return {
        "name": sheet.name,
        "class": str(sheet.calling),
        "level": sheet.level,
        "size": str(sheet.size),
        "str": sheet.strength,
        "dex": sheet.dex,
        "con": sheet.con,
        "wis": sheet.wis,
        "armor": str(sheet.armor),
        "shield": sheet.shield,
        "weapon": _spelt_out(sheet.weapon),
        "agility": str(sheet.agility),
        "attacks": sheet.attacks,
        "speed": sheet.speed,
        "age": sheet.age,
        "armor_magic": sheet.armor_magic,
        "traits": list(map(str, sheet.traits)),
        **({} if sheet.moves is None else {"moves": list(sheet.moves)}),
        "figure": sheet.figure,
        "about": sheet.about,
        "powers": powers,
        "rules": rules,
    }


def sheet_table(sheet: Sheet) -> dict[str, Any]:
    """As a file holds it: with a version, without empty extras, and with a listed weapon by its name."""
    table = {key: value for key, value in full_table(sheet).items() if value or key not in _ONLY_IF_SET}
    weapon = {key: value for key, value in table["weapon"].items() if value}
    listed = WEAPONS.get(sheet.weapon.name) == sheet.weapon
    return {"version": VERSION} | table | {"weapon": sheet.weapon.name if listed else weapon}


def _spelt_out(weapon: Weapon) -> dict[str, Any]:
    bands = list(weapon.range) if weapon.range else None
    return weapon._asdict() | {"damage": str(weapon.damage), "kind": str(weapon.kind), "range": bands}
