"""A decision that the battle is waiting for."""

from dataclasses import dataclass
from enum import StrEnum

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Facing
from gambeson.rules.situation import Situation

DECLINE = "decline"


class Asking(StrEnum):
    DEFENSE = "defense"  # before the roll
    EFFECT = "effect"  # after it
    DIRECTION = "direction"  # of a push that may go any way


@dataclass(frozen=True)
class Choice:
    asking: Asking
    side: Side  # whose it is, which may be the side that is not on turn
    fighter: int  # who chooses
    other: int  # its opponent in the exchange
    options: tuple[str, ...]  # defenses, best first and any HOLD_BACK last; effects, then DECLINE; or facings
    situation: Situation  # of the attack in question
    direction: Facing  # straight away from the chooser
    action: str = "strike"  # the id of the attack in question
