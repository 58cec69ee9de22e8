"""Everything that is settled before a battle starts."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gambeson.ai import LEVELS
from gambeson.battle.battle import Battle
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.settings import field_settings
from gambeson.errors import unknown
from gambeson.files.prices import cost
from gambeson.rules.field_settings import FieldSettings
from gambeson.rules.options import Setting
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


class WayBack(NamedTuple):
    """Where a battle leads back to, if it was not started from the set-up screen."""

    label: str
    go: Callable[[], None]


@dataclass(frozen=True)
class Setup:
    scenario: Scenario
    rules: tuple[Rule, Rule]  # side a's, then side b's
    players: Players
    seed: int = field(default_factory=fresh_seed)
    field_changes: Mapping[str, Setting] = field(default_factory=dict)  # over those of the map
    back: WayBack | None = field(default=None, compare=False)
    context: Mapping[str, object] = field(default_factory=dict)  # JSON, saved for whoever started the battle
    binding: bool = False  # its result counts for something, so it cannot be restarted or copied

    @classmethod
    def of(cls, battle: Battle, players: Players) -> "Setup":
        """The match that a battle began as."""
        return cls(battle.scenario, battle.opening_rules, players, battle.seed)

    def rule(self, side: Side) -> Rule:
        return self.rules[side is Side.B]

    def player(self, side: Side) -> str | None:
        return self.players[side is Side.B]

    def points(self, side: Side) -> int:
        return cost(each.sheet for each in self.scenario.squad(side))

    @property
    def budget(self) -> int:
        """The most points that either squad may cost, or 0 for no limit."""
        points = self.context.get("budget")
        return max(points, 0) if isinstance(points, int) else 0

    def with_budget(self, points: int) -> "Setup":
        return replace(self, context={**self.context, "budget": points})

    @property
    def _staged(self) -> Scenario:
        changes = {name: str(value) for name, value in self.field_changes.items()}
        return replace(self.scenario, settings=tuple((dict(self.scenario.settings) | changes).items()))

    @property
    def field_settings(self) -> FieldSettings:
        """As the battle would open. Morale, unless it is set, follows side a's rule."""
        morale = self.rules[0].field_defaults.get("morale", False)
        return FieldSettings({"morale": morale, **field_settings(self._staged, self.rules).changes})

    def battle(self) -> Battle:
        return Battle(self._staged, self.rules, self.seed, computer=filter(self.player, Side))

    def reseeded(self) -> "Setup":
        return replace(self, seed=fresh_seed())
