"""What each column of a table holds: by its header, by `--column`, and by the look of its cells."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import median

from gambeson.errors import BadInput
from gambeson.files.bestiary import cells
from gambeson.files.forms import pick, slug, squeezed
from gambeson.files.sheet_form import stat_name
from gambeson.rules.terms import GIVEN

ABILITIES = ("str", "dex", "con", "wis", "int", "cha")
DISTANCES = ("speed", "fly", "reach", "range")
HIGH_SCORE, HIGHEST_SCORE = 20, 30
IGNORE, STAT = "ignore", "stats."
DESCENDING = {"descending": 19, "descending_from_10": 20}  # what the two ways of counting add up to

_HEADERS = {
    "name": "monster, creature, monster name, creature name, npc, enemy, foe",
    "size": "",
    "type": "creature type, monster type",
    "ac": "armor class, armour class",
    "hp": "hit points, health, hit protection, max hp, avg hp, average hp",
    "hd": "hit dice",
    "cr": "challenge, challenge rating",
    "level": "lvl, lv",
    "to_hit": "attack, attack bonus, atk, atk bonus, hit, hit bonus, ab, attack mod, attack modifier",
    "thac0": "thaco",
    "damage": "dmg, dam, damage dice, damage roll, damage/attack",
    "kind": "damage type, dmg type, damage kind",
    "weapon": "weapons, attack name",
    "attacks": "att, #att, #at, #attacks, no of attacks, number of attacks, num attacks, multiattack",
    "speed": "move, movement, mv, spd, walk",
    "fly": "fly speed, flying, flies",
    "reach": "",
    "range": "",
    "armor": "armour, armor type, armour type, armor name, armour name",
    "shield": "",
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "wis": "wisdom",
    "int": "intelligence",
    "cha": "charisma",
    "resists": "resist, resistance, resistances, damage resistances",
    "immune": "immunity, immunities, damage immunities",
    "vulnerable": "vulnerability, vulnerabilities, damage vulnerabilities, weaknesses",
    "regeneration": "regen",
    "breath": "breath weapon",
    "traits": "special, specials, abilities, special abilities, features",
    "figure": "miniature",
    "about": "notes, note, description",
}
_FORMS = {
    "ac": ("ascending", *DESCENDING),
    **dict.fromkeys(ABILITIES, ("score", "modifier")),
    **dict.fromkeys(DISTANCES, tuple(cells.CELLS_IN)),
}
_FORM_WORDS = {"mod": "modifier", "bonus": "modifier", "ft": "feet", "m": "metres", "meters": "metres"}
_FORM_WORDS |= {"squares": "cells", "sq": "cells", "asc": "ascending", "desc": "descending"}
# Every key that `--column` takes, as a plain key and the form of its numbers.
KEYS = {key: (key, "") for key in (*_HEADERS, IGNORE)}
KEYS |= {f"{key}_{form}": (key, form) for key, forms in _FORMS.items() for form in forms}


def _bare(header: str) -> str:
    return squeezed(re.sub(r"[().:*\[\]]", "", header))


def _known_headers() -> dict[str, tuple[str, str]]:
    known = {"aac": ("ac", "ascending"), "dac": ("ac", "descending")}
    for key, others in _HEADERS.items():
        forms = {form: form for form in _FORMS.get(key, ())}
        forms |= {word: form for word, form in _FORM_WORDS.items() if form in forms}
        for header in filter(None, (key, *others.split(", "))):
            known[_bare(header)] = key, ""
            for word, form in forms.items():
                known[_bare(header + word)] = known[_bare(word + header)] = key, form
    return known


_KNOWN = _known_headers()


@dataclass
class Column:
    index: int
    header: str
    filled: list[str]  # its cells that are not empty
    key: str = ""  # or "stats.NAME"; empty if it is not read
    form: str = ""  # how its numbers count, such as "feet"
    told: bool = False  # by `--column`

    @property
    def numbers(self) -> list[int]:
        return [found for cell in self.filled if (found := cells.leading_number(cell)) is not None]

    @property
    def numeric(self) -> bool:
        """A slip in a few rows does not change what a column is."""
        whole = sum(bool(re.fullmatch(r"[+-]?\d+(,\d{3})*([.,]0{1,2})?", cell)) for cell in self.filled)
        return whole * 2 > len(self.filled)

    def flag(self, key: str) -> str:
        return f"--column {shlex.quote(f'{self.header}={key}')}"

    def unclear(self, question: str) -> BadInput:
        flags = " or ".join(self.flag(f"{self.key}_{form}") for form in _FORMS[self.key])
        return BadInput(f"column {self.header!r}: {question} Settle it with {flags}")


class Headers:
    """The meaning of headers, given the user's own `--column` flags."""

    def __init__(self, told: Mapping[str, str]) -> None:
        self.told: dict[str, tuple[str, str]] = {}
        for header, key in told.items():
            try:
                stat = key.startswith(STAT) and STAT + stat_name(key.removeprefix(STAT))
                self.told[_bare(header)] = (stat, "") if stat else KEYS[pick("key", key, KEYS)]
            except BadInput as error:
                raise error.within(f"--column {header}") from None
        self._typed = list(told)

    def meaning(self, header: str) -> tuple[str, str]:
        bare, unremarked = _bare(header), _bare(re.sub(r"\(.*", "", header))
        return self.told.get(bare) or _KNOWN.get(bare) or _KNOWN.get(unremarked, ("", ""))

    def likeness(self, row: list[str]) -> int:
        return len({self.meaning(cell)[0] for cell in row if len(cell) < 100} - {""})

    def unused(self, headers: list[str]) -> list[str]:
        return [header for header in self._typed if _bare(header) not in map(_bare, headers)]


