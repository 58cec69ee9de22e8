"""How a battle ended."""

from dataclasses import dataclass
from enum import StrEnum

from gambeson.battle.scenario import Side

QUIET_ROUNDS = 10
DEADLOCK_ROUNDS = 3  # quiet ones, which leave time to change the rule
ROUNDS_TO_HOLD = 3


class Reason(StrEnum):
    DEFEAT = "No enemy is left in the fight."
    HELD = "They held the ground alone for three rounds."
    REACHED = "They reached the goal."
    SLEW = "The enemy's leader has fallen."
    SURVIVED = "They held out to the end."
    ALL_DOWN = "Nobody is left standing."
    BOTH_GOALS = "Both sides met their goal at once."
    STALEMATE = "Ten rounds passed and nobody was hurt."
    DEADLOCK = "Neither side can hurt the other."
    ROUND_LIMIT = "The last round has been fought."


@dataclass(frozen=True)
class Verdict:
    winner: Side | None  # None for a draw
    reason: Reason
    rounds: int
