"""Finding rules by id."""

import importlib
import inspect
import pkgutil
from collections.abc import Mapping
from functools import cache, lru_cache

from gambeson.errors import unknown
from gambeson.rules import book
from gambeson.rules.options import Setting
from gambeson.rules.rule import Family, Rule

DEFAULT_RULE = "two-rolls"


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


def find_rule(rule_id: str = DEFAULT_RULE, settings: Mapping[str, Setting] | None = None) -> Rule:
    """A rule of the book. The same id and settings give the same object, so its cached odds are shared."""
    if rule_id not in _procedures():
        raise unknown("rule", rule_id, _procedures())
    return _configured(rule_id, tuple(sorted((name, str(value)) for name, value in (settings or {}).items())))


@lru_cache(maxsize=512)
def _configured(rule_id: str, settings: tuple[tuple[str, Setting], ...]) -> Rule:
    return _procedures()[rule_id](dict(settings))
