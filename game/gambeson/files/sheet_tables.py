"""A `Sheet` as plain data, under the keys that a sheet's file uses."""

from typing import Any

from gambeson.files.sheet_form import VERSION
from gambeson.rules.sheet import Power, Sheet
from gambeson.rules.weapons import WEAPONS, Weapon

_ONLY_IF_SET = (
    *("armor_magic", "traits", "figure", "about", "powers", "rules", "weapons", "stats", "armor_stats"),
    *("resists", "immune", "vulnerable", "left_out"),
)


def full_table(sheet: Sheet) -> dict[str, Any]:
    """Every key, with the weapon spelt out."""
    rules: dict[str, dict[str, str]] = {}
    for override in sheet.overrides:
        rules.setdefault(override.rule, {})[override.number] = override.formula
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
        "ac": sheet.ac,
        "hp": sheet.hp,
        "weapon": _spelt_out(sheet.weapon),
        "weapons": list(map(_spelt_out, sheet.weapons)),
        "agility": str(sheet.agility),
        "attacks": list(sheet.routine) or sheet.attacks,
        "speed": sheet.speed,
        "age": sheet.age,
        "armor_magic": sheet.armor_magic,
        "traits": list(map(str, sheet.traits)),
        **({} if sheet.moves is None else {"moves": list(sheet.moves)}),
        "figure": sheet.figure,
        "about": sheet.about,
        "resists": list(map(str, sheet.resists)),
        "immune": list(map(str, sheet.immune)),
        "vulnerable": list(map(str, sheet.vulnerable)),
        "left_out": list(sheet.left_out),
        "powers": list(map(_power, sheet.powers)),
        "stats": dict(sheet.stats),
        "armor_stats": dict(sheet.armor_stats),
        "rules": rules,
    }


def sheet_table(sheet: Sheet) -> dict[str, Any]:
    """As a file holds it: with a version, without empty extras, and with a listed weapon by its name."""
    arms = {"weapon": _as_typed(sheet.weapon), "weapons": list(map(_as_typed, sheet.weapons))}
    return {"version": VERSION} | {
        key: value
        for key, value in (full_table(sheet) | arms).items()
        if value is not None and (value or key not in _ONLY_IF_SET)
    }


def _as_typed(weapon: Weapon) -> str | dict[str, Any]:
    if WEAPONS.get(weapon.name) == weapon:
        return weapon.name
    printed = {"to_hit": weapon.to_hit} if weapon.printed else {}  # which may be 0
    facts = _spelt_out(weapon) | ({"kind": None} if weapon.untyped else {})
    return {key: value for key, value in facts.items() if value} | printed


def _spelt_out(weapon: Weapon) -> dict[str, Any]:
    return {key: value for key, value in weapon._asdict().items() if key != "untyped"} | {
        "damage": str(weapon.damage),
        "kind": str(weapon.kind),
        "range": list(weapon.range) if weapon.range else None,
        "stats": dict(weapon.stats),
    }


def _power(power: Power) -> dict[str, Any]:
    table = power._asdict() | {"kind": str(power.kind), "damage": str(power.damage)}
    kind = table.pop("damage_kind")
    return table | ({"damage_kind": str(kind)} if kind else {})
