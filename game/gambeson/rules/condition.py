"""Conditions: what clings to a fighter whichever rule is in force. A trait is one that a sheet starts with.

Each kind is one class under `rules/conditions/`, or beside the action that brings it. The battle and the
exact duel call the same hooks.
"""

import importlib
import pkgutil
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache, cached_property, lru_cache
from typing import ClassVar, Protocol, Self, TypeVar

from gambeson.dice.roll import Dice
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Effect
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Modifier, Situation
from gambeson.rules.tracks import Gauge
from gambeson.rules.weapons import Weapon

HOUSE_MODULE = "gambeson_house_rule_"  # how the name of a `.py` house rule's module begins


class Lasts(Enum):
    UNTIL_LIFTED = auto()
    ONE_ATTACK = auto()  # its bearer's next
    UNTIL_ITS_TURN = auto()  # its count is how many of its bearer's turns have still to begin
    THIS_TURN = auto()  # gone as a turn of its bearer's ends
    THROUGH_ITS_TURN = auto()  # its count is how many ends of its bearer's turns it has still to see


class Mood(Enum):
    """How a condition is coloured."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    GRAVE = auto()


class Bearer(Protocol):
    """A fighter as a hook sees it. Each method gives a changed copy."""

    @property
    def sheet(self) -> Sheet: ...
    @property
    def state(self) -> Counts: ...
    @property
    def gauges(self) -> tuple[Gauge, ...]: ...
    @property
    def numbers(self) -> Numbers: ...
    def has(self, kind: "type[Condition]") -> int: ...
    def having(self, state: Counts) -> Self: ...
    def changing(self, name: str, by: int) -> Self: ...
    def drained(self, points: int) -> Self: ...
    def healed(self, points: int) -> Self: ...
    def in_armor(self, armor: Armor) -> Self: ...
    def gaining(self, condition: "Condition | type[Condition]") -> Self: ...
    def without(self, kind: "type[Condition]") -> Self: ...


class Condition:
    """Equal conditions are one object, so that they make cheap keys for the caches of odds."""

    id: ClassVar[str]
    name: ClassVar[str]
    meaning: ClassVar[str] = ""  # in which {other} stands for whoever caused it
    icon: ClassVar[str] = "star"
    pose: ClassVar[str] = ""  # how its bearer's miniature stands: "guard", "windup" or "strike"
    mood: ClassVar[Mood] = Mood.BAD
    trait: ClassVar[bool] = False  # a sheet may start with it
    hidden: ClassVar[bool] = False  # bookkeeping, which is neither shown nor told
    shown_when_out: ClassVar[bool] = False  # it still matters when its bearer is out of the fight

    # Its lines in the log, in which {target} stands for its bearer. An empty one is not told.
    gained: ClassVar[str] = ""
    lifted: ClassVar[str] = ""
    acts: ClassVar[str] = ""  # when a hook changes someone's tracks or armor
    caption: ClassVar[str] = ""  # a word or two over that fighter

    caused_by: ClassVar[Effect | None] = None
    lasts: ClassVar[Lasts] = Lasts.UNTIL_LIFTED
    stacks: ClassVar[bool] = False
    most: ClassVar[int] = 0  # the highest that its count goes; 0 for no limit
    replaces: ClassVar[str] = ""  # the id of a trait that has no effect under this one's house rule
    tended: ClassVar[bool] = False  # tending ends it, and so does healing
    modifier: ClassVar[Modifier | None] = None  # to its bearer's attacks
    may_act: ClassVar[bool] = True
    never_misses: ClassVar[bool] = False
    when_struck: ClassVar[Effect | None] = None  # what a strike that does not wound sets off
    worth: ClassVar[float] = 0  # to its bearer, in whole fighters, beyond what the AI sees in its hooks

    # What only the grid can show. Odds and duels leave such a condition out, and name it.
    needs_grid: ClassVar[bool] = False
    flies: ClassVar[bool] = False
    grounds: ClassVar[bool] = False
    binds: ClassVar[bool] = False  # its bearer may attack only whoever caused it
    takes_orders: ClassVar[bool] = True
    provokes: ClassVar[bool] = True  # its bearer's moves draw reactions
    exposes: ClassVar[bool] = False  # every melee blow at its bearer counts as from the rear
    pins: ClassVar[tuple[int, ...]] = ()  # further cells that its bearer pins, in quarter turns from ahead

    count: int
    by: int  # the id of the fighter who caused it, where that matters

    def __new__(cls, count: int = 1, by: int = 0) -> Self:
        known = _INSTANCES.get((cls, count, by))
        if not isinstance(known, cls):
            known = _INSTANCES[cls, count, by] = super().__new__(cls)
            known.count, known.by = count, by
        return known

    def __init_subclass__(cls) -> None:
        if "id" in vars(cls) and not cls.__module__.startswith(HOUSE_MODULE):
            _KINDS[cls.id] = cls

    def __reduce__(self) -> tuple[type[Self], tuple[int, int]]:
        return type(self), (self.count, self.by)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.count}{f', by={self.by}' if self.by else ''})"

    @classmethod
    def defines(cls, hook: str) -> bool:
        return getattr(cls, hook) is not getattr(Condition, hook)

    @property
    def from_a_house_rule(self) -> bool:
        return ":" in self.id

    def counting(self, count: int) -> Self:
        return type(self)(count, self.by)

    @property
    def in_force(self) -> bool:
        """One that is for its bearer's next turn waits for that turn."""
        return self.lasts is not Lasts.THROUGH_ITS_TURN or self.count == 1

    def on_attack(self, situation: Situation) -> Modifier | None:
        """What it adds to its bearer's attack."""
        return self.modifier if self.in_force else None

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        """What it adds to an attack on its bearer."""
        return None

    def at_turn_start(self, bearer: Bearer, dice: Dice) -> Bearer:
        return bearer

    def at_turn_end(self, bearer: Bearer, dice: Dice) -> Bearer:
        return bearer

    def after_attacking(self, bearer: Bearer, situation: Situation) -> Bearer:
        """A free attack has m = 0, and so leaves a bonus to m unspent."""
        unused = situation.free and self.modifier and self.modifier.m
        return bearer.without(type(self)) if self.lasts is Lasts.ONE_ATTACK and not unused else bearer

    def after_hitting(self, target: Bearer, weapon: Weapon) -> Bearer:
        """What its bearer's blow does to a target that it has damaged."""
        return target

    def after_being_hit(self, bearer: Bearer, weapon: Weapon) -> Bearer:
        return bearer

    def speed(self, points: int) -> int:
        """Its bearer's move, on the grid."""
        return points


