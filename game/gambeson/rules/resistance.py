"""Resistance, immunity and vulnerability to a kind of damage."""

from enum import StrEnum

from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Kind


class Resistance(StrEnum):
    """How a fighter takes one kind of damage. Each value is its line in the log."""

    IMMUNE = "{target} is immune to {kind}: no damage."
    RESISTS = "{target} resists {kind}: half damage."
    VULNERABLE = "{target} is vulnerable to {kind}: double damage."

    def scaled(self, damage: int, round_up: bool = False) -> int:
        if self is Resistance.RESISTS:
            return (damage + round_up) // 2
        return 2 * damage if self is Resistance.VULNERABLE else 0

    def told(self, kind: Kind | None) -> str:
        return self.replace("{kind}", str(kind))


def resistance_of(sheet: Sheet, kind: Kind | None) -> Resistance | None:
    """Immunity comes first, and resistance and vulnerability cancel out."""
    if kind in sheet.immune:
        return Resistance.IMMUNE
    resists, vulnerable = kind in sheet.resists, kind in sheet.vulnerable
    if resists == vulnerable:
        return None
    return Resistance.RESISTS if resists else Resistance.VULNERABLE
