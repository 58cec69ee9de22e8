"""What a house rule may hand back. The shapes come from the annotations of the hooks that it replaces."""

import reprlib
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from gambeson.errors import BadInput, unknown
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Bearer, Condition
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Rule

Check = Callable[[Any], None]

_CALLED = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "True or False",
    Counts: "a state, such as state.less('hp', 1)",
    Combatant: "a fighter, such as bearer or bearer.healed(1)",
    Condition: "a condition with its brackets, such as Shaken()",
    Outcome: "an outcome, such as blow.deals(...) or blow.ends(...)",
}


@cache
def shape(hint: Any) -> Check:
    """A check that a value is of this type, all the way down."""
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in (Union, UnionType):
        return _either(parts)
    if kind is Bearer:
        return _instance(Combatant)
    if not isinstance(kind, type) or kind is Any:
        return lambda value: None
    if issubclass(kind, Enum):
        return _word(kind)
    if issubclass(kind, Mapping):
        return _table(kind, *map(shape, (str, int) if kind is Counts else parts or (Any, Any)))
    if kind is list or (kind is tuple and parts[1:] == (...,)):
        return _sequence(kind, shape(parts[0] if parts else Any))
    return _record(kind) if hasattr(kind, "_fields") else _instance(kind)


@cache
def hints(declared: Any) -> dict[str, Any]:
    return get_type_hints(declared, localns={"Rule": Rule})


def _instance(kind: type) -> Check:
    accepted = (kind, int) if kind in (float, bool) else (kind,)
    called = _CALLED.get(kind, f"a {kind.__name__}")

    def check(value: object) -> None:
        if not isinstance(value, accepted):
            raise BadInput(f"{reprlib.repr(value)} is not {called}")

    return check


def _word(words: type[Enum]) -> Check:
    def check(value: object) -> None:
        if not isinstance(value, words):
            names = [f"{words.__name__}.{each.name}" for each in words]
            raise unknown(words.__name__.lower(), value, names)

    return check


def _either(kinds: tuple[Any, ...]) -> Check:
    others = [kind for kind in kinds if kind is not NoneType]

    def check(value: object) -> None:
        if len(others) == 1 and not (value is None and NoneType in kinds):
            shape(others[0])(value)

    return check


def _table(kind: type, check_key: Check, check_entry: Check) -> Check:
    check_whole = _instance(kind)

    def check(table: Mapping[object, object]) -> None:
        check_whole(table)
        for key, entry in table.items():
            check_key(key)
            try:
                check_entry(entry)
            except BadInput as error:
                raise error.within(key) from None

    return check


def _sequence(kind: type, check_item: Check) -> Check:
    check_whole = _instance(kind)

    def check(items: list[object]) -> None:
        check_whole(items)
        for item in items:
            check_item(item)

    return check


def _record(kind: Any) -> Check:
    check_whole = _instance(kind)
    fields = [(name, shape(hints(kind)[name])) for name in kind._fields]

    def check(record: tuple[object, ...]) -> None:
        check_whole(record)
        for (name, check_field), value in zip(fields, record, strict=True):
            try:
                check_field(value)
            except BadInput as error:
                raise error.within(name) from None

    return check


def check_tracks(rule: Rule, fighter: Numbers, state: Counts) -> None:
    for track in rule.tracks:
        most = rule.maximum(track, fighter, state)
        if not 0 <= state[track.name] <= most:
            name, value = fighter.sheet.name, state[track.name]
            raise BadInput(f"it leaves {name} with {value} {track.name}, a track that runs from 0 to {most}")
