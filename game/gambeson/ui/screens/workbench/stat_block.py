"""A sheet's stat block as lines of text, and the sheet that typing in one of them makes.

Whatever is typed goes through the form that reads a sheet's file, so what the bench takes can be saved.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from gambeson.errors import BadInput
from gambeson.files.sheet_form import MOST_WEAPONS, SheetForm
from gambeson.files.sheet_tables import full_table
from gambeson.rules.sheet import Sheet
from gambeson.rules.stats import Stats
from gambeson.rules.weapons import Kind, Weapon

Table = dict[str, Any]
_STAT = re.compile(r"(.+?)(?:\s*[=:]\s*|\s+)([-+−]?\d+)")
_KINDS = f"Kinds of damage, with commas between them: {', '.join(Kind)}."
_STATS = "Names and whole numbers, with commas between them. Formulas and house rules read them by name."


class Blank(NamedTuple):
    """One thing that can be typed."""

    label: str
    text: str
    fill: Callable[[str], Sheet]  # raises BadInput
    empty: str = "none"  # what it says when nothing is typed
    hint: str = ""


def fighter_blanks(sheet: Sheet) -> dict[str, Blank]:
    """By the keys of a sheet's file."""

    def blank(key: str, label: str, text: str, read: Callable[[str], Any], *words: str) -> tuple[str, Blank]:
        return key, Blank(label, text, lambda typed: _sheet(_table(sheet) | {key: read(typed)}), *words)

    ac = "Ascending. Leave it empty to have it worked out from armor, shield and dex."
    hp = "Leave it empty to have it worked out from level and con."
    attacks = "How many with the weapon in hand, or its weapons’ names in order, such as: bite, claw, claw"
    routine = ", ".join(sheet.routine) or str(sheet.attacks)
    return dict(
        [
            blank("ac", "Printed AC", _text(sheet.ac), _number, "not printed", ac),
            blank("hp", "Printed hp", _text(sheet.hp), _number, "not printed", hp),
            blank("attacks", "Attacks", routine, _attacks, "1", attacks),
            blank("resists", "Resists", ", ".join(sheet.resists), _words, "nothing", _KINDS),
            blank("immune", "Immune to", ", ".join(sheet.immune), _words, "nothing", _KINDS),
            blank("vulnerable", "Vulnerable to", ", ".join(sheet.vulnerable), _words, "nothing", _KINDS),
            blank("stats", "Own stats", _stats_text(sheet.stats), _stats, "such as toughness 8", _STATS),
            blank("armor_stats", "Armor’s stats", _stats_text(sheet.armor_stats), _stats, "none", _STATS),
        ]
    )


def weapon_blanks(sheet: Sheet, index: int) -> dict[str, Blank]:
    weapon = weapons_of(sheet)[index]

    def blank(key: str, label: str, text: str, read: Callable[[str], Any], *words: str) -> tuple[str, Blank]:
        return key, Blank(label, text, lambda typed: with_weapon(sheet, index, {key: read(typed)}), *words)

    to_hit = "As printed: nothing is then added to its roll or its damage. Leave it empty to use the rule’s."
    bands = "For a missile, the cells at which close, medium and long range end, such as: 3, 6, 10"
    return dict(
        [
            blank("name", "Name", weapon.name, str.strip),
            blank("damage", "Damage", str(weapon.damage), str.strip, "", "Dice, such as 2d6+4"),
            blank("to_hit", "To hit", _text(weapon.to_hit, "+"), _number, "by rule", to_hit),
            blank(
                "kind",
                "Kind",
                "" if weapon.untyped else str(weapon.kind),
                str.strip,
                "",
                f"One of {', '.join(Kind)}",
            ),
            blank("reach", "Reach", str(weapon.reach), _number, "1", "In cells"),
            blank("range", "Range", ", ".join(map(str, weapon.range or ())), _numbers, "melee", bands),
            blank("stats", "Stats", _stats_text(weapon.stats), _stats, "none", _STATS),
        ]
    )


def weapons_of(sheet: Sheet) -> tuple[Weapon, ...]:
    """The one in hand is always among them."""
    listed = tuple(sheet.weapon if each.name == sheet.weapon.name else each for each in sheet.weapons)
    return listed if sheet.weapon in listed else (*listed, sheet.weapon)


