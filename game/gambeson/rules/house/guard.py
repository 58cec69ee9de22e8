"""The guard around each hook of a `.py` house rule: whatever goes wrong in it is a BadInput."""

import inspect
import random
from collections.abc import Callable
from functools import wraps
from typing import Any

from gambeson.dice.played import PlayedDice
from gambeson.dice.roll import Dice, Role
from gambeson.errors import BadInput
from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import Counts
from gambeson.rules.house.checks import check_tracks, hints, shape
from gambeson.rules.house.source import FAILURES, MOST_STEPS, RuleSource
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome
from gambeson.rules.riders import Does
from gambeson.rules.rule import Rule
from gambeson.rules.threat import Danger, Hazard

MOST_PATHS = 50_000  # past this a forecast takes seconds
IMPURE = "it must depend only on what it is given and on `dice`, or the odds shown would be false"

Hook = Callable[..., Any]


def guard_in_place(kind: type, source: RuleSource) -> None:
    """For a condition or an action, which the file's own code goes on naming."""
    for name, member in guards(kind, source).items():
        setattr(kind, name, member)


def guards(procedure: type, source: RuleSource) -> dict[str, Any]:
    """Members for a subclass, that guard whatever the game calls and the file has replaced."""
    ours = [base for base in procedure.__mro__ if base.__module__.startswith("gambeson.")]
    members: dict[str, Any] = {"__setattr__": _unchanging(source)}
    for name, hook in inspect.getmembers(procedure, inspect.isfunction):
        replaced = next((vars(base)[name] for base in ours if name in vars(base)), hook)
        if replaced is not hook and inspect.isfunction(replaced):
            members[name] = _Guard(name, hook, replaced, source).method()
    return members


def _unchanging(source: RuleSource) -> Callable[[Rule, str, object], None]:
    def set_attribute(rule: Rule, name: str, value: object) -> None:
        # Its own __init__ may set what it likes, and nothing has asked for its tracks by then.
        settled = "tracks" in vars(rule) if isinstance(rule, Rule) else name not in ("count", "by")
        if source.depth and settled:
            raise BadInput(f"a rule cannot remember anything in self.{name}; keep it in the target's state")
        object.__setattr__(rule, name, value)

    return set_attribute


class _Guard:
    def __init__(self, name: str, hook: Hook, replaced: Hook, source: RuleSource) -> None:
        self._name, self._hook, self._source = name, hook, source
        self._line = inspect.unwrap(hook).__code__.co_firstlineno
        self._check_shape = shape(hints(replaced).get("return", Any))
        self._counting: Dice | None = None
        self._paths = 0

    def method(self) -> Hook:
        @wraps(self._hook)
        def guarded(rule: Rule, *given: Any, **named: Any) -> Any:
            source = self._source
            if not source.depth:
                source.steps_left = MOST_STEPS
            source.depth += 1
            try:
                return self._call(rule, given, named)
            except FAILURES as error:
                raise source.blame(error, self._line) from None
            finally:
                source.depth -= 1

        return guarded

    def _call(self, rule: Rule, given: tuple[Any, ...], named: dict[str, Any]) -> Any:
        dice = next((each for each in given if isinstance(each, Dice)), None)
        played = isinstance(dice, PlayedDice)
        if dice and not played and self._source.depth == 1:
            self._count_path(dice)
        chance = random.getstate() if played else None
        value = self._hook(rule, *given, **named)
        if played and random.getstate() != chance:
            raise BadInput(f"{self._name} draws on `random`; {IMPURE}")
        try:
            for each in (value, *(branch for _, branch in getattr(value, "branches", ()))):
                self._check(each, rule, given[0] if dice else None)
        except BadInput as error:
            line = self._source.line_that_returned(value) or self._line
            raise self._source.fault(line, f"{self._name} returns something impossible: {error}") from None
        if dice and self._source.depth == 1 and isinstance(value, Outcome) and isinstance(given[0], Danger):
            return value.in_each_branch(given[0].resisting)
        return value

    def _check(self, value: Any, rule: Rule, subject: object) -> None:
        self._check_shape(value)
        if isinstance(value, Outcome) and value.damage < 0:
            raise BadInput(f"it deals {value.damage} damage")
        riders = value.riders if isinstance(value, Outcome) and isinstance(subject, Hazard) else ()
        if any(each.on is Role.ATTACKER or each.does is Does.PUSH for each in riders):
            raise BadInput("a fall, a trap or a blast has no attacker, and cannot push")
        if isinstance(value, Combatant):
            shape(Counts)(value.state)
            _check_state(value.rule, value.numbers, value.state)
        elif isinstance(state := getattr(value, "state", value), Counts):
            _check_state(rule, subject, state)

    def _count_path(self, dice: Dice) -> None:
        """Exact odds call a hook once for each path, with the same dice."""
        self._paths = self._paths + 1 if dice is self._counting else 1
        self._counting = dice
        if self._paths > MOST_PATHS:
            raise BadInput(
                f"the dice of {self._name} can fall in more than {MOST_PATHS:,} ways that matter; "
                "throw them as one handful, or ask `meets` or `read` in place of reading `total`"
            )


def _check_state(rule: Rule, subject: object, state: Counts) -> None:
    fighter = subject.target if isinstance(subject, Danger) else subject
    if isinstance(fighter, Numbers):
        # A maximum is the same from any side.
        check_tracks(rule, rule.numbers(fighter.sheet, state=state), state)
