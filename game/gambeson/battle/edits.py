"""The commands that only a sandbox takes, which arrange a battle rather than fight it."""

from dataclasses import dataclass

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.sheet import Sheet


@dataclass(frozen=True)
class Place:
    source: str  # the roster name or path that the sheet came from
    sheet: Sheet
    side: Side
    cell: Cell
    facing: Facing


@dataclass(frozen=True)
class Relocate:
    fighter: int
    to: Cell


@dataclass(frozen=True)
class Remove:
    fighter: int


@dataclass(frozen=True)
class SetFacing:
    fighter: int
    facing: Facing


@dataclass(frozen=True)
class SetTrack:
    fighter: int
    track: str
    value: int


@dataclass(frozen=True)
class SetProne:
    fighter: int
    prone: bool


@dataclass(frozen=True)
class Ready:
    """Gives a fighter its move and action back, and its side the turn."""

    fighter: int


@dataclass(frozen=True)
class Restore:
    """Makes a fighter as it took the field, even one that has fallen."""

    fighter: int


@dataclass(frozen=True)
class LoadDice:
    """What the next dice will show, in place of any that were loaded before."""

    faces: tuple[int, ...]


FighterEdit = Relocate | Remove | SetFacing | SetTrack | SetProne | Ready | Restore
Edit = Place | FighterEdit | LoadDice
