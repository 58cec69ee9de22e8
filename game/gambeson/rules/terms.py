"""The rulebook's terms: the numbers that follow from a sheet, whatever the rule."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from gambeson.rules.formula import formula
from gambeson.rules.sheet import Armor, Sheet


class Given(NamedTuple):
    meaning: str
    read: Callable[[Sheet], int]


class Derived(NamedTuple):
    meaning: str
    formula: str


GIVEN = {
    "T": Given("armor tier: none 0, leather 1, scale 2, chain 3, plate 4", lambda sheet: sheet.armor.rank),
    "M": Given("the armor's magic bonus", lambda sheet: sheet.armor_magic),
    "S": Given("1 with a shield, and 0 without or from the rear", lambda sheet: int(sheet.shield)),
    "level": Given("the fighter's level", lambda sheet: sheet.level),
    "str": Given("strength modifier", lambda sheet: sheet.strength),
    "dex": Given("dexterity modifier", lambda sheet: sheet.dex),
    "con": Given("constitution modifier", lambda sheet: sheet.con),
    "wis": Given("wisdom modifier", lambda sheet: sheet.wis),
    "armed": Given(
        "1 with any weapon, natural ones too", lambda sheet: int(sheet.weapon.melee or sheet.weapon.missile)
    ),
    "melee": Given("1 with a melee weapon in hand", lambda sheet: int(sheet.weapon.melee)),
    "missile": Given("1 with a missile weapon in hand", lambda sheet: int(sheet.weapon.missile)),
    "heft": Given(
        "half the highest total of the weapon's dice", lambda sheet: max(0, sheet.bare_damage.highest // 2)
    ),
    "by_class": Given("the entry for the fighter's class", lambda sheet: sheet.calling.rank),
    "by_size": Given("the entry for the fighter's size", lambda sheet: sheet.size.rank),
    "by_armor": Given("the entry for the fighter's armor", lambda sheet: sheet.armor.rank),
    "by_agility": Given("the entry for the fighter's agility", lambda sheet: sheet.agility.rank),
}

DERIVED = {
    "skill": Derived("training at arms", "by_class(rogue=ceil(level/2), sage=level/3, other=level)"),
    "guard": Derived("training at staying alive", "by_class(monster=0, other=ceil(skill/2))"),
    "attack": Derived("added to attack rolls", "skill + (dex if missile else str)"),
    "defense": Derived("fending off, without armor", "10 + guard + dex + 2*S"),
    "plating": Derived("armor, without fending off", "10 + 2*T + M"),
    "ac": Derived("armor and fending off in one number", "plating + dex + 2*S"),
    "armor12": Derived("armor as a target for a d12", "min(12, 2 + 2*T + M)"),
    "soak": Derived(
        "damage that armor takes away", "by_armor(none=0, leather=1, scale=2, chain=2, plate=3) + M"
    ),
    "body": Derived(
        "flesh and bone",
        "max(1, by_size(tiny=2, small=4, medium=6, large=12, huge=24) + str"
        " + by_class(monster=2*level, other=0))",
    ),
    "fight": Derived("breath, nerve and luck", "max(1, level * by_class(fighter=3, rogue=2, other=1) + con)"),
    "hp": Derived("hit points", "body + fight"),
}

# Names that a stat may not have.
RESERVED = frozenset(
    (*GIVEN, *DERIVED, "d6", "min", "max", "abs", "ceil", "floor", "stat", "sheet", "source")
)


def unprinted(sheet: Sheet) -> Sheet:
    """The same fighter and gear, with every number left to the terms."""
    return replace(sheet, ac=None, hp=None, weapon=sheet.weapon._replace(to_hit=None), weapons=(), routine=())


def printed_skill(sheet: Sheet) -> int | None:
    skills = [each.to_hit - sheet.knack(each) for each in sheet.printed_weapons if each.to_hit is not None]
    return max(0, *skills) if skills else None


def printed_terms(sheet: Sheet) -> dict[str, int]:
    """The terms that printed numbers settle. All the others follow from these as they always do."""
    if not sheet.printed:
        return {}
    found = {"ac": sheet.ac, "hp": sheet.hp, "attack": sheet.weapon.to_hit, "skill": printed_skill(sheet)}
    usual = terms_of(unprinted(sheet))
    if sheet.hp is not None:
        body = max(1, round(sheet.hp * usual["body"] / usual["hp"]))
        found |= {"body": body, "fight": sheet.hp - body}
    if sheet.ac is not None and (sheet.armor, sheet.armor_magic) == (Armor.SCALE, 1):
        found["soak"] = usual["soak"] - 1  # or it would soak more than chain, whose ac is higher
    return {name: value for name, value in found.items() if value is not None}


def scaled(points: int, sheet: Sheet) -> int:
    """Health on a rule's own scale, as much larger as the printed hp is than the usual."""
    if sheet.hp is None:
        return points
    return max(1, round(points * sheet.hp / terms_of(unprinted(sheet))["hp"]))


class Terms(dict[str, int]):
    """One sheet's terms, each worked out when first read."""

    def __init__(self, sheet: Sheet, rear: bool) -> None:
        super().__init__(printed_terms(sheet))
        if rear:
            self["S"] = 0
            self.pop("ac", None)  # worked out anew, without the shield
        self._sheet = sheet

    def __missing__(self, name: str) -> int:
        value = GIVEN[name].read(self._sheet) if name in GIVEN else formula(DERIVED[name].formula).value(self)
        self[name] = value
        return value


@lru_cache(maxsize=1024)
def terms_of(sheet: Sheet, rear: bool = False) -> Terms:
    return Terms(sheet, rear)
