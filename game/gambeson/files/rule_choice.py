"""The rules on offer, and the one that each side fights under: what a user asked for, or a map suggests."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gambeson.battle.scenario import Scenario
from gambeson.errors import BadInput
from gambeson.files.house_form import tidied
from gambeson.files.house_rules import id_of, installed_files, locate, open_rule
from gambeson.files.overrides import override_warnings, sheet_warnings
from gambeson.rules.catalog import DEFAULT_RULE, all_rules, reconfigured
from gambeson.rules.field_settings import FIELD_OPTIONS
from gambeson.rules.options import Setting
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.trial import try_numbers

Settings = Mapping[str, Setting]


class Rulebook(NamedTuple):
    rules: list[Rule]  # the book family by family, then the user's house rules
    problems: list[str]  # one message for each file in the rules folder that cannot be used


def rulebook() -> Rulebook:
    """Every rule that a menu offers. The folder is read anew, and an unchanged file gives the same rule."""
    rules, problems = all_rules(), []
    owners: dict[str, Path] = {}
    for path in installed_files():
        owner = owners.setdefault(id_of(path), path)
        try:
            if owner != path:
                raise BadInput(f"{path}: {owner.name} already has the id {id_of(path)!r}; rename one of them")
            rules.append(open_rule(path, by_user=True))
        except BadInput as error:
            problems.append(str(error))
    return Rulebook(rules, problems)


def load_rule(typed: str | Path, settings: Settings | None = None, *, by_user: bool = True) -> Rule:
    """A rule by its id or its file. Unless the user named it, a `.py` file must be in the rules folder."""
    return reconfigured(open_rule(locate(typed), by_user=by_user), tidied(dict(settings or {})))


def suggestion(typed: str, folder: Path) -> str:
    """The rule that a file in `folder` names, checked, as a name that `load_rule` finds from anywhere."""
    found = locate(typed, folder)
    rule = open_rule(found, by_user=False)
    return rule.id if isinstance(found, str) or found in installed_files() else str(found.absolute())


class RuleChoice(NamedTuple):
    """What was asked for. Side b shares side a's rule and settings unless it has a rule of its own."""

    rule: str | Path | None = None
    rule_b: str | Path | None = None
    settings: Settings | None = None
    settings_b: Settings | None = None

    def rules(self, suggested: str = "", suggested_b: str = "") -> tuple[Rule, Rule]:
        for name in tidied(dict(self.settings_b or {})):
            if name in FIELD_OPTIONS:
                raise BadInput(
                    f"--set-b: {name} is a field setting, which both sides share; give it with --set"
                )
        first = load_rule(self.rule or suggested or DEFAULT_RULE, self.settings, by_user=bool(self.rule))
        if second := self.rule_b or ("" if self.rule else suggested_b):
            return first, load_rule(second, self.settings_b, by_user=bool(self.rule_b))
        return first, reconfigured(first, first.settings | tidied(dict(self.settings_b or {})))

    def for_battle(self, scenario: Scenario) -> tuple[Rule, Rule]:
        """The rules for a map, once their formulas are known to work for everyone on it."""
        rules = self.rules(scenario.rule, scenario.rule_b)
        for rule in dict.fromkeys(rules):
            # Both squads, since the target's rule works out the attacker's numbers too.
            try_numbers(rule, (each.sheet for each in scenario.placements))
        return rules


def choice_warnings(rules: tuple[Rule, Rule], sheets: Sequence[Sheet]) -> list[str]:
    """The settings and overrides that these fighters will not get, on a map or off it."""
    a, b = rules
    found = [*sheet_warnings(sheets, rules), *override_warnings(a, sheets), *override_warnings(b, sheets)]
    found += [
        f"{name}={value} of {b.id} has no effect, as both sides share side a's field settings"
        for name, value in b.field.items()
        if a.field.get(name, value) != value
    ]
    return list(dict.fromkeys(found))
