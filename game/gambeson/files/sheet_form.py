"""What a fighter sheet may say, and the `Sheet` that it makes."""

import keyword
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, ClassVar

from pydantic import Field, InstanceOf

from gambeson.dice.notation import Handful, parse_dice
from gambeson.errors import BadInput
from gambeson.files.forms import (
    Flag,
    Form,
    Line,
    Name,
    between,
    one_of,
    pick,
    read_with,
    slug,
    squeezed,
    version_up_to,
    whole_number,
)
from gambeson.files.overrides import read_overrides, try_overrides
from gambeson.rules.condition import trait_kinds
from gambeson.rules.sheet import (
    AC_LIMITS,
    ATTACK_LIMITS,
    HP_LIMITS,
    LEVEL_LIMITS,
    MAGIC_LIMITS,
    MODIFIER_LIMITS,
    REACH_LIMITS,
    SPEED_LIMITS,
    STAT_LIMITS,
    TO_HIT_LIMITS,
    USE_LIMITS,
    Agility,
    Armor,
    Calling,
    Power,
    Sheet,
    Size,
)
from gambeson.rules.stats import NO_STATS, Stats
from gambeson.rules.terms import RESERVED, printed_skill
from gambeson.rules.weapons import UNARMED, WEAPONS, Kind, Weapon

VERSION = 1
FIGURES: tuple[str, ...] = ("human", "skeleton", "goblin", "ogre", "golem", "sprite", "crocodile", "dragon")
FIGURES += ("wolf", "bear", "horse", "spider", "snake", "ooze", "bird", "ghost", "fish", "tree")
FARTHEST = 100
LEVELS_A_SKILL = {Calling.ROGUE: 2, Calling.SAGE: 3}
MOST_POWERS = 20
MOST_WEAPONS = 20
MOST_STATS = 100
MOST_LEFT_OUT = 100
MOST_RULE_TABLES = 100


def _bands(ends: object) -> tuple[int, ...]:
    if not isinstance(ends, list) or len(ends) != 3:
        raise BadInput(f"must be [close, medium, long] in cells, such as [3, 6, 10], not {ends!r}")
    cells = tuple(whole_number(end, 1, FARTHEST) for end in ends)
    if list(cells) != sorted(cells):
        raise BadInput(f"close, medium and long must not get shorter, as {ends!r} does")
    return cells


def _formula(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, int | str):
        raise BadInput(f"must be a whole number or a formula in quotes, not {value!r}")
    return str(value).strip()


def damage_kind(word: object) -> Kind:
    return Kind.BLUNT if squeezed(word) == "bludgeoning" else Kind(pick("kind", word, Kind))


def stat_name(typed: str) -> str:
    """As a formula reads it, so that "Armor Piercing" is `armor_piercing`."""
    name = slug(typed).replace("-", "_")
    if not name.isidentifier() or keyword.iskeyword(name):
        raise BadInput(f"a formula could not read a stat called {typed!r}; start with a letter, or rename it")
    if name in ("ac", "hp", "level", "str", "dex", "con", "wis"):
        raise BadInput(f"{name} is a key of the sheet; put it above the first [table], or rename the stat")
    if name in RESERVED:
        raise BadInput(f"{name} already means something in formulas; call the stat own_{name}, for example")
    return name


def _stats(table: object) -> Stats:
    if not isinstance(table, dict):
        raise BadInput(f"must be a table of whole numbers, such as {{ toughness = 8 }}, not {table!r}")
    if len(table) > MOST_STATS:
        raise BadInput(f"has more than the limit of {MOST_STATS}")
    values: dict[str, int] = {}
    for typed, value in table.items():
        if (name := stat_name(typed)) in values:
            raise BadInput(f"{name} is given twice, the second time as {typed!r}")
        values[name] = whole_number(value, *STAT_LIMITS, place=name)
    return Stats.of(values)


def _attacks(given: object) -> int | tuple[str, ...]:
    if not isinstance(given, list):
        return whole_number(given, *ATTACK_LIMITS, ", or a list of its weapons' names")
    if not ATTACK_LIMITS[0] <= len(given) <= ATTACK_LIMITS[1]:
        raise BadInput(f"must list from {ATTACK_LIMITS[0]} to {ATTACK_LIMITS[1]} attacks, not {len(given)}")
    return tuple(map(str, given))


DamageKind = Annotated[Kind, read_with(damage_kind)]
OwnStats = Annotated[InstanceOf[Stats], read_with(_stats)]
Dice = Annotated[Handful, read_with(lambda text: parse_dice(str(text)))]
Modifier = Annotated[int, between(*MODIFIER_LIMITS, " (a modifier, not a score)")]


class WeaponForm(Form):
    name: Name = "weapon"
    damage: Dice
    kind: DamageKind | None = None
    reach: Annotated[int, between(*REACH_LIMITS)] = 1
    range: Annotated[tuple[int, int, int] | None, read_with(_bands)] = None
    natural: Flag = False
    dodgeable: Flag = False
    to_hit: Annotated[int | None, between(*TO_HIT_LIMITS)] = None
    stats: OwnStats = NO_STATS


def _weapon(given: object) -> Weapon:
    if isinstance(given, dict):
        form = WeaponForm.read(given)
        return Weapon(**dict(form))._replace(kind=form.kind or Kind.BLUNT, untyped=form.kind is None)
    return WEAPONS[pick("weapon", given, WEAPONS)]


AnyWeapon = Annotated[InstanceOf[Weapon], read_with(_weapon)]


