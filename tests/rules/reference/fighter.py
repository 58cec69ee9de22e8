"""The fighter sheet and the rulebook's terms."""

from dataclasses import dataclass, field
from typing import NamedTuple

from icepool import Die, d


class Damage(NamedTuple):
    sides: tuple[int, ...]
    bonus: int = 0

    @property
    def total(self):
        return sum((d(sides) for sides in self.sides), Die([self.bonus]))

    @property
    def highest(self):
        return sum(self.sides) + self.bonus

    def stepped(self, steps):
        if self not in CHAIN:
            return self
        return CHAIN[clamp(CHAIN.index(self) + steps, 0, len(CHAIN) - 1)]


CHAIN = [
    Damage((), 1),
    *(Damage((sides,)) for sides in (3, 4, 6, 8, 10, 12)),
    Damage((12,), 1),
    *(Damage((12, sides)) for sides in (3, 4, 6, 8, 10, 12)),
]


class Weapon(NamedTuple):
    name: str
    damage: Damage
    kind: str
    missile: bool = False


WEAPONS = {
    name: Weapon(name, Damage(sides), kind, name in ("shortbow", "longbow", "boulder"))
    for name, sides, kind in [
        ("unarmed", (3,), "blunt"),
        ("dagger", (4,), "piercing"),
        ("club", (6,), "blunt"),
        ("shortsword", (6,), "slashing"),
        ("handaxe", (6,), "slashing"),
        ("spear", (6,), "piercing"),
        ("longsword", (8,), "slashing"),
        ("warhammer", (8,), "blunt"),
        ("battleaxe", (10,), "slashing"),
        ("greatsword", (10,), "slashing"),
        ("greataxe", (12,), "slashing"),
        ("claws", (6,), "slashing"),
        ("slam", (6, 6, 6), "blunt"),
        ("shortbow", (6,), "piercing"),
        ("longbow", (8,), "piercing"),
        ("boulder", (8, 8), "blunt"),
    ]
}
UNARMED = WEAPONS["unarmed"]
ARMORS = ("none", "leather", "scale", "chain", "plate")
SIZES = ("tiny", "small", "medium", "large", "huge")
CLASSES = ("fighter", "rogue", "sage", "monster")


def clamp(value, lowest, highest):
    return max(lowest, min(highest, value))


def half_up(value):
    return -(-value // 2)


@dataclass(frozen=True)
class Fighter:
    calling: str = "fighter"
    level: int = 1
    size: str = "medium"
    strength: int = 0
    dex: int = 0
    con: int = 0
    armor: str = "none"
    M: int = 0
    shield: bool = False
    weapon: Weapon = UNARMED
    agility: str = "normal"
    age: int = 30
    traits: tuple[str, ...] = ()
    overrides: dict = field(default_factory=dict)  # {rule: {number: value}}
    from_rear: bool = False

    def by_armor(self, *values):
        return values[self.T]

    def by_size(self, *values):
        return values[SIZES.index(self.size)]

    def by_class(self, *values):
        return values[CLASSES.index(self.calling)]

    @property
    def monster(self):
        return self.calling == "monster"

    @property
    def has_melee_weapon(self):
        return self.weapon != UNARMED and not self.weapon.missile

    @property
    def muscle(self):
        """What str adds to its damage."""
        return 0 if self.weapon.missile else self.strength

    @property
    def T(self):
        return ARMORS.index(self.armor)

    @property
    def S(self):
        return int(self.shield and not self.from_rear)

    @property
    def skill(self):
        return self.by_class(self.level, half_up(self.level), self.level // 3, self.level)

    @property
    def guard(self):
        return 0 if self.monster else half_up(self.skill)

    @property
    def attack(self):
        return self.skill + (self.dex if self.weapon.missile else self.strength)

    @property
    def defense(self):
        return 10 + self.guard + self.dex + 2 * self.S

    @property
    def plating(self):
        return 10 + 2 * self.T + self.M

    @property
    def ac(self):
        return self.plating + self.dex + 2 * self.S

    @property
    def armor12(self):
        return min(12, 2 + 2 * self.T + self.M)

    @property
    def soak(self):
        return self.by_armor(0, 1, 2, 2, 3) + self.M

    @property
    def body(self):
        return max(1, self.by_size(2, 4, 6, 12, 24) + self.strength + 2 * self.level * self.monster)

    @property
    def fight(self):
        return max(1, self.level * self.by_class(3, 2, 1, 1) + self.con)

    @property
    def hp(self):
        return self.body + self.fight

    @property
    def heft(self):
        return self.weapon.damage.highest // 2
