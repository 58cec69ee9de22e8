"""Changing the armor rule in mid-battle."""

from gambeson.battle.scenario import Scenario
from gambeson.rules.rule import Rule
from gambeson.ui.battle.director import Director
from gambeson.ui.dialogs.rule_chooser import RuleChooser
from gambeson.ui.dialogs.rule_picker import Sides
from gambeson.ui.kit.window import App


class RuleSwitch(RuleChooser):
    locked = False

    def __init__(self, app: App, director: Director) -> None:
        self._director = director
        super().__init__(app)

    @property
    def rules(self) -> tuple[Rule, Rule]:
        return self._director.rules

    @property
    def scenario(self) -> Scenario:
        return self._director.battle.scenario

    def apply(self, a: Rule, b: Rule) -> None:
        self._director.change_rules(a, b)

    def open_picker(self, sides: Sides | None = None) -> None:
        if not self._director.over:
            super().open_picker(sides)