C = TypeVar("C", bound=Condition)

_INSTANCES: dict[tuple[type, int, int], Condition] = {}
_KINDS: dict[str, type[Condition]] = {}


class Conditions(tuple[Condition, ...]):
    """At most one of each kind, in the order of their ids."""

    @staticmethod
    def of(conditions: Iterable[Condition]) -> "Conditions":
        latest = {each.id: each for each in conditions}
        return _shared(tuple(latest[id_] for id_ in sorted(latest) if latest[id_].count))

    def get(self, kind: type[C]) -> C | None:
        for each in self:
            if type(each) is kind or (isinstance(each, kind) and not each.from_a_house_rule):
                return each
        return None

    def count_of(self, kind: type[Condition]) -> int:
        held = self.get(kind)
        return held.count if held else 0

    @lru_cache(maxsize=4096)  # noqa: B019  (conditions are values, so holding on to them leaks nothing)
    def having(self, condition: Condition) -> "Conditions":
        """With this in place of any of its kind. A count of 0 takes that away."""
        return Conditions.of((*self, condition))

    def gaining(self, condition: Condition, its_turn: bool = False) -> "Conditions":
        """`its_turn` is whether the bearer's turn is under way, which a timed condition has to outlast."""
        count = condition.count + condition.stacks * self.count_of(type(condition))
        count = min(count, condition.most or count)
        return self.having(
            condition.counting(count + (its_turn and condition.lasts is Lasts.THROUGH_ITS_TURN))
        )

    def joined(self, others: "Conditions") -> "Conditions":
        return _joined(self, others) if self and others else self or others

    def as_turn_begins(self) -> "Conditions":
        return Conditions.of(
            each.counting(each.count - (each.lasts is Lasts.UNTIL_ITS_TURN)) for each in self
        )

    def as_turn_ends(self) -> "Conditions":
        left = (each for each in self if each.lasts is not Lasts.THIS_TURN)
        return Conditions.of(
            each.counting(each.count - (each.lasts is Lasts.THROUGH_ITS_TURN)) for each in left
        )

    @cached_property
    def off_grid(self) -> "Conditions":
        return Conditions.of(each for each in self if not each.needs_grid)

    @cached_property
    def flying(self) -> bool:
        return any(each.flies for each in self) and not any(each.grounds for each in self)

    @cached_property
    def may_act(self) -> bool:
        return all(each.may_act or not each.in_force for each in self)

    @cached_property
    def never_miss(self) -> bool:
        return any(each.never_misses for each in self)

    @cached_property
    def defend(self) -> bool:
        """Whether any of them bears on attacks against its bearer."""
        return any(each.defines("on_defense") for each in self)


@lru_cache(maxsize=4096)
def _shared(conditions: tuple[Condition, ...]) -> Conditions:
    return Conditions(conditions)


@lru_cache(maxsize=4096)
def _joined(some: Conditions, others: Conditions) -> Conditions:
    return Conditions.of((*some, *others))


NONE = Conditions()


@cache
def _load_the_games_own() -> None:
    package = importlib.import_module("gambeson.rules.conditions")
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)


def condition_kinds() -> dict[str, type[Condition]]:
    """By id: the game's own, with those of every action that has been loaded."""
    _load_the_games_own()
    return _KINDS


def trait_kinds() -> dict[str, type[Condition]]:
    return {id_: kind for id_, kind in sorted(condition_kinds().items()) if kind.trait}


def traits_of(sheet: Sheet) -> Conditions:
    return _traits(sheet.traits) if sheet.traits else NONE


@lru_cache(maxsize=1024)
def _traits(ids: tuple[str, ...]) -> Conditions:
    kinds = condition_kinds()
    return Conditions.of(kinds[id_]() for id_ in ids if id_ in kinds)


@cache
def condition_caused_by(effect: Effect) -> type[Condition] | None:
    return next((kind for kind in condition_kinds().values() if kind.caused_by is effect), None)
