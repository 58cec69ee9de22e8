"""What happens in a battle, one class a kind. All that can be seen to change does so through these."""

from dataclasses import dataclass
from enum import StrEnum

from gambeson.battle.choice import Choice
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Verdict
from gambeson.dice.played import Rolled
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.counts import Counts
from gambeson.rules.marks import Mark
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import Harm
from gambeson.rules.weapons import Weapon


@dataclass(frozen=True)
class RoundBegan:
    round: int


@dataclass(frozen=True)
class TurnBegan:
    side: Side


@dataclass(frozen=True)
class Moved:
    fighter: int
    path: tuple[Cell, ...]  # both ends included; it ends facing along the last step


@dataclass(frozen=True)
class Turned:
    fighter: int
    facing: Facing


@dataclass(frozen=True)
class Withdrew:
    fighter: int


@dataclass(frozen=True)
class Struck:
    attacker: int
    target: int
    situation: Situation
    before: Counts  # the target's state; the outcome holds the state after
    outcome: Outcome
    rolls: tuple[Rolled, ...]


@dataclass(frozen=True)
class Contested:
    attacker: int
    target: int
    intent: Intent
    won: bool
    rolls: tuple[Rolled, ...]
    m: int = 0


@dataclass(frozen=True)
class Pushed:
    fighter: int
    start: Cell
    end: Cell


@dataclass(frozen=True)
class Collided:
    fighter: int
    direction: Facing
    other: int | None  # None for a wall, an edge or higher ground


@dataclass(frozen=True)
class Fell:
    fighter: int
    start: Cell
    end: Cell
    levels: int


@dataclass(frozen=True)
class Plunged:
    fighter: int
    start: Cell
    chasm: Cell


@dataclass(frozen=True)
class Harmed:
    """By something that is not an attack."""

    fighter: int
    harm: Harm
    by: int | None  # whose doing it was
    before: Counts
    outcome: Outcome
    rolls: tuple[Rolled, ...]


class Trial(StrEnum):
    """What a save is for."""

    CHASM = "chasm"
    KEEP_ACTION = "keep action"  # after throwing a shield
    MORALE = "morale"
    INITIATIVE = "initiative"
    DEATH = "death"


@dataclass(frozen=True)
class Saved:
    fighter: int
    trial: Trial
    passed: bool
    rolls: tuple[Rolled, ...]


@dataclass(frozen=True)
class Floored:
    fighter: int


@dataclass(frozen=True)
class Stood:
    fighter: int


class Cause(StrEnum):
    """Why a fighter's tracks changed, when nothing struck it."""

    BREATH = "breath"
    NEW_ROUND = "new round"
    HEALING = "healing"
    BLEEDING = "bleeding"
    GEAR = "gear"  # a shield lost or regained, or armor rusted
    DUEL = "duel"  # an attacker's own loss in a duel of minds
    MERCY = "mercy"
    EDIT = "edit"  # in a sandbox


@dataclass(frozen=True)
class TracksChanged:
    fighter: int
    cause: Cause
    before: Counts
    after: Counts
    rolls: tuple[Rolled, ...] = ()


@dataclass(frozen=True)
class Left:
    """A fighter is no longer in the fight."""

    fighter: int
    fate: Fate
    by: int | None = None
    vanished: bool = False


@dataclass(frozen=True)
class Died:
    fighter: int


@dataclass(frozen=True)
class Marked:
    fighter: int
    mark: Mark
    count: int  # 0 when it is lifted
    was: int


class Loss(StrEnum):
    """How gear left a fighter's hands."""

    DISARMED = "disarmed"
    DROPPED = "dropped"
    THROWN = "thrown"
    BROKEN = "broken"


@dataclass(frozen=True)
class GearLost:
    fighter: int
    loss: Loss
    weapon: Weapon | None  # None for the shield
    cell: Cell | None  # where it lies; None if it is broken


@dataclass(frozen=True)
class PickedUp:
    fighter: int
    weapon: Weapon | None


@dataclass(frozen=True)
class Swapped:
    fighter: int
    weapon: Weapon  # now in hand


@dataclass(frozen=True)
class Rusted:
    fighter: int
    armor: Armor  # what is left


@dataclass(frozen=True)
class Tended:
    fighter: int
    patient: int


@dataclass(frozen=True)
class PowerUsed:
    fighter: int
    power: int
    at: Cell
    cells: tuple[Cell, ...]  # all that it touches


@dataclass(frozen=True)
class Asked:
    choice: Choice


@dataclass(frozen=True)
class Chose:
    choice: Choice
    option: str


@dataclass(frozen=True)
class RulesChanged:
    a: Rule
    b: Rule
    states: tuple[tuple[int, Counts], ...]  # each fighter's, under its side's new rule


@dataclass(frozen=True)
class Ended:
    verdict: Verdict


@dataclass(frozen=True)
class Placed:
    fighter: int
    name: str
    source: str
    sheet: Sheet
    side: Side
    cell: Cell
    facing: Facing
    state: Counts


@dataclass(frozen=True)
class Relocated:
    fighter: int
    cell: Cell


@dataclass(frozen=True)
class Removed:
    fighter: int


@dataclass(frozen=True)
class Readied:
    fighter: int


@dataclass(frozen=True)
class Restored:
    fighter: int
    state: Counts


@dataclass(frozen=True)
class DiceLoaded:
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Misfit:
    """A loaded face was higher than its die goes, so the die showed its highest."""

    face: int
    sides: int


SandboxEvent = Placed | Relocated | Removed | Readied | Restored | DiceLoaded | Misfit
Event = (
    RoundBegan
    | TurnBegan
    | Moved
    | Turned
    | Withdrew
    | Struck
    | Contested
    | Pushed
    | Collided
    | Fell
    | Plunged
    | Harmed
    | Saved
    | Floored
    | Stood
    | TracksChanged
    | Left
    | Died
    | Marked
    | GearLost
    | PickedUp
    | Swapped
    | Rusted
    | Tended
    | PowerUsed
    | Asked
    | Chose
    | RulesChanged
    | Ended
    | SandboxEvent
)
