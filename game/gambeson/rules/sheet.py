"""The fighter sheet: one description of a fighter that every rule reads."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from gambeson.dice.notation import Handful
from gambeson.rules.stats import NO_STATS, Stats
from gambeson.rules.weapons import UNARMED, Kind, Weapon

# The least and the most of each, in a typed sheet and a saved battle alike.
LEVEL_LIMITS = 1, 20
MODIFIER_LIMITS = -5, 10
MAGIC_LIMITS = -10, 20
ATTACK_LIMITS = 1, 10
SPEED_LIMITS = 0, 30
REACH_LIMITS = 1, 6
AC_LIMITS = 0, 40
HP_LIMITS = 1, 2000
TO_HIT_LIMITS = -10, 30
STAT_LIMITS = -10_000, 10_000
USE_LIMITS = 1, 100


class Ranked(StrEnum):
    """Words whose order matters."""

    @cached_property
    def rank(self) -> int:
        return list(type(self)).index(self)


class Calling(Ranked):
    """A sheet's `class`."""

    FIGHTER = "fighter"
    ROGUE = "rogue"
    SAGE = "sage"
    MONSTER = "monster"


class Size(Ranked):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"


class Armor(Ranked):
    NONE = "none"
    LEATHER = "leather"
    SCALE = "scale"
    CHAIN = "chain"
    PLATE = "plate"


class Agility(Ranked):
    SLOW = "slow"
    NORMAL = "normal"
    AGILE = "agile"


class Power(NamedTuple):
    kind: str  # the id of its action
    damage: Handful  # what a heal restores
    range: int = 1
    radius: int = 0
    uses: int = 1
    damage_kind: Kind | None = None  # for resistances


class Override(NamedTuple):
    """One line of a sheet's `[rules.ID]` table."""

    rule: str
    number: str
    formula: str


@dataclass(frozen=True)
class Sheet:
    name: str
    calling: Calling = Calling.FIGHTER
    level: int = 1
    size: Size = Size.MEDIUM
    strength: int = 0
    dex: int = 0
    con: int = 0
    wis: int = 0
    armor: Armor = Armor.NONE
    armor_magic: int = 0
    shield: bool = False
    weapon: Weapon = UNARMED  # the one in hand
    agility: Agility = Agility.NORMAL
    attacks: int = 1
    speed: int = 5
    age: int = 30
    traits: tuple[str, ...] = ()  # the ids of conditions that it starts with
    moves: tuple[str, ...] | None = None  # the ids of its moves; None for those that its gear and body give
    powers: tuple[Power, ...] = ()
    overrides: tuple[Override, ...] = ()
    figure: str = ""  # the body of its miniature, such as "skeleton"; no rule reads it
    about: str = ""
    ac: int | None = None  # as printed
    hp: int | None = None  # as printed
    weapons: tuple[Weapon, ...] = ()  # all that it lists, if there are several
    routine: tuple[str, ...] = ()  # its attacks by their weapons' names; () for `attacks` blows with `weapon`
    stats: Stats = NO_STATS
    armor_stats: Stats = NO_STATS
    resists: tuple[Kind, ...] = ()
    immune: tuple[Kind, ...] = ()
    vulnerable: tuple[Kind, ...] = ()
    left_out: tuple[str, ...] = ()  # what the printed monster has and the game does not model

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Sheets key every cache of odds, so hash them once.
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    def __getstate__(self) -> dict[str, object]:
        # Another process hashes text differently, so the cached hash stays behind.
        return {field.name: getattr(self, field.name) for field in fields(self)}