def _power_kind(word: object) -> str:
    from gambeson.battle.power import power_kinds  # the odds of a plain sheet do without the engine

    return pick("kind", word, power_kinds())


def _move(word: object) -> str:
    from gambeson.battle.action import move_kinds  # likewise

    return pick("move", word, move_kinds())


class PowerForm(Form):
    kind: Annotated[str, read_with(_power_kind)]
    damage: Dice
    range: Annotated[int, between(0, FARTHEST)] = 1
    radius: Annotated[int, between(0, FARTHEST)] = 0
    uses: Annotated[int, between(*USE_LIMITS)] = 1
    damage_kind: DamageKind | None = None


class SheetForm(Form):
    synonyms: ClassVar[Mapping[str, str]] = {
        "armour": "armor",
        "armourmagic": "armor_magic",
        "armourstats": "armor_stats",
        "armorclass": "ac",
        "armourclass": "ac",
        "hitpoints": "hp",
        "strength": "str",
        "dexterity": "dex",
        "constitution": "con",
        "wisdom": "wis",
    }

    version: Annotated[int, version_up_to(VERSION, "sheet")] = VERSION
    name: Name
    calling: Annotated[Calling, one_of("class", Calling), Field(alias="class")] = Calling.FIGHTER
    level: Annotated[int, between(*LEVEL_LIMITS)] = 1
    size: Annotated[Size, one_of("size", Size)] = Size.MEDIUM
    strength: Annotated[Modifier, Field(alias="str")] = 0
    dex: Modifier = 0
    con: Modifier = 0
    wis: Modifier = 0
    armor: Annotated[Armor, one_of("armor", Armor)] = Armor.NONE
    armor_magic: Annotated[int, between(*MAGIC_LIMITS)] = 0
    shield: Flag = False
    ac: Annotated[int | None, between(*AC_LIMITS, " (ascending)")] = None
    hp: Annotated[int | None, between(*HP_LIMITS)] = None
    weapon: AnyWeapon | None = None
    weapons: Annotated[tuple[AnyWeapon, ...], Field(max_length=MOST_WEAPONS)] = ()
    agility: Annotated[Agility, one_of("agility", Agility)] = Agility.NORMAL
    attacks: Annotated[int | tuple[str, ...], read_with(_attacks)] = 1
    speed: Annotated[int, between(*SPEED_LIMITS)] = 5
    age: Annotated[int, between(0, 1_000_000)] = 30
    traits: tuple[Annotated[str, one_of("trait", trait_kinds())], ...] = ()
    moves: tuple[Annotated[str, read_with(_move)], ...] | None = None
    powers: Annotated[tuple[PowerForm, ...], Field(max_length=MOST_POWERS)] = ()
    rules: dict[str, dict[str, Annotated[str, read_with(_formula)]]] = Field(
        default_factory=dict, max_length=MOST_RULE_TABLES
    )
    figure: Annotated[str, one_of("figure", FIGURES)] = ""
    about: Line = ""
    stats: OwnStats = NO_STATS
    armor_stats: OwnStats = NO_STATS
    resists: tuple[DamageKind, ...] = ()
    immune: tuple[DamageKind, ...] = ()
    vulnerable: tuple[DamageKind, ...] = ()
    left_out: Annotated[tuple[Name, ...], Field(max_length=MOST_LEFT_OUT)] = ()

    def sheet(self) -> Sheet:
        facts = dict(self)
        del facts["version"], facts["rules"]
        for key in ("traits", "resists", "immune", "vulnerable", "left_out"):
            facts[key] = tuple(dict.fromkeys(facts[key]))
        facts |= self._arms()
        facts["moves"] = self.moves and tuple(dict.fromkeys(self.moves))
        facts["powers"] = tuple(Power(**dict(power)) for power in self.powers)
        facts["overrides"] = read_overrides(self.rules)
        sheet = Sheet(**facts)
        if "level" not in self.model_fields_set and (skill := printed_skill(sheet)):
            sheet = replace(sheet, level=min(skill * LEVELS_A_SKILL.get(sheet.calling, 1), max(LEVEL_LIMITS)))
        if self.armor not in (Armor.NONE, sheet.armor):
            sheet = replace(sheet, stated_armor=str(self.armor))
        elif self.armor_magic not in (0, sheet.armor_magic):
            sheet = replace(sheet, stated_armor=f"{self.armor} {self.armor_magic:+}")
        try_overrides(sheet)
        return sheet

    def _arms(self) -> dict[str, object]:
        """In hand is its `weapon`, or else that of its first attack, or else the first that it lists."""
        held = self.weapon
        listed = self.weapons or (held or UNARMED,)
        if held and held != UNARMED and squeezed(held.name) not in (squeezed(each.name) for each in listed):
            listed = (held, *listed)
        by_name = {squeezed(weapon.name): weapon for weapon in listed}
        if len(by_name) < len(listed):
            raise BadInput("weapons: each needs a name of its own")
        routine: list[Weapon] = []
        if isinstance(self.attacks, tuple):
            try:
                names = [pick("weapon", name, (each.name for each in listed)) for name in self.attacks]
            except BadInput as error:
                raise error.within("attacks") from None
            routine = [by_name[squeezed(name)] for name in names]
        held = held or (routine or listed)[0]
        several = listed != (held,)
        return {
            "weapon": held,
            "weapons": listed if several else (),
            "attacks": len(routine) or self.attacks,
            "routine": tuple(weapon.name for weapon in routine) if several else (),
        }
