"""All that a `.py` house rule needs to import. docs/house-rules.md explains each name."""

from gambeson.dice.notation import Handful, d
from gambeson.dice.roll import Dice, Role
from gambeson.rules.catalog import find_rule
from gambeson.rules.counts import Counts
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.numbers import Numbers
from gambeson.rules.options import Amount, OneOf, Switch
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.rule import Rule
from gambeson.rules.situation import Modifier
from gambeson.rules.threat import Blow, Hazard
from gambeson.rules.tracks import (
    BODY,
    FIGHT,
    HP,
    Layer,
    Refill,
    Status,
    Track,
    off_body,
    off_fight,
    spill,
    split,
)

__all__ = [
    "BODY", "FIGHT", "HP",
    "Amount", "Blow", "Counts", "Dice", "Effect", "FightAndBody", "Handful", "Hazard", "Layer", "Modifier",
    "Numbers", "OneOf", "Outcome", "Refill", "Result", "Role", "Rule", "Status", "Switch", "Track",
    "built_in", "d", "off_body", "off_fight", "spill", "split",
]  # fmt: skip


def built_in(rule_id: str) -> type[Rule]:
    """A rule of the book, to subclass: `class Mine(built_in("classic"))`."""
    return type(find_rule(rule_id))
