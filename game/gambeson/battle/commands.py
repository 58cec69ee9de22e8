"""What a player can tell a battle. Mouse, keyboard, AI and replay all send these."""

from dataclasses import dataclass

from gambeson.battle.scenario import Side
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.rule import Rule
from gambeson.rules.situation import Intent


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
class Attack:
    """Strike, shoot, shove or trip."""

    fighter: int
    target: int
    intent: Intent = Intent.STRIKE


@dataclass(frozen=True)
class Stand:
    fighter: int


@dataclass(frozen=True)
class Withdraw:
    """Spend the action, so that this turn's move provokes nothing."""

    fighter: int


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


FighterCommand = Move | Face | Attack | Stand | Withdraw
Command = FighterCommand | EndTurn | Answer | ChangeRules
