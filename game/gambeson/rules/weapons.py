"""Weapons, and the table of those that a sheet can name."""

from enum import StrEnum
from typing import NamedTuple

from gambeson.dice.notation import Handful, d
from gambeson.rules.stats import NO_STATS, Stats


class Kind(StrEnum):
    BLUNT = "blunt"
    PIERCING = "piercing"
    SLASHING = "slashing"
    ACID = "acid"
    COLD = "cold"
    FIRE = "fire"
    FORCE = "force"
    LIGHTNING = "lightning"
    NECROTIC = "necrotic"
    POISON = "poison"
    PSYCHIC = "psychic"
    RADIANT = "radiant"
    THUNDER = "thunder"


class Band(StrEnum):
    """How far off a missile's target is."""

    CLOSE = "close"
    MEDIUM = "medium"
    LONG = "long"


BANDS = tuple(Band)  # nearest first, as a weapon's range lists them


class GearLoss(StrEnum):
    """How gear leaves a fighter's hands."""

    DISARMED = "disarmed"
    DROPPED = "dropped"
    THROWN = "thrown"
    BROKEN = "broken"


class Weapon(NamedTuple):
    name: str
    damage: Handful
    kind: Kind
    reach: int = 1
    range: tuple[int, int, int] | None = None  # where a missile's three bands end, in cells
    natural: bool = False  # cannot be dropped or taken
    dodgeable: bool = False
    to_hit: int | None = None  # as printed: then nothing is added to its roll or its damage
    stats: Stats = NO_STATS
    untyped: bool = False  # nobody stated its kind, so it is blunt only for want of another

    @property
    def printed(self) -> bool:
        return self.to_hit is not None

    @property
    def bare_hands(self) -> bool:
        return self.name == UNARMED.name and (self.printed or self == UNARMED)

    @property
    def missile(self) -> bool:
        return self.range is not None

    @property
    def melee(self) -> bool:
        """Whether it is a melee weapon. Bare hands count as no weapon."""
        return self.range is None and not self.bare_hands

    @property
    def droppable(self) -> bool:
        return not self.natural and not self.bare_hands

    def stepped(self, steps: int) -> "Weapon":
        """With its dice moved along the dice chain."""
        return self._replace(damage=self.damage.stepped(steps))


UNARMED = Weapon("unarmed", d(3), Kind.BLUNT)


WEAPONS = {
    weapon.name: weapon
    for weapon in (
        UNARMED,
        Weapon("dagger", d(4), Kind.PIERCING),
        Weapon("club", d(6), Kind.BLUNT),
        Weapon("shortsword", d(6), Kind.SLASHING),
        Weapon("handaxe", d(6), Kind.SLASHING),
        Weapon("spear", d(6), Kind.PIERCING, reach=2),
        Weapon("longsword", d(8), Kind.SLASHING),
        Weapon("warhammer", d(8), Kind.BLUNT),
        Weapon("battleaxe", d(10), Kind.SLASHING),
        Weapon("greatsword", d(10), Kind.SLASHING),
        Weapon("greataxe", d(12), Kind.SLASHING),
        Weapon("claws", d(6), Kind.SLASHING, natural=True),
        Weapon("slam", d(6, 3), Kind.BLUNT, natural=True),
        Weapon("shortbow", d(6), Kind.PIERCING, range=(3, 6, 10)),
        Weapon("longbow", d(8), Kind.PIERCING, range=(4, 8, 14)),
        Weapon("boulder", d(8, 2), Kind.BLUNT, range=(2, 4, 6), dodgeable=True),
    )
}
