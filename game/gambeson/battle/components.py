"""What entities are made of. Every component is frozen, so the steps of a record can share them.

Each condition that a fighter has gained is a component too, and so is a scenario's zone.
"""

from enum import StrEnum
from typing import NamedTuple

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.conversion import Memories
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.sheet import Sheet
from gambeson.rules.weapons import Weapon


class Identity(NamedTuple):
    name: str
    side: Side
    sheet: Sheet  # as it took the field
    leader: bool
    luck: int  # its own d6, for rules that roll one at the start


class Position(NamedTuple):
    cell: Cell


class Heading(NamedTuple):
    facing: Facing


class Gear(NamedTuple):
    sheet: Sheet  # with what it holds and wears now
    spare: Weapon | None = None  # an archer's dagger, or its bow while the dagger is out
    used: tuple[int, ...] = ()  # the index of a power, for each time it was used


class Loose(NamedTuple):
    """Gear on the ground, which only its owner can pick up."""

    owner: int
    weapon: Weapon | None  # None for a shield
    spent: Counts = NOTHING  # of the points that it adds to any rule's tracks, such as a shield's hits


class Tracks(NamedTuple):
    state: Counts  # under its side's rule
    memories: Memories = ()  # under the rules it has fought by before


class Fate(StrEnum):
    OUT = "out"
    DEAD = "dead"
    YIELDED = "yielded"
    FLED = "fled"


class Gone(NamedTuple):
    """No longer in the fight."""

    fate: Fate
    vanished: bool = False  # not on the board at all: down a chasm, or over the edge


class Effort(NamedTuple):
    """What a fighter has left of its turn."""

    began_at: Cell
    ready: bool = False  # whether this is its turn at all
    moves: int = 0
    action: bool = False
    blows: int = 0  # attacks still owed by an action already begun
    dice: int = 0  # attack dice left over from a divided attack
    moved: bool = False

    def acted(self, blows: int = 0, dice: int = 0) -> "Effort":
        """A move comes before the action or after it, so one that has begun ends here."""
        return self._replace(action=False, blows=blows, dice=dice, moves=0 if self.moved else self.moves)

    def walked(self, points: int) -> "Effort":
        """An action that has begun ends here."""
        return Effort(self.began_at, self.ready, max(0, self.moves - points), self.action, moved=True)


class Activated(NamedTuple):
    """Where fighters alternate, the round of its last turn."""

    round: int = 0


class SetAside(NamedTuple):
    """A pool's division, and any attack dice still in hand, while the rules allow no dividing."""

    shift: int
    effort: Effort
    ended: Effort  # what the change left of that effort
    round: int


class Trap(NamedTuple):
    pass


class MarkedArea(NamedTuple):
    """Where a power is about to land, unless its user is put out first."""

    by: int
    action: str
    power: int
    cells: tuple[Cell, ...]
    round: int  # in which it was marked
