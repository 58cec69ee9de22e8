"""Changing the armor rule in mid-battle."""

from gambeson.rules.rule import Rule
from gambeson.ui.app import App
from gambeson.ui.battle.director import Director
from gambeson.ui.screens.rule_picker import RulePicker, rulebook_with


class RuleSwitch:
    def __init__(self, app: App, director: Director) -> None:
        self._app = app
        self._director = director
        # The match's own rules stay in the book, so that stepping back to one keeps its settings.
        a, b = director.rules
        self.book = rulebook_with(a)
        if b.id != a.id:
            others = [b if rule.id == b.id else rule for rule in self.book]
            self.book = others if b in others else [*others, b]

    def place_of(self, rule: Rule) -> int:
        return [each.id for each in self.book].index(rule.id)

    def step(self, step: int) -> None:
        index = self.place_of(self._director.rules[0]) + step
        self._director.change_rule(self.book[index % len(self.book)])

    def open_picker(self) -> None:
        if not self._director.over:
            in_force = self._director.rules[0]
            self._app.push(RulePicker(self._app, in_force, self._director.change_rule, self.book))
