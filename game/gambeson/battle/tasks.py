"""Work that one system leaves for another. With commands, these make up a battle's agenda."""

from dataclasses import dataclass

from gambeson.battle.choice import Choice
from gambeson.battle.commands import Command
from gambeson.battle.scenario import Side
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
class Walk:
    """The rest of a move."""

    fighter: int
    path: tuple[Cell, ...]
    fall: int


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
    """The contest that decides a shove or a trip."""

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


@dataclass(frozen=True)
class Judge:
    round_over: bool = False


Task = (
    Command
    | BeginRound
    | BeginTurn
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
)
