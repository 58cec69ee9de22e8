"""All that a `.py` house rule needs to import. docs/house-rules.md explains each name."""

from gambeson.dice.notation import Handful, d
from gambeson.dice.roll import Dice, Role
from gambeson.rules.catalog import find_rule
from gambeson.rules.condition import Bearer, Condition, Lasts, Mood
from gambeson.rules.conditions.bleeding import Bleeding
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.counts import Counts
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.locations import Location, Locations
from gambeson.rules.numbers import Numbers
from gambeson.rules.options import Amount, OneOf, Switch
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.own_actions import Action, On, Strike
from gambeson.rules.rule import Rule
from gambeson.rules.situation import Modifier, Situation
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
from gambeson.rules.weapons import Kind

__all__ = [
    "BODY", "FIGHT", "HP",
    "Action", "Amount", "Bearer", "Bleeding", "Blow", "Condition", "Counts", "Dice", "Effect", "FightAndBody",
    "Handful", "Hazard", "Kind", "Lasts", "Layer", "Location", "Locations", "Modifier", "Mood", "Numbers",
    "On", "OneOf", "Outcome", "Prone", "Refill", "Result", "Role", "Rule", "Situation", "Status", "Strike",
    "Switch", "Track",
    "built_in", "d", "off_body", "off_fight", "spill", "split",
]  # fmt: skip


def built_in(rule_id: str) -> type[Rule]:
    """A rule of the book, to subclass: `class Mine(built_in("classic"))`."""
    return type(find_rule(rule_id))
