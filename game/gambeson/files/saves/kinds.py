"""What each kind of command, event, component and condition is called in a save, and finding it by that."""

import re
import sys
from dataclasses import is_dataclass
from functools import cache, lru_cache
from typing import Any, get_args

from gambeson.battle.action import action_kinds
from gambeson.rules.condition import Condition, Mood
from gambeson.rules.own_parts import parts_defining
from gambeson.rules.riders import short_id

TAG = "type"


def tag_of(kind: type) -> str:
    """`EndTurn` is "end_turn". A class that is renamed keeps its old tag with a `saved_as` attribute."""
    return vars(kind).get("saved_as") or re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


def kinds_in(union: Any) -> dict[str, type]:
    return {tag_of(kind): kind for kind in get_args(union)}


def has_fields(kind: object) -> bool:
    return isinstance(kind, type) and (is_dataclass(kind) or hasattr(kind, "_field_defaults"))


@cache
def component_kinds() -> dict[str, type]:
    """Any dataclass or named tuple under `battle/` may be one, so that it can live beside its action."""
    action_kinds()
    names = sorted(name for name in list(sys.modules) if name.startswith("gambeson.battle."))
    names.sort(key=lambda name: name.endswith((".components", ".scenario")))  # which win a clash of names
    return {
        tag_of(kind): kind
        for name in names
        for kind in vars(sys.modules[name]).values()
        if has_fields(kind) and kind.__module__ == name
    }


def condition_kind(condition_id: str) -> type[Condition]:
    action_kinds()  # some are defined beside their actions
    return parts_defining(condition_id).condition(condition_id) or _missing_condition(condition_id)


@lru_cache(maxsize=1024)
def _missing_condition(condition_id: str) -> type[Condition]:
    class MissingCondition(Condition):
        name = short_id(condition_id).replace("-", " ").capitalize()
        meaning = "From a house rule that is not installed. It does nothing here."
        mood = Mood.PLAIN

    MissingCondition.id = condition_id  # only now, so that it is not registered as the real one
    return MissingCondition
