"""House rules that extend another rule with settings of their own, as a TOML file does."""

import copy
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from gambeson.rules.catalog import configured
from gambeson.rules.options import Setting
from gambeson.rules.rule import Family, Rule


class Variant(NamedTuple):
    """What a TOML house rule says, besides which rule it extends."""

    id: str
    name: str
    summary: str = ""
    settings: tuple[tuple[str, Setting], ...] = ()
    tip: str = ""


def extended(base: Rule, variant: Variant) -> Rule:
    """A rule of its own, whose defaults are the variant's settings."""
    return configured(_procedure(type(base), variant))


def lineage(rule: Rule) -> tuple[Rule, list[Variant]]:
    """The rule whose procedure this one follows, and the variants laid over that, innermost first."""
    procedure = type(rule)
    variants: list[Variant] = []
    while "_variant" in vars(procedure):
        variants.insert(0, vars(procedure)["_variant"])
        procedure = procedure.__bases__[0]
    return configured(procedure), variants


@lru_cache(maxsize=256)
def _procedure(procedure: type[Rule], variant: Variant) -> type[Rule]:
    base, changed = configured(procedure), configured(procedure, dict(variant.settings))
    presets = changed.settings
    changes = ", ".join(name for name, _ in variant.settings)
    motto = f"{base.name}, with its own {changes}." if changes else base.motto

    def set_up(self: Rule, settings: Mapping[str, Setting] | None = None) -> None:
        procedure.__init__(self, {**presets, **(settings or {})})

    def reads(self: Rule, number: str) -> bool:
        # `base` builds the trial rules, which must not have the presets laid over them.
        return number in self.named_numbers or base.reads(number)

    members: dict[str, Any] = {
        "__doc__": procedure.__doc__,
        "__init__": set_up,
        "reads": reads,
        "_variant": variant,
        "id": variant.id,
        "name": variant.name,
        "family": Family.HOUSE,
        "motto": motto,
        "summary": variant.summary or f"{motto} {base.summary}",
        "tip": variant.tip or base.tip,
        "answers_to": (*base.answers_to, variant.id),
    }
    for name, option in procedure.options().items():
        members[name] = copy.copy(option)
        members[name].default = getattr(changed, name)
    return type(procedure.__name__, (procedure,), members)
