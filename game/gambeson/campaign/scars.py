"""What a bad fall leaves on a fighter for good."""

from dataclasses import replace
from typing import NamedTuple

from gambeson.rules.sheet import MODIFIER_LIMITS, Sheet


class Scar(NamedTuple):
    id: str
    name: str
    meaning: str
    lowers: str  # the field of the sheet that it takes a point from

    def on(self, sheet: Sheet) -> Sheet:
        return replace(sheet, **{self.lowers: max(MODIFIER_LIMITS[0], getattr(sheet, self.lowers) - 1)})


SCARS = {
    scar.id: scar
    for scar in (
        Scar("limp", "A limp", "−1 speed.", "speed"),
        Scar("stiff-shoulder", "A stiff shoulder", "−1 str.", "strength"),
        Scar("crooked-hand", "A crooked hand", "−1 dex.", "dex"),
        Scar("short-wind", "Short wind", "−1 con.", "con"),
        Scar("bad-dreams", "Bad dreams", "−1 wis.", "wis"),
    )
}
