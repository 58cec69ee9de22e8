"""A battle before it starts: the board, who stands where, and how it is won."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.sheet import Sheet
from gambeson.rules.worn import TrackValues


class Side(StrEnum):
    A = "a"
    B = "b"

    @property
    def enemy(self) -> "Side":
        return Side.B if self is Side.A else Side.A


class Goal(StrEnum):
    """A way to win. Leaving no enemy in the fight wins under every goal."""

    DEFEAT = "defeat"
    HOLD = "hold"  # stand alone in a zone at the end of three rounds running
    REACH = "reach"  # end a move in a zone
    SLAY = "slay"  # put the enemy's leaders out of the fight
    SURVIVE = "survive"  # side a is still in the fight at the round limit


class Feat(StrEnum):
    """What a bonus goal asks for, besides winning."""

    NO_LOSSES = "no-losses"
    ROUNDS = "rounds"  # win by this round
    PUSHES = "pushes"  # put this many out by collisions, falls and traps
    FLANKS = "flanks"  # put this many out by attacks from a flank or the rear
    MOVE = "move"  # put this many out with one move


class Bonus(NamedTuple):
    feat: Feat
    number: int = 1
    move: str = ""  # its id


class Placement(NamedTuple):
    fighter: str  # the roster name or path that the sheet came from
    sheet: Sheet
    side: Side
    cell: Cell
    facing: Facing
    name: str = ""  # in place of the sheet's
    leader: bool = False
    tracks: TrackValues = ()  # those that do not start whole, any scars, and its d6 if that is already rolled


class Zone(NamedTuple):
    cells: tuple[Cell, ...]
    side: Side | None = None  # whose goal it is; None for both


class Origin(NamedTuple):
    """What it takes to load a scenario again, and to tell when that is due."""

    path: Path
    stamps: tuple[tuple[Path, tuple[int, int, int] | None], ...]  # each file as it stood when it was read
    squads: tuple[tuple[str, ...] | None, ...] = (None, None)  # in place of the map's
    walls: str | None = None  # what was chosen to mark them, if anything
    wall_marks: tuple[str, ...] = ()  # the layers, properties and classes that were taken for walls
    wall_candidates: tuple[str, ...] = ()  # those that could be, the likeliest first


@dataclass(frozen=True)
class Scenario:
    board: Board
    placements: tuple[Placement, ...]
    title: str = ""
    briefing: str = ""
    rule: str = ""  # the id of the rule it suggests, if any
    rule_b: str = ""
    first: Side = Side.A
    rounds: int = 50
    goal: Goal = Goal.DEFEAT
    zones: tuple[Zone, ...] = ()
    settings: tuple[tuple[str, str], ...] = ()  # field settings that it changes, such as ("rear", "4")
    warnings: tuple[str, ...] = ()  # what the loader noticed but could play with
    sandbox: bool = False  # it takes edits, and never ends
    bonus: Bonus | None = None
    origin: Origin | None = field(default=None, compare=False, repr=False)

    def squad(self, side: Side) -> list[Placement]:
        return [each for each in self.placements if each.side is side]

    @property
    def same_squads(self) -> bool:
        a, b = (sorted(each.fighter for each in self.squad(side)) for side in Side)
        return a == b