def read_columns(
    headers: Headers, top: list[str], rows: list[list[str]], warnings: list[str]
) -> dict[str, Column]:
    """By key. Raises if a column that is needed is missing, or if one could be read in two ways."""
    found = []
    for index, header in enumerate(top):
        filled = [row[index] for row in rows if index < len(row) and row[index]]
        found.append(Column(index, header, filled, *headers.meaning(header), _bare(header) in headers.told))
    for column in found:
        if not column.told:
            _by_content(column, found, warnings)
    columns: dict[str, Column] = {}
    for column in sorted(found, key=lambda each: (not each.told, not each.filled)):
        if column.key in ("", IGNORE):
            continue
        first = columns.setdefault(column.key, column)
        if first.told and not column.told:
            warnings.append(f"column {column.header!r} is not read, since {first.header!r} gives {first.key}")
        elif column.filled and first.filled != column.filled:
            both = f"columns {first.header!r} and {column.header!r} both give {column.key}"
            cure = (
                "Rename one" if first.header == column.header else f"Drop one, as with {column.flag(IGNORE)}"
            )
            raise BadInput(f"{both}. {cure}")
    for key, stand_ins in (("name", ()), ("damage", ("weapon",))):
        if not columns.keys() & {key, *stand_ins}:
            spare = [each.header for each in found if each.header and each.key not in _HEADERS]
            cure = f"If it is one of {', '.join(spare)}, name it" if spare else "Add one, or name it"
            cure += f" with --column HEADER={key}"
            raise BadInput(f"there is no column for {key}. {cure}")
    _settle_armor_class(columns)
    _settle_abilities([columns[key] for key in ABILITIES if key in columns])
    for key in DISTANCES:
        if key in columns:
            _settle_distance(columns[key], columns.get("speed"))
    return columns


def _by_content(column: Column, all_columns: list[Column], warnings: list[str]) -> None:
    keys = {each.key for each in all_columns}
    if column.key in ("to_hit", "attacks") and sum(map(cells.wordy, column.filled)) * 2 > len(column.filled):
        column.key = "weapon"  # "Attack" may hold "bite +4 (1d6)"
    elif column.key == "weapon" and column.numeric and "damage" not in keys:
        raise BadInput(
            f"column {column.header!r} holds numbers such as {column.filled[0]}, and no column gives damage."
            f" If they are the damage, give {column.flag('damage')}"
        )
    elif column.key == "armor" and column.numeric:
        column.key = "ac" if "ac" not in keys and median(column.numbers or [0]) >= 10 else ""
        if not column.key:
            warnings.append(
                f"column {column.header!r} holds numbers, so it is a stat, which only a house rule reads."
                f" If it is an armor class, give {column.flag('ac')}"
            )
    if column.key or not column.filled:
        return
    if not (column.numeric and column.header):
        what = repr(column.header) if column.header else f"{column.index + 1}, which has no header,"
        warnings.append(f"column {what} is not read; --column HEADER=KEY can say what it holds")
        return
    for name in (column.header, f"own {slug(column.header)}"):
        try:
            column.key = STAT + stat_name(name)
        except BadInput:
            continue
        if name != column.header:
            warnings.append(f"column {column.header!r} is the stat {stat_name(name)}, as formulas need")
        elif term := GIVEN.get(name.upper()):
            stat = stat_name(name)
            warnings.append(
                f"column {column.header!r} is the stat {stat}, in lower case. In formulas, {name.upper()} is"
                f" still the game's own ({term.meaning}); {column.flag(STAT + 'NAME')} renames the stat"
            )
        return


