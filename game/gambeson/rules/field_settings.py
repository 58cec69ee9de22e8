"""What position is worth, and how turns run. A scenario or a rule can change these like options."""

from collections.abc import Mapping
from typing import Any

from gambeson.errors import unknown
from gambeson.rules.options import Amount, OneOf, RuleOption, Setting, Switch


class FieldSettings:
    higher_ground = Amount(1, "Added to m for attacking from higher ground.", least=-20, most=20)
    flank = Amount(1, "Added to m for attacking a flank.", least=-20, most=20)
    rear = Amount(2, "Added to m for attacking from behind.", least=-20, most=20)
    prone = Amount(2, "Added to m in melee against a prone target.", least=-20, most=20)
    cover = Amount(
        1, "Taken off m by cover, whichever its sign; heavy cover takes double.", least=-20, most=20
    )
    turns = OneOf("Whether whole sides take turns, or alternate one fighter at a time.", "sides", "alternate")
    moves = Switch(True, "Fighters have the moves of their gear and body, and position permits more.")
    morale = Switch(False, "A battered side's computer-led fighters make a wis save or flee.")
    initiative = Switch(False, "Only those of the first side who pass a dex save act before the enemy.")

    def __init__(self, changes: Mapping[str, Setting] | None = None) -> None:
        self.changes: dict[str, Setting] = {}
        for name, value in (changes or {}).items():
            if name not in FIELD_OPTIONS:
                raise unknown("field setting", name, FIELD_OPTIONS)
            self.changes[name] = FIELD_OPTIONS[name].parse(value)
        vars(self).update(self.changes)


FIELD_OPTIONS: dict[str, RuleOption[Any]] = {
    name: option for name, option in vars(FieldSettings).items() if isinstance(option, RuleOption)
}
