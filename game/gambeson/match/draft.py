"""Two people settle a battle by turns: they pick fighters, then strike out rules until one is left."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.files.deployment import recruit, regrouped
from gambeson.files.prices import price
from gambeson.match.setup import Setup
from gambeson.rules.catalog import STARTERS, find_rule
from gambeson.rules.sheet import Sheet

LARGEST_SQUAD = 8


class DraftChoice(NamedTuple):
    side: Side
    name: str  # the id of a fighter picked, or of a rule struck out


@dataclass(frozen=True)
class Draft:
    match: Setup
    sheets: Mapping[str, Sheet]  # there is one of each to be had
    picks: tuple[DraftChoice, ...] = ()
    strikes: tuple[DraftChoice, ...] = ()

    @cached_property
    def prices(self) -> dict[str, int]:
        return {name: price(sheet) for name, sheet in self.sheets.items()}

    @property
    def budget(self) -> int:
        """For each side. It always buys a fighter, even after the other side has taken the cheapest."""
        usual = self.match.budget or max(map(self.match.points, Side))
        return max(usual, sorted(self.prices.values())[1])

    def squad(self, side: Side) -> list[str]:
        return [each.name for each in self.picks if each.side is side]

    def points_left(self, side: Side) -> int:
        return self.budget - sum(self.prices[name] for name in self.squad(side))

    def chooser(self, name: str) -> Side | None:
        """Who has picked this fighter or, once the squads are full, struck out this rule."""
        return next(
            (each.side for each in (self.picks if self.picking else self.strikes) if each.name == name), None
        )

    @cached_property
    def picking(self) -> Side | None:
        """In snake order, begun by the side that moves second. One that can take nobody is passed over."""
        first = self.match.scenario.first.enemy
        due = first.enemy if len(self.picks) % 4 in (1, 2) else first
        return next((side for side in (due, due.enemy) if self._can_pick(side)), None)

    def _can_pick(self, side: Side) -> bool:
        taken, left = {each.name for each in self.picks}, self.points_left(side)
        affordable = (name not in taken and cost <= left for name, cost in self.prices.items())
        return len(self.squad(side)) < LARGEST_SQUAD and any(affordable)

    @property
    def rules_left(self) -> list[str]:
        return [rule for rule in STARTERS if all(each.name != rule for each in self.strikes)]

    @property
    def turn(self) -> Side | None:
        """None when all is settled. The last rule is struck by the side that did not pick first."""
        if self.picking or len(self.rules_left) == 1:
            return self.picking
        last = self.match.scenario.first
        return last.enemy if len(self.rules_left) % 2 else last

    def refusal(self, name: str) -> str:
        """Why the side whose turn it is cannot choose this, if it cannot."""
        if not self.turn:
            return "The draft is over."
        if not self.picking:
            return "" if name in self.rules_left else "Already struck out."
        if self.chooser(name):
            return "Already taken."
        over = self.prices[name] - self.points_left(self.picking)
        return f"{over} over the budget." if over > 0 else ""

    def choose(self, name: str) -> "Draft":
        if refusal := self.refusal(name):
            raise BadInput(refusal)
        assert self.turn
        choice = DraftChoice(self.turn, name)
        if self.picking:
            return replace(self, picks=(*self.picks, choice))
        return replace(self, strikes=(*self.strikes, choice))

    def taken_back(self) -> "Draft":
        if self.strikes:
            return replace(self, strikes=self.strikes[:-1])
        return replace(self, picks=self.picks[:-1])

    def settled(self) -> Setup:
        """The battle that a finished draft leads to. A side's first pick leads, if the map has leaders."""
        scenario = self.match.scenario
        for side in Side:
            squad = [recruit(name, self.sheets[name], side) for name in self.squad(side)]
            scenario = regrouped(scenario, side, squad)
        (rule,) = map(find_rule, self.rules_left)
        return replace(self.match, scenario=scenario, rules=(rule, rule)).with_budget(self.budget)
