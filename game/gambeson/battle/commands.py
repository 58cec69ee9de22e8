"""What a player can tell a battle. Mouse, keyboard, AI and replay all send these."""

from dataclasses import dataclass

from gambeson.battle.edits import Edit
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
    """Strike, shoot, shove, trip, disarm, or throw the shield."""

    fighter: int
    target: int
    intent: Intent = Intent.STRIKE
    stake: int = 0  # how many of a pool's attack dice, keeping the rest for another attack; 0 for all


@dataclass(frozen=True)
class Divide:
    """Divide a pool between attack and defense."""

    fighter: int
    attack: int


@dataclass(frozen=True)
class SwapWeapon:
    """Bow for dagger or back, as part of a move."""

    fighter: int


@dataclass(frozen=True)
class PickUp:
    """Its own weapon or shield, from the cell that it stands on."""

    fighter: int


@dataclass(frozen=True)
class Tend:
    fighter: int
    patient: int


@dataclass(frozen=True)
class UsePower:
    fighter: int
    power: int  # its place among the sheet's powers
    at: Cell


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


FighterCommand = Move | Face | Attack | Divide | SwapWeapon | PickUp | Tend | UsePower | Stand | Withdraw
Command = FighterCommand | EndTurn | Answer | ChangeRules | Edit
