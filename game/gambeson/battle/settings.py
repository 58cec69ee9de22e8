"""Which field settings a battle is fought under."""

from functools import lru_cache

from gambeson.battle.scenario import Scenario
from gambeson.rules.field_settings import FieldSettings
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule


def field_settings(scenario: Scenario | None, rules: tuple[Rule, Rule]) -> FieldSettings:
    """What side a's rule sets counts first, then side b's, then the scenario, then side a's defaults."""
    a, b = rules
    opening = {name: value for name, value in a.field_defaults.items() if name != "morale"}  # see View.morale
    of_map = dict(scenario.settings if scenario else ())
    return _shared_settings(tuple({**opening, **of_map, **b.field, **a.field}.items()))


@lru_cache(maxsize=64)
def _shared_settings(changes: tuple[tuple[str, Setting], ...]) -> FieldSettings:
    """One object for equal settings, so that battles share what is cached about position."""
    return FieldSettings(dict(changes))
