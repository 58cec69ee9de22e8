"""What happens in a battle, one class a kind. All that can be seen to change does so through these."""

from dataclasses import dataclass
from enum import StrEnum

from gambeson.battle.choice import Choice
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Verdict
from gambeson.dice.played import Rolled
from gambeson.field.geometry import Cell, Facing
from gambeson.rules.condition import Condition
from gambeson.rules.counts import Counts
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Intent, Situation
from gambeson.rules.threat import Harm
from gambeson.rules.weapons import GearLoss, Weapon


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
class Acted:
    """An action that is no attack. What comes of it follows in other events."""

    fighter: int
    action: str  # its id
    story: str  # for the log, in which {user} and {target} stand for the names
    target: int | None = None
    at: Cell | None = None  # where it is aimed
    cells: tuple[Cell, ...] = ()  # all that it touches
    power: int | None = None  # the place on the sheet of a power that it uses up


@dataclass(frozen=True)
class AreaMarked:
    """A power is spent, and will land on these cells when its user's next turn begins."""

    fighter: int
    action: str
    power: int
    at: Cell
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Struck:
    attacker: int
    target: int
    situation: Situation
    before: Counts  # the target's state; the outcome holds the state after
    outcome: Outcome
    rolls: tuple[Rolled, ...]
    action: str = "strike"


@dataclass(frozen=True)
class Contested:
    attacker: int
    target: int
    intent: Intent
    won: bool
    rolls: tuple[Rolled, ...]  # none, if it was set up
    m: int = 0
    action: str = ""  # its id, unless that is the intent


@dataclass(frozen=True)
class Pushed:
    fighter: int
    start: Cell
    end: Cell
    willing: bool = False  # it stepped aside
    story: str = ""  # in place of the words for a push
    run: int = 1  # the cells of an unbroken slide, which its last event counts; 0 on those before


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


@dataclass(frozen=True)
class Trial:
    """What a save is for, and how the log tells of it."""

    id: str
    passed: str  # in which {target} stands for the name
    failed: str
    captions: tuple[str, str] = ("", "")  # over one who passes, and one who fails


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
    CONDITION = "condition"
    GEAR = "gear"  # a shield lost or regained, or armor rusted
    HOUSE_RULE = "house rule"  # one of its riders or actions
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
    condition: Condition | None = None  # whose doing it is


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
class ConditionChanged:
    fighter: int
    condition: Condition  # with a count of 0 when it is lifted
    was: int  # its count


@dataclass(frozen=True)
class GearLost:
    fighter: int
    loss: GearLoss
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
class ArmorChanged:
    fighter: int
    armor: Armor  # what it is now
    condition: Condition  # whose doing it is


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
    | Acted
    | AreaMarked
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
    | ConditionChanged
    | GearLost
    | PickedUp
    | Swapped
    | ArmorChanged
    | Asked
    | Chose
    | RulesChanged
    | Ended
    | SandboxEvent
)
