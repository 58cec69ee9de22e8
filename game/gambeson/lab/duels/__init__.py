"""Whole duels off the field: exact where the states can be counted, and sampled where they cannot."""

from gambeson.lab.duels.bout import Bout, play
from gambeson.lab.duels.duel_odds import DuelOdds
from gambeson.lab.duels.solving import solve

__all__ = ["Bout", "DuelOdds", "play", "solve"]
