"""Computer players. They see a view of the battle and answer with commands."""

from gambeson.ai.chart import chart_of
from gambeson.ai.easy import EasyPlayer
from gambeson.ai.hard import HardPlayer
from gambeson.ai.health import wear_from, wear_from_harm
from gambeson.ai.normal import NormalPlayer
from gambeson.ai.player import Player, Thinking, finish
from gambeson.ai.random_player import RandomPlayer
from gambeson.ai.worth import forget_odds
from gambeson.errors import unknown
from gambeson.field.sight import line_between, line_of_fire

__all__ = ["LEVELS", "Player", "Thinking", "empty_caches", "finish", "make_player"]

_PLAYERS: dict[str, type[Player]] = {
    "random": RandomPlayer,
    "easy": EasyPlayer,
    "normal": NormalPlayer,
    "hard": HardPlayer,
}
LEVELS = tuple(_PLAYERS)  # weakest first


def make_player(level: str, seed: int | str) -> Player:
    if level not in _PLAYERS:
        raise unknown("AI level", level, LEVELS)
    return _PLAYERS[level](seed)


def empty_caches() -> None:
    """The largest, which battles on other ground or with other fighters would only add to."""
    forget_odds()
    for cache in (chart_of, wear_from, wear_from_harm, line_between, line_of_fire):
        cache.cache_clear()
