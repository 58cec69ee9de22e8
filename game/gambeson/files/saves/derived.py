"""The form of any of the game's types, derived from its type hints."""

import dataclasses
from enum import Enum
from functools import cache
from inspect import get_annotations
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from gambeson.errors import BadInput
from gambeson.field.geometry import Cell
from gambeson.files.saves.codec import LONGEST_QUOTE, Codec, converted, many, table, word
from gambeson.files.saves.game_forms import CELL, CHECKS, FIELDS, FIGHTER, FIGHTER_FIELDS, TYPES
from gambeson.files.saves.kinds import TAG, has_fields, kinds_in, tag_of
from gambeson.files.saves.tables import KnownTables, Written


def form_of(hint: Any) -> Any:
    if hint is Cell:  # the alias itself, and not just any pair of numbers
        return CELL
    if hint in TYPES:
        return TYPES[hint]
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        kinds = [each for each in parts if each is not NoneType]
        if len(kinds) > 1 and not all(map(has_fields, kinds)):
            return hint
        form = form_of(kinds[0]) if len(kinds) == 1 else any_of(hint)
        return form | None if NoneType in parts else form
    if origin is frozenset:  # in order, so that the same battle gives the same file
        return converted(
            many(form_of(parts[0])), lambda all_, _: frozenset(all_), lambda all_, _: tuple(sorted(all_))
        )
    if origin is tuple and parts[-1] is ...:
        return many(form_of(parts[0]))
    if origin:
        return origin[tuple(map(form_of, parts))]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return word(
            "word", {each.value if isinstance(each, str) else each.name.lower(): each for each in hint}
        )
    return codec_of(hint).form if has_fields(hint) else hint


@cache
def codec_of(kind: type) -> Codec:
    return Codec(by_fields(kind))


def by_fields(kind: type, **given: Any) -> Any:
    """A dataclass or named tuple as a table, without the fields that hold their defaults."""
    hints, special, defaults = _hints(kind), FIELDS.get(kind, {}) | given, _defaults(kind)
    forms = {name: special.get(name) or _field(kind, name, hints[name]) for name in defaults}
    optional = {name: form for name, form in forms.items() if defaults[name] is not dataclasses.MISSING}
    check = CHECKS.get(kind)

    def read(values: dict[str, Any], known: KnownTables) -> Any:
        return check(kind(**values), known) if check else kind(**values)

    def write(value: object, _: Written) -> dict[str, Any]:
        return {name: each for name, default in defaults.items() if (each := getattr(value, name)) != default}

    return converted(table(forms, optional), read, write)


def any_of(union: Any) -> Any:
    """One of several classes, told apart by its tag. Each one's schema is built when it is first met."""
    kinds = kinds_in(union)

    def read(written: object, known: KnownTables) -> Any:
        if not isinstance(written, dict) or not isinstance(written.get(TAG), str):
            raise BadInput(f"must be a table with a {TAG!r}")
        fields = dict(written)
        if (tag := fields.pop(TAG)) not in kinds:
            raise BadInput(f"unknown {TAG} {tag[:LONGEST_QUOTE]!r}")
        return codec_of(kinds[tag]).adapter.validate_python(fields, context=known)

    def write(value: object, tables: Written) -> Any:
        kind: type = type(value)
        return {TAG: tag_of(kind)} | codec_of(kind).write(value, tables)

    return converted(Any, read, write)


def _hints(kind: type) -> dict[str, Any]:
    """As they were written where possible, since resolving one makes a plain pair of `Cell`."""
    written = {name: hint for base in reversed(kind.__mro__) for name, hint in get_annotations(base).items()}
    return {
        name: written[name] if written[name] == hint else hint for name, hint in get_type_hints(kind).items()
    }


def _defaults(kind: Any) -> dict[str, Any]:
    """For every field that is saved; MISSING where it has none."""
    if not dataclasses.is_dataclass(kind):
        return dict.fromkeys(kind._fields, dataclasses.MISSING) | dict(kind._field_defaults)
    return {
        each.name: each.default if each.default_factory is dataclasses.MISSING else each.default_factory()
        for each in dataclasses.fields(kind)
        if each.compare
    }


def _field(kind: type, name: str, hint: Any) -> Any:
    if (
        name in FIGHTER_FIELDS
        and hint in (int, int | None)
        and kind.__module__.startswith("gambeson.battle.")
    ):
        return FIGHTER if hint is int else FIGHTER | None
    return form_of(hint)
