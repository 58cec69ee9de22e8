"""Finding rules by id."""

import importlib
import inspect
import pkgutil
from collections.abc import Mapping
from functools import cache, lru_cache
from weakref import WeakValueDictionary

from gambeson.errors import unknown
from gambeson.rules import book
from gambeson.rules.options import Setting
from gambeson.rules.rule import Family, Rule

DEFAULT_RULE = "two-rolls"
# The rules to try first, because they play most differently: see tools/tips.py.
STARTERS = (
    "classic",
    "two-rolls",
    "die-limit",
    "block",
    "dice-pool",
    "armor-subtracts",
    "battle-in-the-mind",
    "wound-reduction",
)


@cache
def _procedures() -> dict[str, type[Rule]]:
    modules = pkgutil.walk_packages(book.__path__, f"{book.__name__}.")
    found = [
        each
        for module in modules
        for _, each in inspect.getmembers(importlib.import_module(module.name), inspect.isclass)
        if issubclass(each, Rule) and each.__module__ == module.name and "id" in vars(each)
    ]
    found.sort(key=lambda each: (list(Family).index(each.family), each.name))
    return {each.id: each for each in found}


def all_rules() -> list[Rule]:
    """The rulebook with default settings, family by family."""
    return [find_rule(rule_id) for rule_id in _procedures()]


def book_ids() -> list[str]:
    return list(_procedures())


def find_rule(rule_id: str = DEFAULT_RULE, settings: Mapping[str, Setting] | None = None) -> Rule:
    """A rule of the book."""
    if rule_id not in _procedures():
        raise unknown("rule", rule_id, _procedures())
    return configured(_procedures()[rule_id], settings)


def reconfigured(rule: Rule, settings: Mapping[str, Setting]) -> Rule:
    """The same rule with these settings in place of its own. A house rule's file still gives its defaults."""
    return configured(type(rule), settings)


def configured(procedure: type[Rule], settings: Mapping[str, Setting] | None = None) -> Rule:
    """Equal settings give the same object, so that its cached odds are shared."""
    return _as_typed(procedure, _spelt(settings or {}))


Spelt = tuple[tuple[str, str], ...]

# Rules are compared by identity, so one that anybody still holds must never be made a second time.
_in_use: WeakValueDictionary[tuple[type[Rule], Spelt], Rule] = WeakValueDictionary()


def _spelt(settings: Mapping[str, Setting]) -> Spelt:
    return tuple(sorted((name, str(value)) for name, value in settings.items()))


@lru_cache(maxsize=1024)
def _as_typed(procedure: type[Rule], settings: Spelt) -> Rule:
    # "yes" and True are one setting, and only the rule can tell.
    meant = _spelt(procedure(dict(settings)).settings)
    return _in_use.setdefault((procedure, meant), procedure(dict(meant)))
