"""The odds of one blow on every state of its target, without walking the dice anew for each.

A rule seldom reads all of a state before it deals its damage. So the book's rules are run on a state that
notes what is read, with the damage left owing, and the odds are reused wherever those readings agree. The
stand-ins for the state and for what `deals` returns answer only the questions that they can note. A rule that
asks any other, and every `.py` house rule, is run on each state in turn.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar, cast

from gambeson.dice.exhaustive import float_chances
from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import Counts
from gambeson.rules.exchange import strike_odds
from gambeson.rules.house.script import script_of
from gambeson.rules.numbers import LUCK
from gambeson.rules.outcome import Effect, Offer, Outcome, Result
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Attacker, Blow, Resolver, Target
from gambeson.rules.tracks import Loss, Status

# What a rule has read: a count, only whether there is any of it, or whether the target is injured.
_Read = tuple[str, str]
_COUNT, _ANY, _INJURED = "count", "any", "injured"


class Owed(NamedTuple):
    """Damage that has yet to come off a state."""

    damage: int = 0
    loss: Loss | None = None  # None where it takes the target's own `drain`
    edits: tuple[tuple[str, int], ...] = ()  # counts that are set first

    def taken_from(self, state: Counts) -> Counts:
        """Damage that has no `loss` is left owing."""
        for name, value in self.edits:
            state = state.having(name, value)
        return self.loss(state, self.damage) if self.loss else state


Change = Owed | Counts
Tag = TypeVar("Tag", bound=Hashable)


class Odds(list[tuple[Change, Tag, float]]):
    runs = 0  # of the rule, to work out odds that serve many states; 0 for those of one state alone

    @cached_property
    def by_tag(self) -> dict[Tag, dict[Change, float]]:
        found: dict[Tag, dict[Change, float]] = defaultdict(dict)
        for change, tag, chance in self:
            found[tag][change] = chance
        return found


def changed(target: Combatant, change: Change) -> Counts:
    if isinstance(change, Counts):
        return change
    if change.loss or not change.damage:
        return change.taken_from(target.state)
    return target.rule.drain(target.numbers, change.taken_from(target.state), change.damage)


class _Peeked(Exception):
    """A rule asked something that holds for one state alone."""


class _StandIn:
    __slots__ = ()

    def _peek(self, *asked: object) -> Any:
        raise _Peeked

    __getattr__ = __getitem__ = __iter__ = __len__ = __contains__ = __eq__ = __hash__ = __repr__ = _peek


class _Watched(_StandIn):
    """In place of a state."""

    __slots__ = ("_state", "edits", "read")

    def __init__(self, state: Counts, read: set[_Read], edits: tuple[tuple[str, int], ...] = ()) -> None:
        self._state, self.read, self.edits = state, read, edits

    def __getitem__(self, name: str) -> int:  # type: ignore[override]
        self.read.add((_COUNT, name))
        return self._state[name]

    def has(self, name: str) -> bool:
        self.read.add((_ANY, name))
        return self._state.has(name)

    def having(self, name: str, count: int) -> "_Watched":
        return _Watched(self._state.having(name, count), self.read, (*self.edits, (name, count)))

    plus, less = Counts.plus, Counts.less


class _Owing(_StandIn):
    """In place of an outcome whose damage has yet to come off, and which so has no state and no result."""

    __slots__ = ("damage", "effects", "lands", "offer", "owed")

    def __init__(
        self,
        owed: Owed,
        lands: bool,
        damage: int,
        effects: tuple[Effect, ...] = (),
        offer: Offer | None = None,
    ) -> None:
        self.owed, self.lands, self.damage, self.effects, self.offer = owed, lands, damage, effects, offer

    def _replace(self, **changes: Any) -> "_Owing":
        if "state" in changes:
            raise _Peeked
        kept = {name: changes.get(name, getattr(self, name)) for name in ("damage", "effects", "offer")}
        return _Owing(self.owed, changes["result"].lands if "result" in changes else self.lands, **kept)

    @property
    def following(self) -> tuple[Effect, ...]:
        return self.effects

    branches = ()
    causing, offering, in_each_branch = Outcome.causing, Outcome.offering, Outcome.in_each_branch


class _WatchedBlow(Blow):
    def __init__(
        self,
        read: set[_Read],
        attacker: Attacker,
        target: Target,
        situation: Situation,
        rule: Resolver | None = None,
    ) -> None:
        self._read = read
        super().__init__(attacker, target, situation, rule)

    def _state_of(self, target: Target) -> Counts:
        return cast(Counts, _Watched(target.state, self._read))

    @property
    def target_injured(self) -> bool:
        self._read.add((_INJURED, ""))
        return super().target_injured

    def under(self, rule: Resolver) -> Blow:
        return _WatchedBlow(self._read, *self._parties, self.situation, rule)

    def _taking(
        self,
        damage: int,
        loss: Loss | None,
        before: Counts,
        result: Result | None,
        story: str,
        critical: bool,
    ) -> Outcome:
        state: object = before
        if not isinstance(state, _Watched):
            return super()._taking(damage, loss, before, result, story, critical)
        owed = Owed(damage, loss or self.rule.plain_loss, state.edits)
        return cast(Outcome, _Owing(owed, not result or result.lands, damage))


def _change(outcome: Outcome | _Owing) -> Change:
    if isinstance(outcome, _Owing):
        return outcome.owed
    state: Counts | _Watched = outcome.state
    return Owed(edits=state.edits) if isinstance(state, _Watched) else state


def _readings(read: tuple[_Read, ...], state: Counts, status: Status) -> tuple[int, ...]:
    return tuple(
        [
            state[name] if kind is _COUNT else name in state if kind is _ANY else status is Status.INJURED
            for kind, name in read
        ]
    )


class Blows(Generic[Tag]):
    """The odds of blows in one situation. Outcomes are told apart by their change and their tag alone."""

    def __init__(self, situation: Situation, tag: Callable[[Outcome], Tag]) -> None:
        self._situation, self._tag = situation, tag
        # By what every blow is told, then by which names were read, then by their values.
        self._known: dict[object, dict[tuple[_Read, ...], dict[object, Odds[Tag]]]] = defaultdict(dict)

    def odds(self, attacker: Attacker, target: Combatant) -> Odds[Tag]:
        sheet, rule, state, conditions = target
        if script_of(rule):
            return self._for_one_state(attacker, target)
        standing, unhurt = rule.standing(sheet, state), rule.minds_unhurt and attacker.unhurt
        known = self._known[
            attacker[:3], unhurt, standing.sheet, conditions, standing.conditions, state.get(LUCK)
        ]
        for names, by_value in known.items():
            if odds := by_value.get(_readings(names, state, standing.status)):
                return odds
        read: set[_Read] = set()
        try:
            blow = _WatchedBlow(read, attacker, target, self._situation)
            ends, runs = float_chances(lambda dice: self._told_apart(rule.strike(blow, dice)))
        except _Peeked:
            return self._for_one_state(attacker, target)
        odds = Odds((*end, chance) for end, chance in ends.items())
        odds.runs = runs
        names = tuple(sorted(read))
        known.setdefault(names, {})[_readings(names, state, standing.status)] = odds
        return odds

    def _told_apart(self, outcome: Outcome) -> tuple[Change, Tag]:
        return _change(outcome), self._tag(outcome)

    def _for_one_state(self, attacker: Attacker, target: Combatant) -> Odds[Tag]:
        merged: dict[tuple[Change, Tag], float] = defaultdict(float)
        for outcome, chance in strike_odds(attacker, target, self._situation).items():
            merged[self._told_apart(outcome)] += float(chance)
        return Odds((*end, chance) for end, chance in merged.items())


@lru_cache(maxsize=2048)
def blows_between(
    attacker: Sheet, target: Sheet, rule: Rule, situation: Situation, tag: Callable[[Outcome], Tag]
) -> Blows[Tag]:
    return Blows(situation, tag)
