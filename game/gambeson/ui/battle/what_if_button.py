"""The way from an aimed attack to the same attack under every rule."""

from pygame import FRect

from gambeson.ui.battle.panels.corners import FORECAST_SIZE, MARGIN, TOP
from gambeson.ui.battle.planning.planner import Planner
from gambeson.ui.battle.planning.plans import Order
from gambeson.ui.battle.rule_switch import RuleSwitch
from gambeson.ui.dialogs.rule_picker import BOTH
from gambeson.ui.dialogs.what_if import WhatIf
from gambeson.ui.kit.keys import Input
from gambeson.ui.kit.widgets import Button, Widget
from gambeson.ui.kit.window import App

SIZE = (128, 34)


class WhatIfButton:
    """The last aim is kept while nothing else changes, since the pointer leaves it to reach the button."""

    def __init__(self, app: App, planner: Planner, rules: RuleSwitch) -> None:
        self._app, self._planner, self._rules = app, planner, rules
        self.top = TOP  # of the button
        self._aimed: Order | None = None
        self._aimed_in: object = None

    def _aim(self) -> Order | None:
        planner = self._planner
        if self._aimed_in is not planner.prospects:
            self._aimed, self._aimed_in = None, planner.prospects
        if planner.plan and planner.plan.target and planner.plan.forecast:
            self._aimed = planner.plan
        return self._aimed if planner.director.taking_orders else None

    def open(self) -> None:
        if plan := self._aim():
            rules, battle = self._rules, self._planner.director.battle
            rules.shelf.restock()
            self._app.push(
                WhatIf(self._app, battle, plan, rules.shelf.rules, lambda rule: rules.use(rule, BOTH))
            )

    def widgets(self, window: FRect) -> list[Widget]:
        if not ((plan := self._aim()) and plan.target):
            return []
        place = FRect((0, 0), SIZE).move_to(
            topright=(window.right - MARGIN - FORECAST_SIZE[0] - 10, self.top)
        )
        tooltip = f"{plan.fighter.name}’s attack on {plan.target.name}, under every rule"
        return [
            Button("What if?", self.open, place, key=self._app.keys.label(Input.WHAT_IF), tooltip=tooltip)
        ]
