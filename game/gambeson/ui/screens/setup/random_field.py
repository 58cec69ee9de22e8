"""The generated map that set-up offers. Its seed is kept in the match's context, so it outlasts a battle."""

from dataclasses import replace
from typing import NamedTuple

from gambeson.battle.scenario import Scenario
from gambeson.landscape import generate
from gambeson.match.setup import Setup

KEY = "random_field"


class RandomField(NamedTuple):
    seed: int
    mirrored: bool

    @property
    def scenario(self) -> Scenario:
        return generate(self.seed, mirrored=self.mirrored)

    @property
    def command(self) -> str:
        return f"gambeson new map FILE --seed {self.seed}{' --mirrored' * self.mirrored}"

    def lies_under(self, scenario: Scenario) -> bool:
        return scenario.origin is None and scenario.board.tiles == self.scenario.board.tiles


def last_dealt(match: Setup) -> RandomField | None:
    match match.context.get(KEY):
        case [int(seed), bool(mirrored)]:
            return RandomField(seed, mirrored)
    return None


def in_use(match: Setup) -> RandomField | None:
    field = last_dealt(match)
    return field if field and field.lies_under(match.scenario) else None


def noted(match: Setup, field: RandomField) -> Setup:
    return replace(match, context={**match.context, KEY: list(field)})
