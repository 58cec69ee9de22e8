"""What sort of weapon a fighter holds. It goes by facts, so a designer's own weapons bring moves too."""

from enum import Enum, auto

from gambeson.rules.sheet import Sheet, Size
from gambeson.rules.weapons import Kind

GREAT = 10  # the highest roll of the least weapon that takes both hands
SLIGHT = 4


class Arm(Enum):
    BODY = auto()
    BOW = auto()
    THROWN = auto()
    SPEAR = auto()
    GREAT = auto()
    HAMMER = auto()
    AXE = auto()
    PLAIN = auto()
    DAGGER = auto()
    SWORD = auto()


def arm_of(sheet: Sheet) -> Arm:
    weapon = sheet.weapon
    if weapon.missile:
        return Arm.THROWN if weapon.dodgeable else Arm.BOW
    if not weapon.droppable:
        return Arm.BODY
    if weapon.reach > 1 and (weapon.kind is Kind.PIERCING or sheet.size.rank <= Size.MEDIUM.rank):
        return Arm.SPEAR
    if weapon.damage.highest >= GREAT and not sheet.shield:
        return Arm.GREAT
    if weapon.kind is Kind.BLUNT and not weapon.untyped:
        return Arm.HAMMER
    if "axe" in weapon.name.lower():
        return Arm.AXE
    if weapon.untyped:
        return Arm.PLAIN
    return Arm.DAGGER if weapon.damage.highest <= SLIGHT else Arm.SWORD
