"""The circumstances of one attack, and the choices made before its roll."""

from enum import StrEnum
from typing import NamedTuple

from gambeson.rules.weapons import Band

# What a target may declare besides a rule's own defenses, wherever the rule `spends` something on a blow.
USE_ARMOR, HOLD_BACK = "use armor", "hold back"


class Intent(StrEnum):
    """What an attacker means to do. A rule may resolve each in its own way."""

    STRIKE = "strike"
    SHOVE = "shove"
    TRIP = "trip"
    DISARM = "disarm"

    @property
    def contest(self) -> bool:
        """Whether it is a trial of strength or skill, rather than a blow."""
        return self is not Intent.STRIKE


class Situation(NamedTuple):
    """The defaults are two fighters toe to toe on flat ground, off the field."""

    m: int = 0  # the net modifier from position
    band: Band = Band.MEDIUM  # read only for missiles
    rear: bool = False  # no shield counts
    prone: bool = False  # the target is
    crowded: bool = False  # shooting with an upright enemy adjacent
    intent: Intent = Intent.STRIKE
    defense: str = ""  # what the target declared; by default its best
    free: bool = False  # a free attack, which provokes nothing
    stake: int = 0  # the attack dice of a pool that are put into it; 0 for all
    alone: bool = True  # no third fighter is near; only rules that set `minds_company` are told otherwise
    answerable: bool = True  # the target is upright and can reach the attacker
    flank: bool = False  # told only where one of the target's conditions may ask
    footwork: bool = False  # on a field with moves; told only to rules that set `minds_footwork`
    move: str = ""  # the id of the house rule's own strike that it is made with
    weapon: str = ""  # the name of the weapon of a routine's blow; by default the action's own

    @property
    def held_back(self) -> bool:
        """Whether the target takes the blow, so as to keep what it would have spent on it."""
        return self.defense == HOLD_BACK

    @property
    def front(self) -> bool:
        return not (self.flank or self.rear)


class Modifier(NamedTuple):
    """One reason why an attack is easier or harder."""

    label: str
    m: int = 0
    edge: int = 0  # 1 for advantage, -1 for disadvantage
