"""Chooses the model that stands for a weapon."""

import re
from enum import StrEnum

from gambeson.rules.weapons import Kind, Weapon
from gambeson.ui.board.miniatures.stances import Grip


class WeaponModel(StrEnum):
    DAGGER = "dagger"
    SHORTSWORD = "shortsword"
    LONGSWORD = "longsword"
    GREATSWORD = "greatsword"
    HANDAXE = "handaxe"
    BATTLEAXE = "battleaxe"
    GREATAXE = "greataxe"
    CLUB = "club"
    MACE = "mace"
    WARHAMMER = "warhammer"
    SPEAR = "spear"
    HALBERD = "halberd"
    STAFF = "staff"
    CLAWS = "claws"
    SHORTBOW = "shortbow"
    LONGBOW = "longbow"
    CROSSBOW = "crossbow"
    SLING = "sling"
    BOULDER = "boulder"

    @property
    def grip(self) -> Grip:
        return _GRIPS.get(self, Grip.SWING)


_GRIPS = {
    WeaponModel.DAGGER: Grip.THRUST,
    WeaponModel.SPEAR: Grip.THRUST,
    WeaponModel.HALBERD: Grip.THRUST,
    WeaponModel.STAFF: Grip.THRUST,
    WeaponModel.SHORTBOW: Grip.BOW,
    WeaponModel.LONGBOW: Grip.BOW,
    WeaponModel.CROSSBOW: Grip.STOCK,
}

# Each family runs from light to heavy, with the highest roll that each model stands for.
_Family = tuple[tuple[int, WeaponModel | None], ...]
_SWORDS: _Family = (
    (4, WeaponModel.DAGGER),
    (6, WeaponModel.SHORTSWORD),
    (9, WeaponModel.LONGSWORD),
    (12, WeaponModel.GREATSWORD),
)
_AXES: _Family = ((7, WeaponModel.HANDAXE), (10, WeaponModel.BATTLEAXE), (12, WeaponModel.GREATAXE))
_BLUDGEONS: _Family = ((6, WeaponModel.CLUB), (8, WeaponModel.WARHAMMER))
_BOWS: _Family = ((6, WeaponModel.SHORTBOW), (8, WeaponModel.LONGBOW))
_STONES: _Family = ((8, WeaponModel.SLING), (16, WeaponModel.BOULDER))
_POINTS: _Family = ((4, WeaponModel.DAGGER), (6, WeaponModel.SHORTSWORD), (8, WeaponModel.SPEAR))

_WORDS: dict[str, WeaponModel | _Family | None] = {
    "unarmed fist slam punch kick bite": None,
    "knife knives dirk stiletto needle": WeaponModel.DAGGER,
    "claymore zweihander": WeaponModel.GREATSWORD,
    "hatchet": WeaponModel.HANDAXE,
    "cudgel bludgeon": WeaponModel.CLUB,
    "flail morningstar": WeaponModel.MACE,
    "hammer maul pick": WeaponModel.WARHAMMER,
    "pike lance javelin trident harpoon": WeaponModel.SPEAR,
    "glaive poleaxe pollaxe polearm bill scythe": WeaponModel.HALBERD,
    "stave wand rod": WeaponModel.STAFF,
    "claw talon": WeaponModel.CLAWS,
    "arbalest": WeaponModel.CROSSBOW,
    "rock stone": _STONES,
    "sword blade sabre saber scimitar rapier falchion katana cutlass": _SWORDS,
    "axe cleaver": _AXES,
    "bow": _BOWS,
}
_NAMED = {word: choice for words, choice in _WORDS.items() for word in words.split()}
_NAMED |= {model.value: model for model in WeaponModel}
_LONGEST_FIRST = sorted(_NAMED, key=len, reverse=True)


def model_of(weapon: Weapon) -> WeaponModel | None:
    """The nearest model by name, else by kind, dice and range. None is a bare hand."""
    choice = _choice(weapon)
    if isinstance(choice, tuple):
        return next((model for limit, model in choice if weapon.damage.highest <= limit), choice[-1][1])
    return choice


def _choice(weapon: Weapon) -> WeaponModel | _Family | None:
    words = re.findall(r"[^\W\d_]+", weapon.name.casefold().partition(" of ")[0])
    # The last noun names the thing: a "stone axe" is an axe, and a "long bow" a longbow.
    for end in range(len(words), 0, -1):
        phrase = "".join(words[:end])
        for known in _LONGEST_FIRST:
            if phrase.endswith((known, known + "s")):
                return _NAMED[known]
    if weapon.natural:
        return None if weapon.kind is Kind.BLUNT or weapon.missile else WeaponModel.CLAWS
    if weapon.missile:
        return _STONES if weapon.kind is Kind.BLUNT else _BOWS
    if weapon.reach > 1:
        poles = {Kind.BLUNT: WeaponModel.STAFF, Kind.SLASHING: WeaponModel.HALBERD}
        return poles.get(weapon.kind, WeaponModel.SPEAR)
    return {Kind.BLUNT: _BLUDGEONS, Kind.PIERCING: _POINTS, Kind.SLASHING: _SWORDS}.get(
        weapon.kind, _BLUDGEONS
    )