def _settle_armor_class(columns: dict[str, Column]) -> None:
    if not (column := columns.get("ac")) or column.form:
        return
    bare = [cell for cell in column.filled if cells.bracketed(cell) is None or "(" in cell]
    values = [found for cell in bare if (found := cells.leading_number(cell)) is not None]
    if values and (
        median(values) < 10 or max(values) <= 10 < len(values) or ("thac0" in columns and max(values) <= 10)
    ):
        raise column.unclear(f"armor classes such as {min(values)} may be descending, where lower is better.")


def _settle_abilities(columns: list[Column]) -> None:
    """They are judged together, and one flag settles them all."""
    unsettled = [column for column in columns if not column.form and column.numbers]
    told = {column.form for column in columns if column.told and column.form}
    if not told:
        _refuse_percentiles(unsettled)
    # A beast's intelligence of 2 says nothing about the rest of the table.
    telling = [column for column in unsettled if column.key not in ("int", "cha")] or unsettled
    forms = told or {_ability_form(column) for column in telling} - {""}
    if unsettled and len(forms) != 1:
        column = telling[0]
        raise column.unclear(f"numbers such as {column.numbers[0]} may be scores or modifiers.")
    for column in unsettled:
        column.form = next(iter(forms))


def _refuse_percentiles(columns: list[Column]) -> None:
    """One number past the highest score is a slip, and costs only its row."""
    bare = [each for each in columns if all(cells.bracketed(cell) is None for cell in each.filled)]
    numbers = [number for each in bare for number in each.numbers]
    beyond = sum(number > HIGHEST_SCORE for number in numbers)
    if bare and (beyond > 1 or all(median(each.numbers) > HIGH_SCORE for each in bare)):
        first = max(bare, key=lambda each: max(each.numbers))
        kept = " ".join(each.flag(f"{STAT}own_{each.key}") for each in bare)
        raise BadInput(
            f"column {first.header!r}: numbers such as {max(numbers)} are high for scores, where 10 is"
            f" average, and may be percentages. Keep them as printed with {kept}, or read them as scores"
            f" with {first.flag(f'{first.key}_score')}"
        )


def _ability_form(column: Column) -> str:
    numbers = column.numbers
    if any(cells.bracketed(cell) is not None for cell in column.filled):
        return "score"
    if median(numbers) <= 5 or all(cell.startswith(("+", "-", "0")) for cell in column.filled):
        return "modifier"
    return "score" if max(numbers) > 10 else ""


def _settle_distance(column: Column, speed: Column | None) -> None:
    read = [cells.distances(cell) for cell in column.filled]
    bare = [figures[0] for figures, unit in read if figures and figures[0] and not unit]
    if column.form or not bare:
        return
    units = {unit for _, unit in read if unit}
    fives = sum(figure % 5 == 0 for figure in bare) * 2 > len(bare)
    metric = 9 in bare and all(figure % 1.5 == 0 for figure in bare)
    if fives and (median(bare) >= 15 or column.key == "reach" or units == {"feet"}):
        column.form = "feet"
    elif column.key != "speed" and speed and speed.form:
        column.form = speed.form
    elif median(bare) <= 12 and any(figure % 5 for figure in bare) and not metric and units <= {"cells"}:
        column.form = "cells"
    else:
        raise column.unclear(f"numbers such as {bare[0]:g} may be cells, feet or metres.")
