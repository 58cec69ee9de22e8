"""What a fighter costs in a squad picked to a budget."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import sqrt
from random import Random

from gambeson.rules.condition import traits_of
from gambeson.rules.routine import blows_of
from gambeson.rules.sheet import Sheet
from gambeson.rules.terms import terms_of, unprinted
from gambeson.rules.weapons import Kind, Weapon

MOST_DEALT = 8
_DEALS = 60
_COMMON = (Kind.BLUNT, Kind.PIERCING, Kind.SLASHING)


@lru_cache(maxsize=8192)
def price(sheet: Sheet) -> int:
    """The root of staying power times harm, since a squad's strength grows as the square of its numbers."""
    guard = 1.5 * sheet.armor.rank + sheet.armor_magic + sheet.shield + sheet.dex
    staying = max(sheet.level * (5 + sheet.con) + 4, 1) * 1.09**guard
    if sheet.hp is not None:
        staying *= sheet.hp / terms_of(unprinted(sheet))["hp"]
    staying /= _share_felt(sheet)
    harm = sum(_harm(sheet, weapon) for weapon in blows_of(sheet))
    harm += sum(power.damage.mean * min(power.uses, 3) for power in sheet.powers) / 6
    arms = sheet.weapons or (sheet.weapon,)
    shoots, long = any(each.missile for each in arms), any(each.reach > 1 for each in arms)
    reach = 1 + 0.2 * shoots + 0.1 * long + 0.1 * traits_of(sheet).flying
    return max(round(sqrt(staying * harm) * reach), 1)


def _harm(sheet: Sheet, weapon: Weapon) -> float:
    knack = sheet.knack(weapon)
    to_hit = sheet.level + knack if weapon.to_hit is None else weapon.to_hit
    # A missile's dex counts as damage too, printed or not, so that the two are priced alike.
    added = 0 if weapon.printed and not weapon.missile else knack
    return max(weapon.damage.mean + added, 1) * max(10 + to_hit, 1) / 20


def _share_felt(sheet: Sheet) -> float:
    """Of the damage that comes its way, taking nine tenths of that to be blunt, piercing or slashing."""

    def change(kind: Kind) -> float:
        felt = (kind not in sheet.immune) * (1 + (kind in sheet.vulnerable)) / (1 + (kind in sheet.resists))
        return (felt - 1) * (0.3 if kind in _COMMON else 0.01)

    return max(0.1, 1 + sum(map(change, Kind)))


def cost(sheets: Iterable[Sheet]) -> int:
    return sum(map(price, sheets))


def deal(sheets: Mapping[str, Sheet], points: int, size: int, dice: Random) -> list[str]:
    """Fighters who come near the points without going over, and near `size`. Empty if all cost too much."""
    prices = {name: price(sheet) for name, sheet in sheets.items()}

    def one() -> list[str]:
        squad: list[str] = []
        left = points
        while len(squad) < max(MOST_DEALT, size) and (fit := [n for n in prices if prices[n] <= left]):
            squad.append(dice.choice(fit))
            left -= prices[squad[-1]]
        return sorted(squad, key=prices.__getitem__, reverse=True)

    def flaw(squad: list[str]) -> float:
        return points - sum(prices[name] for name in squad) + abs(len(squad) - size) / 2

    return min((one() for _ in range(_DEALS)), key=flaw)
