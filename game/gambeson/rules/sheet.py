"""The fighter sheet: one description of a fighter that every rule reads."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from gambeson.dice.notation import Handful
from gambeson.rules.stats import NO_STATS, Stats
from gambeson.rules.weapons import UNARMED, Kind, Weapon

# The least and the most of each, in a typed sheet and a saved battle alike.
LEVEL_LIMITS = 1, 20
MODIFIER_LIMITS = -5, 10
MAGIC_LIMITS = -30, 30  # enough for all that a printed ac can leave over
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
    stated_armor: str = field(default="", compare=False)  # armor that was typed, and that `ac` overruled

    _hash = 0

    def __post_init__(self) -> None:
        """What a printed `ac` has beyond dex and shield is armor. To change gear, see `printed.altered`."""
        if self.ac is None:
            return
        points = self.ac - 10 - self.dex - 2 * self.shield
        if points != self.armor_points:
            armor = list(Armor)[max(0, min(points // 2, Armor.PLATE.rank))]
            object.__setattr__(self, "armor", armor)
            object.__setattr__(self, "armor_magic", points - 2 * armor.rank)

    @property
    def armor_points(self) -> int:
        """What its armor adds to `ac`."""
        return 2 * self.armor.rank + self.armor_magic

    @property
    def printed_weapons(self) -> list[Weapon]:
        return [each for each in (self.weapon, *self.weapons) if each.printed]

    @property
    def printed(self) -> bool:
        return self.ac is not None or self.hp is not None or bool(self.printed_weapons)

    def knack(self, weapon: Weapon) -> int:
        """The modifier that goes with a weapon."""
        return self.dex if weapon.missile else self.strength

    @property
    def bare_damage(self) -> Handful:
        """The damage of the weapon in hand, less the str that a printed one has in it."""
        damage = self.weapon.damage
        if not self.weapon.printed or self.weapon.missile:
            return damage
        return damage._replace(bonus=damage.bonus - self.strength)

    @cached_property
    def all_stats(self) -> dict[str, int]:
        """Its own, then its armor's, then those of the weapon in hand. A later one wins."""
        return dict((*self.stats, *self.armor_stats, *self.weapon.stats))

    def stat_holder(self, name: str) -> str:
        if name in dict(self.weapon.stats):
            return "weapon"
        return "armor" if name in dict(self.armor_stats) else "fighter"

    def __hash__(self) -> int:
        # Sheets key every cache of odds, so hash them once.
        if not self._hash:
            vars(self)["_hash"] = hash(_compared(self))
        return self._hash

    def __getstate__(self) -> dict[str, object]:
        # Another process hashes text differently, so the cached hash stays behind.
        return {each.name: getattr(self, each.name) for each in fields(self)}


_compared = attrgetter(*(each.name for each in fields(Sheet) if each.compare))
