"""Everything that is settled before a battle starts."""

import secrets
from dataclasses import dataclass, field, replace

from gambeson.battle.scenario import Scenario, Side
from gambeson.rules.rule import Rule

SEEDS = 1_000_000  # few enough digits to read out to a friend


def fresh_seed() -> int:
    return secrets.randbelow(SEEDS)


@dataclass(frozen=True)
class Match:
    scenario: Scenario
    rules: tuple[Rule, Rule]  # side a's, then side b's
    players: tuple[str | None, str | None]  # an AI level, or None for a person
    seed: int = field(default_factory=fresh_seed)

    def rule(self, side: Side) -> Rule:
        return self.rules[side is Side.B]

    def player(self, side: Side) -> str | None:
        return self.players[side is Side.B]

    def reseeded(self) -> "Match":
        return replace(self, seed=fresh_seed())
