"""Marks: what clings to a fighter whichever rule is in force."""

from enum import StrEnum


class Mark(StrEnum):
    SHAKEN = "shaken"  # disadvantage on its next attack
    OPENING = "opening"  # +2 to m on its next attack
    PRESSING = "pressing"  # rises for free, and has advantage, on its next turn
    DENTED = "dented"  # half blind in its helmet: -1 to m
    RENT = "rent"  # dice lost from its pool
    SHIFT = "shift"  # dice moved from defense to attack, beyond the even division of its pool
    BLEEDING = "bleeding"
    GROUNDED = "grounded"
    PROVOKED = "provoked"  # holds the id of the one it must attack
    FLEEING = "fleeing"
    DYING = "dying"


# These count the ends of their owner's turns that they have still to see. At 1, this is the turn they are
# for.
TIMED = (Mark.PRESSING, Mark.GROUNDED, Mark.DYING)
OPENING_BONUS = 2
