"""What a computer player is."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from random import Random
from typing import TypeVar

from gambeson.battle.commands import Command
from gambeson.battle.view import View

T = TypeVar("T")

# Pauses every millisecond or so, to let a window draw, and returns a plan.
Thinking = Generator[None, None, list[Command]]


class Player(ABC):
    """It remembers nothing between plans, so a battle that is saved and loaded goes on as it would have."""

    def __init__(self, seed: int | str) -> None:
        self._seed = seed

    @abstractmethod
    def think(self, view: View) -> Thinking:
        """The next commands for the side that must decide.

        The first is legal. Send the rest in order, and think again as soon as one is not.
        """

    def rng(self, view: View) -> Random:
        """A stream of its own, which depends only on the seed and the position."""
        fighters = [(each.cell, each.effort.moves, each.effort.action) for each in view.occupants.values()]
        return Random(f"ai {self._seed} {view.progress.round} {view.decider} {fighters}")


def finish(thinking: Generator[None, None, T]) -> T:
    """Think without pausing."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
