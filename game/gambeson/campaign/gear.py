"""A piece of gear, which keeps its own wear whoever holds it, and the catalogue of what can be had."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from math import ceil
from random import Random
from typing import NamedTuple

from gambeson.dice.notation import d
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.weapons import WEAPONS, Kind, Weapon

CHARM_PRICE = 60
FINE_WEAPON_PRICE = 35  # for each step along the dice chain
FINE_ARMOR_PRICE = 45  # for each +1
MENDING = 0.05  # of its price, for each point of wear
DEAREST_MENDING = 0.5  # of its price, which is also the least that a smith asks to replace it
RUST = 4  # points of wear that a tier of rust costs as much as


class Slot(StrEnum):
    WEAPON = "weapon"
    ARMOR = "armor"
    SHIELD = "shield"
    CHARM = "charm"  # the band's, and worn by nobody


class Item(NamedTuple):
    slot: Slot
    name: str
    price: int
    weight: int = 0
    weapon: Weapon | None = None
    two_handed: bool = False
    armor: Armor = Armor.NONE
    magic: int = 0  # the armor's
    law: str = ""  # the id of the one that a charm brings
    wear: Counts = NOTHING  # the points that it has lost, by the name of a rule's track or scar
    rust: int = 0  # the tiers that the armor has lost
    lost: bool = False  # broken or left on a field. It does nothing until a smith replaces it

    @property
    def whole(self) -> "Item":
        return self._replace(wear=NOTHING, rust=0, lost=False)

    @property
    def tier(self) -> Armor:
        """What its rust has left of it."""
        return list(Armor)[self.armor.rank - self.rust]

    @property
    def mending_price(self) -> int:
        share = MENDING * (sum(self.wear.values()) + RUST * self.rust)
        return ceil(self.price * (DEAREST_MENDING if self.lost else min(share, DEAREST_MENDING)))

    @property
    def selling_price(self) -> int:
        """Half of its price less its mending, so that selling and buying is never the cheaper way to mend."""
        return max(0, self.price // 2 - self.mending_price)

    @property
    def faults(self) -> tuple[str, ...]:
        if self.lost:
            return ("lost",)
        rusted = [f"rusted to {self.tier if self.tier.rank else 'nothing'}"] if self.rust else []
        worn = (f"{points} {name} to mend" for name, points in sorted(self.wear.items()))
        return (*rusted, *worn)

    def left_by(self, sheet: Sheet) -> "Item":
        """Lost or rusted, if its bearer has come out of a battle without it or in a lower tier."""
        if self.slot is Slot.ARMOR:
            return self._replace(rust=max(0, self.armor.rank - sheet.armor.rank))
        kept = sheet.weapon == self.weapon if self.weapon else sheet.shield
        return self._replace(lost=self.lost or not kept)


def wearing(body: Sheet, gear: Iterable[Item]) -> Sheet:
    """A sheet with those of these pieces that work."""
    for item in gear:
        if item.lost:
            continue
        if item.weapon:
            body = replace(body, weapon=item.weapon)
        elif item.slot is Slot.ARMOR:
            body = replace(body, armor=item.tier, armor_magic=item.magic)
        elif item.slot is Slot.SHIELD:
            body = replace(body, shield=True)
    return body


def _weapon(weapon: Weapon, price: int, weight: int, hands: int = 1) -> Item:
    return Item(Slot.WEAPON, weapon.name, price, weight, weapon, two_handed=hands == 2)


def _armor(armor: Armor, price: int, weight: int) -> Item:
    return Item(Slot.ARMOR, str(armor), price, weight, armor=armor)


CATALOGUE = {
    item.name: item
    for item in (
        _weapon(WEAPONS["dagger"], 8, 0),
        _weapon(Weapon("staff", d(6), Kind.BLUNT), 6, 1, hands=2),
        _weapon(Weapon("mace", d(6), Kind.BLUNT), 12, 1),
        _weapon(WEAPONS["shortsword"], 14, 0),
        _weapon(WEAPONS["handaxe"], 12, 1),
        _weapon(WEAPONS["spear"], 18, 1),
        _weapon(WEAPONS["longsword"], 28, 1),
        _weapon(WEAPONS["warhammer"], 28, 2),
        _weapon(WEAPONS["greatsword"], 36, 2, hands=2),
        _weapon(WEAPONS["greataxe"], 44, 3, hands=2),
        _weapon(Weapon("maul", d(6, 2), Kind.BLUNT), 50, 4, hands=2),
        _weapon(WEAPONS["shortbow"], 20, 1, hands=2),
        _weapon(WEAPONS["longbow"], 40, 2, hands=2),
        _armor(Armor.LEATHER, 14, 1),
        _armor(Armor.SCALE, 32, 2),
        _armor(Armor.CHAIN, 56, 4),
        _armor(Armor.PLATE, 100, 6),
        Item(Slot.SHIELD, "shield", 20, 1),
    )
}


def fine(item: Item, grade: int = 1) -> Item:
    """A weapon with a larger die, or armor with a bonus. A shield has no finer kind."""
    if item.weapon and grade:
        price = item.price + grade * FINE_WEAPON_PRICE
        return item._replace(name=f"fine {item.name}", price=price, weapon=item.weapon.stepped(grade))
    if item.slot is Slot.ARMOR and grade:
        price = item.price + grade * FINE_ARMOR_PRICE
        return item._replace(name=f"{item.name} {grade:+}", price=price, magic=grade)
    return item


def charm(law: str, law_name: str) -> Item:
    return Item(Slot.CHARM, f"charm of {law_name}", CHARM_PRICE, law=law)


def drawn(random: Random, slot: Slot | None = None, fine_chance: float = 0) -> Item:
    """A piece of the catalogue, for a shop or a prize. Armor is drawn about as often as a weapon."""
    slot = slot or (Slot.WEAPON, Slot.ARMOR, Slot.WEAPON, Slot.ARMOR, Slot.SHIELD)[int(random.random() * 5)]
    among = [each for each in CATALOGUE.values() if each.slot is slot]
    return fine(among[int(random.random() * len(among))], int(random.random() < fine_chance))


def gear_of(sheet: Sheet) -> tuple[Item, ...]:
    """What a sheet holds and wears, as pieces."""
    gear = []
    if sheet.weapon.droppable:
        gear.append(_holding(sheet.weapon))
    if sheet.armor.rank:
        gear.append(fine(CATALOGUE[sheet.armor], sheet.armor_magic))
    if sheet.shield:
        gear.append(CATALOGUE["shield"])
    return tuple(gear)


def _holding(weapon: Weapon) -> Item:
    usual = CATALOGUE.get(weapon.name)
    if not (usual and usual.weapon):
        usual = _weapon(weapon, 20, 1, hands=1 + weapon.missile)
    steps = round(weapon.damage.mean - (usual.weapon or weapon).damage.mean)  # a step adds about a point
    return fine(usual, max(0, steps))._replace(weapon=weapon)
