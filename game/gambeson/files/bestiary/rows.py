"""One row of a table as a monster."""

import re
from collections.abc import Callable
from typing import TypeVar

from gambeson.errors import BadInput
from gambeson.files.bestiary import cells
from gambeson.files.bestiary.attacks import PrintedAttack, arm, read_attacks
from gambeson.files.bestiary.columns import ABILITIES, DESCENDING, HIGHEST_SCORE, STAT, Column
from gambeson.files.bestiary.monster import KIND_WORD, Monster, modifier_of
from gambeson.files.forms import slug, squeezed, whole_number
from gambeson.files.sheet_form import damage_kind
from gambeson.rules.condition import trait_kinds
from gambeson.rules.sheet import STAT_LIMITS

Value = TypeVar("Value")

LONGEST_CELL = 1000
LONGEST_LABEL = 60
BREATH_CELLS = 6  # where a table gives no length
_YES, _NO = ("yes", "y", "true", "x", "1", "✓"), ("no", "n", "false", "0")


class MonsterRow:
    def __init__(self, columns: dict[str, Column], typed: list[str], plain: list[str]) -> None:
        self.columns = columns
        there = {key: column.index for key, column in columns.items() if column.index < len(plain)}
        self.cells = {key: plain[index] for key, index in there.items() if plain[index]}
        self.name, self.about = (typed[there[key]] if key in there else "" for key in ("name", "about"))

    def read(self, key: str, reader: Callable[[str], Value]) -> Value | None:
        """None for an empty cell. A complaint names the column."""
        if key not in self.cells:
            return None
        try:
            if len(self.cells[key]) > LONGEST_CELL:
                raise BadInput(f"the cell is longer than the limit of {LONGEST_CELL:,} characters")
            return reader(self.cells[key])
        except BadInput as error:
            raise error.within(f"column {self.columns[key].header!r}") from None

    def form(self, key: str) -> str:
        return self.columns[key].form if key in self.columns else ""


def row_monster(row: MonsterRow) -> Monster:
    if not row.name:
        raise BadInput("it has no name")
    if len(row.cells) == 1:
        raise BadInput("it has a name and nothing else")
    monster = Monster(row.name)
    monster.family = row.cells.get("type", "")
    if "about" in row.cells:
        monster.facts["about"] = row.about[:LONGEST_CELL]
    row.read("figure", lambda cell: monster.facts.update(figure=cell))
    row.read("size", lambda cell: monster.set_size(cell.split()[0]))
    _health(monster, row)
    _armor(monster, row)
    _abilities(monster, row)
    _movement(monster, row)
    _attacks(monster, row)
    _specials(monster, row)
    for key in row.cells:
        if key.startswith(STAT):
            try:
                figure = re.sub(r",(?=\d{3}\b)", "", row.cells[key]).replace(",", ".")
                leading = cells.leading_number(figure)
                value = whole_number(figure if leading is None else leading, *STAT_LIMITS)
                monster.stats[key.removeprefix(STAT)] = value
            except BadInput:  # no rule of the game's needs it, so the monster can do without
                monster.left_out.append(f"{row.columns[key].header}: {row.cells[key]}"[:LONGEST_LABEL])
    return monster


def _health(monster: Monster, row: MonsterRow) -> None:
    dice = row.read("hd", cells.hit_dice)
    monster.rank = dice[0] if dice else None
    if (level := row.read("level", cells.rating)) is not None:
        monster.set_level(level)
    if (rating := row.read("cr", cells.rating)) is not None:
        monster.set_challenge(rating)
    if (points := row.read("hp", cells.hit_points)) is not None or dice:
        monster.facts["hp"] = dice[1] if dice and points is None else points
    elif "hp" in row.columns:
        monster.left_out.append("Hit points: none given")


def _armor(monster: Monster, row: MonsterRow) -> None:
    if (armor_class := row.read("ac", cells.number)) is not None:
        both = cells.bracketed(row.cells["ac"]) if "[" in row.cells["ac"] else None
        if both is None and row.form("ac") in DESCENDING:
            armor_class = DESCENDING[row.form("ac")] - armor_class
        monster.facts["ac"] = armor_class if both is None else both
        monster.wear(row.cells["ac"])
    elif "ac" in row.columns:
        monster.left_out.append("Armor class: none given")
    if (worn := row.cells.get("armor")) and not monster.wear(worn) and "ac" not in monster.facts:
        monster.left_out.append(f"Armor: {worn}"[:LONGEST_LABEL])
    if row.read("shield", _yes):
        monster.facts["shield"] = True


def _yes(cell: str) -> bool:
    if cell.casefold() not in (*_YES, *_NO):
        raise BadInput(f"{cell!r} is neither yes nor no")
    return cell.casefold() in _YES


