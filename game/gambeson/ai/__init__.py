"""Computer players. They see a view of the battle and answer with commands."""

from gambeson.ai.easy import EasyPlayer
from gambeson.ai.hard import HardPlayer
from gambeson.ai.normal import NormalPlayer
from gambeson.ai.player import Player, Thinking, finish, play_out
from gambeson.ai.random_player import RandomPlayer
from gambeson.errors import unknown

__all__ = ["LEVELS", "Player", "Thinking", "finish", "make_player", "play_out"]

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
