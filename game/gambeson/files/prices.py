"""What a fighter costs in a squad picked to a budget."""

from collections.abc import Iterable, Mapping
from math import sqrt
from random import Random

from gambeson.rules.condition import traits_of
from gambeson.rules.sheet import Sheet

MOST_DEALT = 8
_DEALS = 60


def price(sheet: Sheet) -> int:
    """The root of staying power times harm, since a squad's strength grows as the square of its numbers."""
    guard = 1.5 * sheet.armor.rank + sheet.armor_magic + sheet.shield + sheet.dex
    staying = max(sheet.level * (5 + sheet.con) + 4, 1) * 1.09**guard
    knack = sheet.dex if sheet.weapon.missile else sheet.strength
    harm = sheet.attacks * max(sheet.weapon.damage.mean + knack, 1) * max(10 + sheet.level + knack, 1) / 20
    harm += sum(power.damage.mean * min(power.uses, 3) for power in sheet.powers) / 6
    reach = 1 + 0.2 * sheet.weapon.missile + 0.1 * (sheet.weapon.reach > 1) + 0.1 * (traits_of(sheet).flying)
    return max(round(sqrt(staying * harm) * reach), 1)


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
