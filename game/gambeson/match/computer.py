"""A computer's seat. It can think a little at a time, so that a window never stalls."""

from collections import deque
from time import perf_counter

from gambeson.ai import Player, Thinking, finish
from gambeson.battle.commands import Command
from gambeson.battle.legality import check
from gambeson.battle.view import View


class Computer:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._thinking: Thinking | None = None
        self._plan: deque[Command] = deque()
        self._checked: View | None = None  # in which the plan's next command is known to be legal

    def forget(self) -> None:
        """Drops its plan, because someone else has changed the battle."""
        self._thinking = self._checked = None
        self._plan.clear()

    def think(self, view: View, seconds: float | None = None) -> None:
        """For so long, or until it has a plan. It does not think while its plan still holds."""
        if self._plan and view is not self._checked and check(view, self._plan[0]):
            self.forget()
        self._checked = view
        if self._plan:
            return
        thinking = self._thinking = self._thinking or self._player.think(view)
        if seconds is None:
            self._thinking, self._plan = None, deque(finish(thinking))
            return
        until = perf_counter() + seconds
        try:
            while perf_counter() < until:
                next(thinking)
        except StopIteration as done:
            self._thinking, self._plan = None, deque(done.value)

    def next_command(self) -> Command | None:
        """None while it is still thinking."""
        self._checked = None
        return self._plan.popleft() if self._plan else None
