"""The rule that each side fights under, from what a user asked for and what a map suggests."""

from collections.abc import Mapping
from typing import NamedTuple

from gambeson.files.forms import pick
from gambeson.rules.catalog import DEFAULT_RULE, all_rules, find_rule
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule

Settings = Mapping[str, Setting]


def rule_id(typed: str) -> str:
    return pick("rule", typed, [rule.id for rule in all_rules()])


def load_rule(typed: str, settings: Settings | None = None) -> Rule:
    return find_rule(rule_id(typed), settings)


class RuleChoice(NamedTuple):
    """What was asked for. Side b shares side a's rule and settings unless it has a rule of its own."""

    rule: str | None = None
    rule_b: str | None = None
    settings: Settings | None = None
    settings_b: Settings | None = None

    def rules(self, suggested: str = "", suggested_b: str = "") -> tuple[Rule, Rule]:
        first = self.rule or suggested or DEFAULT_RULE
        second = self.rule_b or ("" if self.rule else suggested_b)
        shared = {} if second else dict(self.settings or {})
        return load_rule(first, self.settings), load_rule(
            second or first, shared | dict(self.settings_b or {})
        )
