"""What a house rule adds to a blow in its own words, as plain data that can be cached, saved and sent."""

from enum import StrEnum
from typing import NamedTuple

from gambeson.dice.roll import Role


class Does(StrEnum):
    GIVE = "give"
    LIFT = "lift"
    CHANGE = "change"
    HURT = "hurt"
    HEAL = "heal"
    PUSH = "push"


class Rider(NamedTuple):
    does: Does
    on: Role
    amount: int
    name: str = ""  # a condition's id, or a name in a state


def short_id(id_: str) -> str:
    """The id of a house rule's condition or action, without the rule's own id before it."""
    return id_.rpartition(":")[2]
