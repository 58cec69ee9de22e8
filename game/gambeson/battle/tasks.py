"""Work that one system leaves for another. With commands, these make up a battle's agenda."""

from dataclasses import dataclass

from gambeson.battle.choice import Choice
from gambeson.battle.commands import Command
from gambeson.battle.edits import Edit
from gambeson.battle.events import Loss
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Verdict
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import Harm


@dataclass(frozen=True)
class BeginRound:
    pass


@dataclass(frozen=True)
class BeginTurn:
    side: Side


@dataclass(frozen=True)
class Rouse:
    """Give a side's fighters their move and action, or pass the turn on if none can use them."""

    side: Side


@dataclass(frozen=True)
class Activate:
    """Where fighters alternate, the one whose turn this is."""

    fighter: int


@dataclass(frozen=True)
class Upkeep:
    """What marks do at the start of a fighter's turn."""

    fighter: int


@dataclass(frozen=True)
class Expire:
    """What marks do at the end of a side's turn."""

    side: Side


@dataclass(frozen=True)
class Waver:
    """See whether either side's morale is tested."""


@dataclass(frozen=True)
class Flee:
    fighter: int


@dataclass(frozen=True)
class Escape:
    """Leave the board, if this is its edge."""

    fighter: int


@dataclass(frozen=True)
class Lose:
    fighter: int
    loss: Loss
    shield: bool = False
    beside: int | None = None  # whom it lands by, if not its owner


@dataclass(frozen=True)
class Rust:
    fighter: int


@dataclass(frozen=True)
class Recover:
    """The save to keep the action after throwing a shield."""

    fighter: int


@dataclass(frozen=True)
class Finish:
    verdict: Verdict


@dataclass(frozen=True)
class Walk:
    """The rest of a move."""

    fighter: int
    path: tuple[Cell, ...]
    fall: int
    flying: bool


@dataclass(frozen=True)
class Meet:
    """Turn to face another."""

    fighter: int
    other: int


@dataclass(frozen=True)
class Swing:
    attacker: int
    target: int
    situation: Situation


@dataclass(frozen=True)
class Wrestle:
    """The contest that decides a shove, a trip or a disarm."""

    attacker: int
    target: int
    intent: Intent
    m: int


@dataclass(frozen=True)
class Ask:
    choice: Choice


@dataclass(frozen=True)
class Inflict:
    effect: Effect
    by: int
    on: int
    direction: Facing  # away from the one who inflicts it
    m: int = 0


@dataclass(frozen=True)
class Push:
    fighter: int
    direction: Facing
    by: int


@dataclass(frozen=True)
class Drop:
    """Go over a ledge."""

    fighter: int
    to: Cell
    levels: int
    by: int | None = None


@dataclass(frozen=True)
class Teeter:
    """At the edge of a chasm."""

    fighter: int
    chasm: Cell
    by: int


@dataclass(frozen=True)
class Floor:
    fighter: int


@dataclass(frozen=True)
class Hurt:
    fighter: int
    harm: Harm
    by: int | None = None


@dataclass(frozen=True)
class Tread:
    """Come down on a cell, and on any trap in it."""

    fighter: int
    by: int | None = None


@dataclass(frozen=True)
class Settle:
    """See whether a fighter is still in the fight."""

    fighter: int
    by: int | None = None
    plunged: bool = False
    fatal: bool = False


@dataclass(frozen=True)
class Judge:
    round_over: bool = False


Task = (
    Command
    | BeginRound
    | BeginTurn
    | Rouse
    | Activate
    | Upkeep
    | Expire
    | Waver
    | Flee
    | Escape
    | Lose
    | Rust
    | Recover
    | Finish
    | Walk
    | Meet
    | Swing
    | Wrestle
    | Ask
    | Inflict
    | Push
    | Drop
    | Teeter
    | Floor
    | Hurt
    | Tread
    | Settle
    | Judge
    | Edit
)
