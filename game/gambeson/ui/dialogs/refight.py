"""Choosing another rule for a battle that has just been fought."""

from dataclasses import replace

from gambeson.battle.scenario import Side
from gambeson.match.setup import Setup
from gambeson.rules.rule import Rule
from gambeson.rules.trial import try_numbers
from gambeson.ui.dialogs.rule_picker import BOTH, RulePicker, Sides
from gambeson.ui.dialogs.rule_shelf import RuleShelf
from gambeson.ui.kit.window import App


class Refight(RulePicker):
    """The map, the squads, the players and the seed all stay."""

    def __init__(self, app: App, match: Setup) -> None:
        sheets = list(dict.fromkeys(each.sheet for each in match.scenario.placements))
        super().__init__(app, RuleShelf(app, match.rules), match.rules, self._fight, BOTH, sheets)
        self.match = match

    def _fight(self, rule: Rule, sides: Sides) -> None:
        try_numbers(rule, self.sheets)
        self.shelf.remember(rule)
        a, b = (rule if side in sides else self.match.rule(side) for side in Side)
        self.app.routes.to_battle(replace(self.match, rules=(a, b)))

    def dismiss(self) -> None:
        if self in self.app.scenes:  # or else the battle has already taken its place
            super().dismiss()