def with_weapon(sheet: Sheet, index: int, facts: Table) -> Sheet:
    """The routine and the hand follow a weapon that is renamed."""
    table, was = _table(sheet), weapons_of(sheet)[index]
    changed = table["weapons"][index] = _given(table["weapons"][index] | facts)
    if was == sheet.weapon:
        table["weapon"] = changed
    if sheet.routine:
        table["attacks"] = [changed["name"] if each == was.name else each for each in sheet.routine]
    return _sheet(table)


def with_new_weapon(sheet: Sheet) -> Sheet:
    table, names = _table(sheet), {each.name.casefold() for each in weapons_of(sheet)}
    if len(names) >= MOST_WEAPONS:
        raise BadInput(f"a sheet lists at most {MOST_WEAPONS} weapons")
    name = next(name for number in count(len(names) + 1) if (name := f"weapon {number}") not in names)
    table["weapons"].append({"name": name, "damage": "1d6"})
    return _sheet(table)


def without_weapon(sheet: Sheet, index: int) -> Sheet:
    """Its blows leave the routine too."""
    table, gone = _table(sheet), weapons_of(sheet)[index]
    del table["weapons"][index]
    if gone == sheet.weapon:
        del table["weapon"]
    if sheet.routine:
        table["attacks"] = [each for each in sheet.routine if each != gone.name] or 1
    return _sheet(table)


def holding(sheet: Sheet, index: int) -> Sheet:
    table = _table(sheet)
    return _sheet(table | {"weapon": table["weapons"][index]})


def block_changes(old: Sheet, new: Sheet) -> Iterator[str]:
    """In words, for all but the weapon in hand's name and dice."""

    def between(was: dict[str, Blank], now: dict[str, Blank], whose: str = "") -> Iterator[str]:
        for before, after in zip(was.values(), now.values(), strict=True):
            if before.text != after.text:
                yield f"{whose}{after.label.lower()} {before.text or 'none'} → {after.text or 'none'}"

    yield from between(fighter_blanks(old), fighter_blanks(new))
    was, now = ({each.name: n for n, each in enumerate(weapons_of(sheet))} for sheet in (old, new))
    for name in (each for each in now if each in was):
        blanks = weapon_blanks(old, was[name]), weapon_blanks(new, now[name])
        if name == old.weapon.name == new.weapon.name:
            for each in blanks:
                del each["damage"]
        yield from between(*blanks, f"{name} ")
    if old.weapons or new.weapons:
        yield from (f"gains {name}" for name in now if name not in was)
        yield from (f"loses {name}" for name in was if name not in now)


def _table(sheet: Sheet) -> Table:
    table = full_table(replace(sheet, weapons=weapons_of(sheet)))
    table["figure"] = sheet.figure or None
    return table | {"weapon": _given(table["weapon"]), "weapons": list(map(_given, table["weapons"]))}


def _sheet(table: Table) -> Sheet:
    return SheetForm.read(_given(table)).sheet()


def _given(table: Table) -> Table:
    return {key: value for key, value in table.items() if value is not None}


def _text(number: int | None, sign: str = "") -> str:
    return "" if number is None else format(number, sign)


def _stats_text(stats: Stats) -> str:
    return ", ".join(f"{name} {value}" for name, value in stats)


def _words(typed: str) -> list[str]:
    return [word.strip() for word in re.split("[,;]", typed) if word.strip()]


def _number(typed: str) -> int | str | None:
    """What is no number is left for the form to refuse."""
    try:
        return int(typed.replace("−", "-"))
    except ValueError:
        return typed.strip() or None


def _numbers(typed: str) -> list[int | str | None] | None:
    return list(map(_number, re.findall(r"[^\s,/]+", typed))) or None


def _attacks(typed: str) -> int | list[str] | None:
    number = _number(typed)
    return _words(typed) if isinstance(number, str) else number


def _stats(typed: str) -> Table:
    stats: Table = {}
    for part in _words(typed):
        found = _STAT.fullmatch(part)
        if not found or re.search(r"\s[-+]?\d+\s", found[1]):
            raise BadInput(f"{part!r} must be one name and a whole number, as in: toughness 8, spirit 6")
        if found[1] in stats:
            raise BadInput(f"{found[1]} is given twice")
        stats[found[1]] = _number(found[2])
    return stats
