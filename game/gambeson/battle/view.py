"""A battle at one moment, as plain values. It is all that the AI and the screen see, and it holds no dice."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gambeson.battle.choice import Choice
from gambeson.battle.components import Effort, Gear, Gone, Loose, Reflexes
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.verdict import Verdict
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing, steps_between
from gambeson.field.paths import Route
from gambeson.rules.combatant import Combatant, Pool
from gambeson.rules.counts import Counts
from gambeson.rules.field_settings import FieldSettings
from gambeson.rules.marks import Mark
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet, Trait


class Fighter(NamedTuple):
    id: int
    name: str
    side: Side
    leader: bool
    cell: Cell
    facing: Facing
    combatant: Combatant
    sheet: Sheet  # with the gear that it has in hand and that works
    prone: bool
    gone: Gone | None  # None while it is in the fight
    effort: Effort
    reflexes: Reflexes
    gear: Gear

    @property
    def upright(self) -> bool:
        return not (self.prone or self.gone)

    @property
    def on_board(self) -> bool:
        return not (self.gone and self.gone.vanished)

    @property
    def flying(self) -> bool:
        return Trait.FLIES in self.sheet.traits and self.upright and not self.marks[Mark.GROUNDED]

    @property
    def marks(self) -> Counts:
        return self.combatant.marks

    def uses_left(self, power: int) -> int:
        return self.sheet.powers[power].uses - self.gear.used.count(power)

    @property
    def can_act(self) -> bool:
        return not self.gone and (self.effort.action or self.effort.blows > 0)

    @property
    def can_move(self) -> bool:
        return self.upright and self.effort.moves > 0


class Progress(NamedTuple):
    """Where the battle as a whole stands."""

    rules: tuple[Rule, Rule]  # of sides a and b
    round: int = 0
    turn: Side = Side.A
    choice: Choice | None = None
    verdict: Verdict | None = None
    last_loss: int | None = None  # the round of the last loss, or else of the first attack
    held: tuple[int, int] = (0, 0)  # rounds running that each side has held its zone
    begun: tuple[Side, ...] = ()  # the sides that have had a turn this round
    wavered: tuple[Side, ...] = ()  # the sides whose morale has been tested


class Lying(NamedTuple):
    """A weapon or shield on the ground."""

    id: int
    cell: Cell
    gear: Loose


@dataclass(frozen=True)
class View:
    scenario: Scenario
    settings: FieldSettings
    progress: Progress
    fighters: Mapping[int, Fighter]  # in the order they were placed, those who are gone included
    traps: frozenset[Cell]
    lying: tuple[Lying, ...]

    @property
    def board(self) -> Board:
        return self.scenario.board

    @property
    def decider(self) -> Side:
        """Whose command the battle is waiting for."""
        return self.progress.choice.side if self.progress.choice else self.progress.turn

    @property
    def alternating(self) -> bool:
        """Whether the sides take turns one fighter at a time."""
        return self.settings.turns == "alternate"

    @property
    def morale(self) -> bool:
        """Unless it was set for the whole battle, it comes and goes with side a's rule."""
        return bool(self.settings.changes.get("morale", self.rule(Side.A).field_defaults.get("morale")))

    def pool_to_divide(self, fighter: Fighter) -> Pool | None:
        """Where the sides' rules differ, a pool keeps its even division."""
        a, b = self.progress.rules
        return fighter.combatant.pool if a.id == b.id else None

    def rule(self, side: Side) -> Rule:
        return self.progress.rules[side is Side.B]

    @cached_property
    def occupants(self) -> dict[Cell, Fighter]:
        """Those in the fight, by cell."""
        return {fighter.cell: fighter for fighter in self.fighters.values() if not fighter.gone}

    @cached_property
    def walks(self) -> dict[object, dict[Cell, Route]]:
        """Kept by `moving.reach`, since planning, checking and making a move all ask for the same."""
        return {}

    def squad(self, side: Side) -> list[Fighter]:
        """A side's fighters who are still in the fight."""
        return [fighter for fighter in self.occupants.values() if fighter.side is side]

    def adjacent(self, one: Cell, other: Cell) -> bool:
        """Side by side, and within a level of each other."""
        tiles = self.scenario.board.tiles
        return steps_between(one, other) == 1 and abs(tiles[one].level - tiles[other].level) <= 1

    def enemies_beside(self, cell: Cell, side: Side) -> list[Fighter]:
        return [
            each
            for each in self.occupants.values()
            if each.side is not side and self.adjacent(cell, each.cell)
        ]

    def supposing(self, *fighters: Fighter) -> "View":
        """The same moment with some fighters changed, for looking ahead."""
        return replace(self, fighters={**self.fighters, **{fighter.id: fighter for fighter in fighters}})
