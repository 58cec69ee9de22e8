"""A decision that the battle is waiting for."""

from dataclasses import dataclass
from enum import StrEnum

from gambeson.battle.scenario import Side
from gambeson.dice.played import Rolled
from gambeson.field.geometry import Facing
from gambeson.rules.outcome import Outcome
from gambeson.rules.situation import Situation

DECLINE = "decline"


class Asking(StrEnum):
    DEFENSE = "defense"  # before the roll
    EFFECT = "effect"  # after it
    OUTCOME = "outcome"  # after the roll, of how the blow itself ends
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
    outcomes: tuple[Outcome, ...] = ()  # one for each option, where that is what is asked
    rolls: tuple[Rolled, ...] = ()  # which led to those
    by_attacker: bool = False  # whether it is the attacker who picks among them
