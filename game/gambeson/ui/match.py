"""Everything that is settled before a battle starts."""

import secrets
from dataclasses import dataclass, field, replace

from gambeson.ai import LEVELS
from gambeson.battle.scenario import Scenario, Side
from gambeson.errors import unknown
from gambeson.rules.rule import Rule

SEEDS = 1_000_000  # few enough digits to read out to a friend
USUAL_LEVEL = "normal"

Players = tuple[str | None, str | None]  # for each side an AI level, or None for a person


def fresh_seed() -> int:
    return secrets.randbelow(SEEDS)


def players_for(mode: str, level: str = USUAL_LEVEL) -> Players:
    modes: dict[str, Players] = {"solo": (None, level), "hotseat": (None, None), "watch": (level, level)}
    if mode not in modes:
        raise unknown("mode", mode, modes)
    if level not in LEVELS:
        raise unknown("AI level", level, LEVELS)
    return modes[mode]


@dataclass(frozen=True)
class Match:
    scenario: Scenario
    rules: tuple[Rule, Rule]  # side a's, then side b's
    players: Players
    seed: int = field(default_factory=fresh_seed)

    def rule(self, side: Side) -> Rule:
        return self.rules[side is Side.B]

    def player(self, side: Side) -> str | None:
        return self.players[side is Side.B]

    def reseeded(self) -> "Match":
        return replace(self, seed=fresh_seed())
