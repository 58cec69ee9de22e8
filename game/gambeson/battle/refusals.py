"""Why a command is not allowed. Each is the sentence that a player reads; an action may add its own."""

from enum import StrEnum


class Refusal(StrEnum):
    OVER = "The battle is over."
    CHOICE_PENDING = "A choice has to be made first."
    NO_CHOICE = "There is nothing to answer."
    NO_SUCH_OPTION = "That is not one of the choices."
    NOT_IN_FIGHT = "That fighter is not in the fight."
    NOT_YOUR_TURN = "It is the other side's turn."
    NOT_READY = "That fighter cannot act this turn."
    PRONE = "A prone fighter has to stand first."
    ACTED = "The action is already spent."
    MOVED = "The move is already spent."
    UNREACHABLE = "That cell cannot be reached this turn."
    UNCONFIRMED_FALL = "That way is a fall, and has to be confirmed."
    NO_SUCH_ACTION = "That fighter cannot do that."
    NO_TARGET = "That cannot be aimed there."
    NO_ENEMY = "That is no enemy in the fight."
    NO_PATIENT = "No ally there needs it."
    OUT_OF_REACH = "The target is out of reach."
    OUT_OF_RANGE = "The target is out of range."
    NO_LINE = "There is no line to the target."
    TOO_LARGE = "The target is too large for that."
    PROVOKED = "A provoked fighter must attack the one who struck it."
    NO_POWER = "That power is used up."
    NO_POOL = "There is no pool to divide."
    NO_SUCH_DIVISION = "The dice cannot be divided that way."
    NO_SANDBOX = "That can be done only in a sandbox."
    NO_FOOTING = "Nobody can stand there."
    OCCUPIED = "Somebody is standing there."
    NO_SUCH_TRACK = "That fighter has no such track."
    OFF_THE_TRACK = "The track does not go that far."
    NO_SUCH_FACE = "A face is a whole number from 1 up."
    TOO_MANY_FACES = "No more dice can be loaded."


ABOUT_DISTANCE = (Refusal.OUT_OF_REACH, Refusal.OUT_OF_RANGE, Refusal.NO_LINE, Refusal.NO_TARGET)


class Refused(Exception):
    def __init__(self, refusal: str) -> None:
        super().__init__(str(refusal))
        self.refusal = refusal
