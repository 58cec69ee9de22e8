"""The odds of one blow on every state of its target, without walking the dice anew for each.

A rule seldom reads all of a state before it deals its damage. So the book's rules are run on a state that
notes what is read, with the damage left owing, and the odds are reused wherever those readings agree.
A `.py` house rule might look at what its damage did, and is run on each state in turn.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, Generic, NamedTuple, TypeVar, cast

from gambeson.dice.exhaustive import chances
from gambeson.rules.combatant import Attacker, Combatant
from gambeson.rules.counts import Counts
from gambeson.rules.exchange import strike_odds
from gambeson.rules.house.script import script_of
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import Loss, Status

_UNHURT = "whether the attacker is unhurt"
_ANY = "whether there is any "


class Owed(NamedTuple):
    """Damage that has yet to come off a state."""

    damage: int = 0
    loss: Loss | None = None
    edits: tuple[tuple[str, int], ...] = ()  # counts that are set first


Change = Owed | Counts
Tag = TypeVar("Tag", bound=Hashable)
Odds = list[tuple[Change, Tag, float]]


def changed(target: Combatant, change: Change) -> Counts:
    if isinstance(change, Counts):
        return change
    (damage, loss, edits), state = change, target.state
    for name, count in edits:
        state = state.having(name, count)
    if not damage:
        return state
    return loss(state, damage) if loss else target.rule.drain(target.numbers, state, damage)


class _Watched(Counts):
    __slots__ = ("edits", "read")

    read: set[str]
    edits: tuple[tuple[str, int], ...]

    def __getitem__(self, name: str) -> int:
        self.read.add(name)
        return self.get(name, 0)

    def has(self, name: str) -> bool:
        self.read.add(_ANY + name)
        return super().has(name)

    def having(self, name: str, count: int) -> Counts:
        after = _Watched(super().having(name, count))
        after.read, after.edits = self.read, (*self.edits, (name, count))
        return after


class _WatchedBlow(Blow):
    state: _Watched

    @property
    def attacker_unhurt(self) -> bool:
        self.state.read.add(_UNHURT)
        return super().attacker_unhurt

    def deals(self, damage: int, loss: Loss | None = None, story: str = "", **more: Any) -> Outcome:
        if damage <= 0:
            return super().deals(damage, loss, story, **more)
        before = self.state if more.get("state") is None else more["state"]
        return Outcome(Result.WOUNDED, cast(Counts, Owed(damage, loss, before.edits)), damage)


class Blows(Generic[Tag]):
    """The odds of blows in one situation. Outcomes are told apart by their change and their tag alone."""

    def __init__(self, situation: Situation, tag: Callable[[Outcome], Tag]) -> None:
        self._situation, self._tag = situation, tag
        # By what every blow is told, then by which names were read, then by their values.
        self._known: dict[object, dict[tuple[str, ...], dict[object, Odds[Tag]]]] = defaultdict(dict)

    def odds(self, attacker: Attacker, target: Combatant) -> Odds[Tag]:
        if script_of(target.rule):
            return self._merged(strike_odds(attacker, target, self._situation))
        condition = target.condition
        told = attacker[:3], condition.sheet, condition.status is Status.INJURED, target.marks
        known = self._known[told]

        def reading(name: str) -> object:
            if name.startswith(_ANY):
                return target.state.has(name.removeprefix(_ANY))
            return attacker.unhurt if name is _UNHURT else target.state[name]

        for names, by_value in known.items():
            if odds := by_value.get(tuple(map(reading, names))):
                return odds
        state = _Watched(target.state)
        state.read, state.edits = set(), ()
        blow = _WatchedBlow(attacker, target.having(state), self._situation)
        odds = self._merged(chances(partial(target.rule.strike, blow)))
        names = tuple(sorted(state.read))
        known.setdefault(names, {})[tuple(map(reading, names))] = odds
        return odds

    def _merged(self, outcomes: dict[Outcome, Fraction]) -> Odds[Tag]:
        merged: dict[tuple[Change, Tag], float] = defaultdict(float)
        for outcome, chance in outcomes.items():
            state = outcome.state
            change = Owed(edits=state.edits) if isinstance(state, _Watched) else state
            merged[change, self._tag(outcome)] += float(chance)
        return [(change, tag, chance) for (change, tag), chance in merged.items()]


@lru_cache(maxsize=512)
def blows_between(
    attacker: Sheet, target: Sheet, rule: Rule, situation: Situation, tag: Callable[[Outcome], Tag]
) -> Blows[Tag]:
    return Blows(situation, tag)
