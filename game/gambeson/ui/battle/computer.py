"""A computer player that thinks a little in each frame, so that the window never stalls."""

from collections import deque
from time import perf_counter

from gambeson.ai import Player, Thinking
from gambeson.battle.commands import Command
from gambeson.battle.legality import check
from gambeson.battle.view import View

THINKING_SECONDS = 0.002  # in one frame


class Computer:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._thinking: Thinking | None = None
        self._plan: deque[Command] = deque()
        self._checked: tuple[View, Command] | None = None

    def forget(self) -> None:
        """Drops its plan, because someone else has changed the battle."""
        self._thinking = self._checked = None
        self._plan.clear()

    def ponder(self, view: View) -> None:
        """Thinks for a moment, unless its plan still holds."""
        if self._plan and (view, self._plan[0]) != self._checked:
            self._checked = view, self._plan[0]
            if check(*self._checked):
                self.forget()
        if not self._plan:
            self._think(view)

    def next_command(self) -> Command | None:
        """None while it is still thinking."""
        return self._plan.popleft() if self._plan else None

    def _think(self, view: View) -> None:
        self._thinking = self._thinking or self._player.think(view)
        until = perf_counter() + THINKING_SECONDS
        try:
            while perf_counter() < until:
                next(self._thinking)
        except StopIteration as done:
            self._thinking, self._plan = None, deque(done.value)