def _abilities(monster: Monster, row: MonsterRow) -> None:
    for key in ABILITIES:
        if (value := row.read(key, cells.number)) is None:
            continue
        if (stated := cells.bracketed(row.cells[key])) is not None:
            value = value if row.cells[key][0] in "+-" else stated
        elif row.form(key) == "score" and row.cells[key][0] not in "+-":
            if value > HIGHEST_SCORE and not row.columns[key].told:
                column = row.columns[key]
                raise BadInput(
                    f"column {column.header!r}: {value} is above the highest score, {HIGHEST_SCORE};"
                    f" {column.flag(f'{STAT}own_{key}')} keeps the column as printed"
                )
            value = modifier_of(value)
        (monster.stats if key in ("int", "cha") else monster.facts)[key] = value


def _movement(monster: Monster, row: MonsterRow) -> None:
    speeds = row.read("speed", lambda cell: cells.speeds(cell, row.form("speed"))) or {}
    flight = row.cells.get("fly", "no").casefold()
    if flight in _YES:
        monster.traits.append("flies")
    elif flight not in _NO:
        speeds["fly"] = row.read("fly", lambda cell: cells.in_cells(cell, row.form("fly"))[0]) or 0
    if speeds:
        monster.set_speeds(speeds)


def _attacks(monster: Monster, row: MonsterRow) -> None:
    def from_thac0(cell: str) -> list[int]:
        stated = cells.bracketed(cell)
        return [DESCENDING.get(row.form("ac"), 19) - cells.number(cell) if stated is None else stated]

    bonuses = row.read("to_hit", lambda cell: [cells.number(part) for part in cells.listed(cell, ";/")])
    reach = row.read("reach", lambda cell: cells.in_cells(cell, row.form("reach")))
    melee = row.cells.get("range", "").casefold() in ("melee", "touch", "0")
    ranges = None if melee else row.read("range", lambda cell: cells.in_cells(cell, row.form("range"))[:3])
    named, count = _named_attacks(row)
    arm(
        monster,
        named,
        row.read("damage", lambda cell: read_attacks(re.sub(r"^(\d+),0+$", r"\1", cell), damage_only=True))
        or [],
        bonuses or row.read("thac0", from_thac0) or [],
        count,
        row.read("kind", damage_kind) or "",
        reach[0] if reach else 1,
        ranges if ranges and ranges[-1] > 1 else (),
    )


def _named_attacks(row: MonsterRow) -> tuple[list[PrintedAttack], int | None]:
    """And how many it makes. A column may hold "3" in one row and "2 claws/1 bite" in the next."""
    if row.cells.get("weapon", "").isdecimal() and "attacks" not in row.cells:
        return [], row.read("weapon", cells.number)
    named = row.read("weapon", read_attacks) or []
    if not cells.wordy(row.cells.get("attacks", "")):
        return named, row.read("attacks", cells.number)
    routine = row.read("attacks", read_attacks) or []
    if not re.match(r"\d", row.cells["attacks"]) and len(routine) == 1:
        return named, row.read("attacks", cells.number)  # "two" or "varies" names no attack
    return (named, sum(each.times for each in routine if not each.alternative)) if named else (routine, None)


def _specials(monster: Monster, row: MonsterRow) -> None:
    for key in ("resists", "immune", "vulnerable"):
        for words in row.read(key, lambda cell: cells.listed(cell, ";")) or ():
            monster.add_defense(key, words.casefold())
    if row.cells.get("regeneration", "no").casefold() not in _NO:
        monster.regenerate(cells.leading_number(row.cells["regeneration"]))
    row.read("breath", lambda cell: _breath(monster, cell))
    for special in row.read("traits", cells.listed) or ():
        word = squeezed(special)
        if word.startswith("regen"):
            points = re.search(r"\b\d{1,4}\b", special)
            monster.regenerate(int(points[0]) if points else None)
        elif word in ("fly", "flying", "flight"):
            monster.traits.append("flies")
        elif "breath" in word and cells.DICE.search(special):
            _breath(monster, special)
        elif slug(special) in trait_kinds():
            monster.traits.append(slug(special))
        else:
            monster.left_out.append(special[:LONGEST_LABEL])


def _breath(monster: Monster, cell: str) -> None:
    if cell.casefold() in _NO:
        return
    if not cells.DICE.search(cell):
        monster.left_out.append("Breath")
        return
    length = re.search(r"\d+[ -]?(?:'|f(?:ee|oo)?t|m\b|cells|squares)", cell)
    reach = cells.in_cells(length[0].replace("-", " "), "")[0] if length else BREATH_CELLS
    power = {"kind": "breath", "damage": str(cells.damage(cell)), "range": reach}
    if kind := KIND_WORD.search(cell):
        power["damage_kind"] = str(damage_kind(kind[0]))
    monster.facts.setdefault("powers", []).append(power)
    monster.left_out += [f"Breath: {word}" for word in ("cone", "recharge") if word in cell.casefold()]
