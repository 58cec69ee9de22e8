"""What a level can teach. A perk is one of the engine's traits or moves, and has that one's words."""

from dataclasses import replace
from typing import NamedTuple

from gambeson.battle.action import actions_of, move_kinds
from gambeson.rules.condition import trait_kinds
from gambeson.rules.sheet import Sheet

# Each with whom it is offered to: those with a bow, those without, or anyone.
_TRAITS = {
    "stalwart": "melee",
    "wary": "",
    "arrow-wise": "",
    "opportunist": "",
    "steady-hand": "missile",
    "vengeful": "melee",
    "daunting": "",
    "second-wind": "",
    "fleet": "",
    "slippery": "",
}
_MOVES = {"charge": "melee", "floor": "melee", "riposte": "melee", "sweep": "melee", "hook": "melee"}


class Perk(NamedTuple):
    id: str
    name: str
    meaning: str
    icon: str
    move: bool  # or else a trait
    wants: str

    def on(self, sheet: Sheet) -> Sheet:
        if not self.move:
            return replace(sheet, traits=(*sheet.traits, self.id))
        return replace(sheet, moves=tuple(dict.fromkeys((*_moves(sheet), self.id))))

    def suits(self, sheet: Sheet) -> bool:
        """Whether it would add something to a fighter who is armed like this."""
        armed = self.wants in ("", "missile" if sheet.weapon.missile else "melee")
        return armed and self.id not in (*sheet.traits, *_moves(sheet))


def _moves(sheet: Sheet) -> list[str]:
    return [each.id for each in actions_of(sheet) if each.special]


PERKS = {
    id_: Perk(id_, kinds[id_].name, kinds[id_].meaning, kinds[id_].icon, offered is _MOVES, wants)
    for offered, kinds in ((_TRAITS, trait_kinds()), (_MOVES, move_kinds()))
    for id_, wants in offered.items()
}
