"""What a player can tell a battle. Mouse, keyboard, AI and replay all send these."""

from dataclasses import dataclass

from gambeson.battle.edits import Edit
from gambeson.battle.scenario import Side
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.rule import Rule


@dataclass(frozen=True)
class Move:
    fighter: int
    to: Cell
    leap: bool = False  # confirms a fall


@dataclass(frozen=True)
class Face:
    fighter: int
    facing: Facing


@dataclass(frozen=True)
class Use:
    """Take one of the actions under `battle/actions/`."""

    fighter: int
    action: str  # its id
    target: int | Cell | None = None  # a fighter's id or a cell, as the action is aimed
    variant: int = 0  # a power's place on the sheet; or how many of a pool's dice a strike stakes, 0 for all


@dataclass(frozen=True)
class Divide:
    """Divide a pool between attack and defense."""

    fighter: int
    attack: int


@dataclass(frozen=True)
class EndTurn:
    side: Side  # so that one sent twice cannot end the other side's turn too


@dataclass(frozen=True)
class Answer:
    """To the pending choice."""

    option: str


@dataclass(frozen=True)
class ChangeRules:
    a: Rule
    b: Rule


FighterCommand = Move | Face | Use | Divide
Command = FighterCommand | EndTurn | Answer | ChangeRules | Edit
