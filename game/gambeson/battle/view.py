"""A battle at one moment, as plain values. It is all that the AI and the screen see, and it holds no dice."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from gambeson.battle.choice import Choice
from gambeson.battle.components import Effort, Gear, Gone, Loose, Trap
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.verdict import Verdict
from gambeson.field.board import Board
from gambeson.field.geometry import Cell, Facing, steps_between, towards
from gambeson.field.paths import Route
from gambeson.field.reach import striking_cells, within_reach
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Conditions
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.field_settings import FieldSettings
from gambeson.rules.rule import Pool, Rule
from gambeson.rules.sheet import Sheet

_PRONE = Prone()

T = TypeVar("T")


class Fighter(NamedTuple):
    id: int
    name: str
    side: Side
    leader: bool
    cell: Cell
    facing: Facing
    combatant: Combatant
    sheet: Sheet  # with the gear that it has in hand and that works
    conditions: Conditions  # those that it has gained
    traits: Conditions
    gone: Gone | None  # None while it is in the fight
    effort: Effort
    activated: int  # where fighters alternate, the round of its last turn
    gear: Gear

    @property
    def all_conditions(self) -> Conditions:
        return self.conditions.joined(self.traits)

    @property
    def prone(self) -> bool:
        return _PRONE in self.conditions

    @property
    def upright(self) -> bool:
        return not (self.gone or _PRONE in self.conditions)

    @property
    def on_board(self) -> bool:
        return not (self.gone and self.gone.vanished)

    @property
    def flying(self) -> bool:
        return bool(self.traits or self.conditions) and self.all_conditions.flying and self.upright

    @property
    def speed(self) -> int:
        points = self.sheet.speed
        for condition in self.all_conditions:
            points = condition.speed(points)
        return points

    @property
    def takes_orders(self) -> bool:
        return all(each.takes_orders for each in self.conditions)

    @property
    def fresh_effort(self) -> Effort:
        return Effort(self.cell, ready=True, moves=self.speed, action=self.all_conditions.may_act)

    def at(self, cell: Cell) -> "Fighter":
        """A copy that stands elsewhere, to ask "what if". So are the next three."""
        return self if cell == self.cell else self._replace(cell=cell)

    def walking(self, route: Route) -> "Fighter":
        if len(route.path) < 2:
            return self
        facing, effort = towards(*route.path[-2:]), self.effort.walked(route.cost)
        return self._replace(cell=route.path[-1], facing=facing, effort=effort)

    def being(self, combatant: Combatant) -> "Fighter":
        return self._replace(combatant=combatant, sheet=combatant.standing.sheet)

    def under(self, conditions: Conditions) -> "Fighter":
        return self._replace(conditions=conditions, combatant=self.combatant.under(conditions))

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


class Thing(NamedTuple, Generic[T]):
    """Something on the ground."""

    id: int
    cell: Cell
    what: T


class Ground:
    """The entities that are no fighters, by component. Views share one until something on it changes."""

    def __init__(self, things: Iterable[Thing[Any]]) -> None:
        self._things: dict[type, list[Thing[Any]]] = {}
        for thing in things:
            self._things.setdefault(type(thing.what), []).append(thing)
        self.traps = frozenset(each.cell for each in self.all(Trap))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ground) and self._things == other._things

    def all(self, kind: type[T]) -> Sequence[Thing[T]]:
        return self._things.get(kind, ())


@dataclass(frozen=True)
class View:
    scenario: Scenario
    settings: FieldSettings
    progress: Progress
    fighters: Mapping[int, Fighter]  # in the order they were placed, those who are gone included
    ground: Ground

    @property
    def traps(self) -> frozenset[Cell]:
        return self.ground.traps

    @property
    def lying(self) -> Sequence[Thing[Loose]]:
        """The weapons and shields on the ground."""
        return self.ground.all(Loose)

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

    @cached_property
    def pins(self) -> dict[Side, set[Cell]]:
        """Likewise kept by `moving.pinned_cells`."""
        return {}

    @cached_property
    def watches(self) -> dict[Side, dict[Cell, bool]]:
        """Likewise kept by `moving.watched_cells`."""
        return {}

    @cached_property
    def _squads(self) -> dict[Side, list[Fighter]]:
        squads: dict[Side, list[Fighter]] = {Side.A: [], Side.B: []}
        for fighter in self.occupants.values():
            squads[fighter.side].append(fighter)
        return squads

    def squad(self, side: Side) -> Sequence[Fighter]:
        """A side's fighters who are still in the fight."""
        return self._squads[side]

    def adjacent(self, one: Cell, other: Cell) -> bool:
        """Side by side, and within a level of each other."""
        return steps_between(one, other) == 1 and within_reach(self.scenario.board, one, other, 1)

    def enemies_beside(self, cell: Cell, side: Side) -> list[Fighter]:
        near = map(self.occupants.get, striking_cells(self.scenario.board, cell))
        return sorted([each for each in near if each and each.side is not side])

    def supposing(self, *fighters: Fighter) -> "View":
        """The same moment with some fighters changed, for looking ahead."""
        changed = {**self.fighters, **{fighter.id: fighter for fighter in fighters}}
        return View(self.scenario, self.settings, self.progress, changed, self.ground)
