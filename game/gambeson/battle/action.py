"""What an action is. Each is one class in one file under `battle/actions/`, which the game finds by itself.

A class says who has the action, where it can be aimed, when it is refused and which steps it is made of. Its
button, forecast, log line, save and use by the AI all follow from that.
"""

import importlib
import pkgutil
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from gambeson.battle.commands import Use
from gambeson.battle.components import Effort
from gambeson.battle.refusals import Refusal
from gambeson.battle.step import Step
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.rules.combatant import Combatant
from gambeson.rules.outcome import Effect
from gambeson.rules.own_parts import parts_defining
from gambeson.rules.routine import weapon_named
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.weapons import Weapon

Target = Fighter | Cell | None
T = TypeVar("T", bound=Target)


class AimedAt(Enum):
    NOTHING = auto()
    ENEMY = auto()
    ALLY = auto()
    CELL = auto()


@dataclass(frozen=True)
class Action(Generic[T]):
    """In every method, the fighter may be a copy that stands where it is about to move to."""

    variant: int = 0  # as in `Use`

    id: ClassVar[str]
    name: ClassVar[str]
    meaning: ClassVar[str] = ""  # for its button
    story: ClassVar[str] = ""  # for the log, in which {user} and {target} stand for the names
    caption: ClassVar[str] = ""  # a word over its target, or else over its user
    icon: ClassVar[str] = "star"
    motion: ClassVar[str] = ""  # the name of an animation, if it has one of its own
    place: ClassVar[int] = 50  # in the action bar, lowest first

    aimed_at: ClassVar[AimedAt] = AimedAt.NOTHING
    special: ClassVar[bool] = False  # a move, which comes from gear or body and which a sheet may list
    plain: ClassVar[bool] = False  # pointing at an enemy plans it, and it goes by its weapon's name
    free: ClassVar[bool] = False  # it is part of the move, and leaves the action unspent
    takes_stake: ClassVar[bool] = False  # its variant is the dice of a pool that it stakes
    while_prone: ClassVar[bool] = False
    undoable: ClassVar[bool] = True  # if no die was rolled
    follows: ClassVar[Effect | None] = None  # an effect of a rule's blow that leads to `follow_up`
    thrift: ClassVar[float] = 0  # the least that the AI wants for a use, in whole fighters

    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            _KINDS[cls.id] = cls

    @classmethod
    def variants(cls, sheet: Sheet) -> Iterable[int]:
        """Empty for a fighter who does not have it."""
        if not cls.special:
            return (0,)
        has = cls.comes_with(sheet) if sheet.moves is None else cls.id in sheet.moves
        return (0,) * (has and cls.equipped(sheet))

    @classmethod
    def comes_with(cls, sheet: Sheet) -> bool:
        """Whether a sheet that lists no moves has this one."""
        return False

    @classmethod
    def equipped(cls, sheet: Sheet) -> bool:
        """Whether a fighter who knows this move holds what it takes."""
        return True

    @property
    def needs_dice(self) -> bool:
        """Whether it takes a pool's attack dice."""
        return False

    def had_by(self, sheet: Sheet) -> bool:
        return (0 if self.takes_stake else self.variant) in self.variants(sheet)

    def label(self, fighter: Fighter) -> str:
        return self.name

    def icon_for(self, fighter: Fighter) -> str:
        return self.icon

    def describe(self, fighter: Fighter) -> str:
        return self.meaning

    def counts_as(self, fighter: Fighter) -> str:
        """Its id in a tally of actions."""
        return self.id

    def relevant(self, view: View, fighter: Fighter) -> bool:
        """Whether it is worth a button, and a thought, just now."""
        return True

    def useful_against(self, fighter: Combatant, enemy: Combatant) -> bool:
        """False if it is pointless between these two, wherever they stand."""
        return True

    def targets(self, view: View, fighter: Fighter, among: Collection[Fighter] | None) -> Iterable[T]:
        """Whatever it might be aimed at this turn; given `among`, only to touch one of those."""
        return () if among is not None else (None,)  # type: ignore[return-value]

    def origins(
        self, view: View, fighter: Fighter, target: T, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        """Of some cells, those that it might be taken from, in groups from which it comes to the same."""
        return [list(cells)]

    def tempting(self, view: View, fighter: Fighter, target: T) -> bool:
        """False spares the AI the weighing of it."""
        return True

    def unaffordable(self, fighter: Fighter) -> str | None:
        if self.free:
            return None if fighter.can_move else Refusal.MOVED
        return None if fighter.effort.action else Refusal.ACTED

    def refusal(self, view: View, fighter: Fighter, target: T) -> str | None:
        """Why it cannot be taken, besides its cost."""
        return None

    def paid(self, view: View, fighter: Fighter) -> Effort:
        """What is left of the fighter's turn."""
        return fighter.effort.walked(0) if self.free else fighter.effort.acted()

    def area(self, view: View, fighter: Fighter, target: T) -> tuple[Cell, ...]:
        """The cells to mark when it is aimed."""
        return (target.cell,) if isinstance(target, Fighter) else ()

    def steps(self, view: View, fighter: Fighter, target: T) -> list[Step]:
        raise NotImplementedError

    def weapon(self, fighter: Fighter) -> Weapon:
        """What its blows are struck with."""
        return fighter.sheet.weapon

    def weapon_in(self, fighter: Fighter, situation: Situation) -> Weapon:
        """What one particular blow is struck with."""
        return weapon_named(fighter.sheet, situation.weapon) if situation.weapon else self.weapon(fighter)

    def if_it_lands(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        """What follows a blow of its own that is not missed, dodged or parried."""
        return []

    def follow_up(self, view: View, fighter: Fighter, target: Fighter, m: int) -> list[Step]:
        return []

    def command(self, fighter: Fighter, target: T) -> Use:
        aim: Any = target.id if isinstance(target, Fighter) else target
        return Use(fighter.id, self.id, aim, self.variant)


class Reaction(Action[None]):
    """An action that nobody orders: something that an enemy does sets it off."""

    stops: ClassVar[bool] = False  # entering a cell that it watches ends a move

    @classmethod
    def variants(cls, sheet: Sheet) -> Iterable[int]:
        return super().variants(sheet) if cls.special else ()

    def watched(self, view: View, fighter: Fighter) -> Collection[Cell]:
        """The cells on which an enemy who arrives now would set off this fighter's."""
        return ()

    def on_failing(self, view: View, attacker: Fighter, target: Fighter, situation: Situation) -> list[Step]:
        """After a blow that does no damage."""
        return []

    def on_disarming(self, fighter: Fighter) -> list[Step]:
        """When a fighter has lost its weapon."""
        return []

    def on_leaving(self, view: View, mover: Fighter) -> list[Step]:
        """Before a fighter leaves its cell."""
        return []

    def on_arriving(self, view: View, mover: Fighter) -> list[Step]:
        """When a fighter has ended a move on its feet."""
        return []


class MissingAction(Action[None]):
    """What a replay shows for an action whose house rule is not installed."""

    name = "Unknown action"
    undoable = False


MissingAction.id = "missing"  # only now, so that it is not registered

AnyAction = Action[Any]

_KINDS: dict[str, type[AnyAction]] = {}


@cache
def action_kinds() -> dict[str, type[AnyAction]]:
    """By id, in the order of the action bar."""
    package = importlib.import_module("gambeson.battle.actions")
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    _house_actions()
    return dict(sorted(_KINDS.items(), key=lambda each: (each[1].place, each[0])))


def move_kinds() -> dict[str, type[AnyAction]]:
    return {id_: kind for id_, kind in action_kinds().items() if kind.special}


def find_action(action_id: str, variant: int = 0) -> AnyAction:
    if ":" in action_id and (written := parts_defining(action_id).actions.get(action_id)):
        return _house_actions().on_the_field(written)  # type: ignore[no-any-return]
    return _found(action_id, variant)


def _house_actions() -> Any:
    """Loaded late, like the game's own actions, since it is built on this module."""
    return importlib.import_module("gambeson.battle.house_actions")


@lru_cache(maxsize=512)
def _found(action_id: str, variant: int) -> AnyAction:
    return action_kinds().get(action_id, MissingAction)(variant)


@lru_cache(maxsize=1024)
def actions_of(sheet: Sheet) -> tuple[AnyAction, ...]:
    kinds = action_kinds().values()
    return tuple(find_action(kind.id, variant) for kind in kinds for variant in kind.variants(sheet))


def actions_for(fighter: Fighter) -> tuple[AnyAction, ...]:
    """Those of its sheet, and then its house rule's own."""
    own = fighter.combatant.rule.own_parts.actions
    return actions_of(fighter.sheet) + tuple(map(find_action, own)) if own else actions_of(fighter.sheet)


@cache
def action_following(effect: Effect) -> AnyAction | None:
    return next((find_action(kind.id) for kind in action_kinds().values() if kind.follows is effect), None)


@cache
def reactions() -> tuple[Reaction, ...]:
    return tuple(kind() for kind in action_kinds().values() if issubclass(kind, Reaction))


def on_leaving(view: View, mover: Fighter) -> list[Step]:
    return [step for reaction in reactions() for step in reaction.on_leaving(view, mover)]


def on_arriving(view: View, mover: Fighter) -> list[Step]:
    return [step for reaction in reactions() for step in reaction.on_arriving(view, mover)]


def on_disarming(fighter: Fighter) -> list[Step]:
    return [step for reaction in reactions() for step in reaction.on_disarming(fighter)]


def on_failing(view: View, attacker: Fighter, target: Fighter, situation: Situation) -> list[Step]:
    ready = reactions() if target.conditions and not situation.free else ()
    return [step for reaction in ready for step in reaction.on_failing(view, attacker, target, situation)]
