"""What every processor shares: the agenda it works from, and the way it makes things happen."""

from collections import deque
from collections.abc import Callable
from typing import Any

import esper

from gambeson.battle.apply import apply
from gambeson.battle.components import Effort
from gambeson.battle.events import Event
from gambeson.battle.tasks import Task
from gambeson.battle.view import View
from gambeson.battle.world import World
from gambeson.dice.played import PlayedDice

Handlers = dict[type, Callable[[Any], None]]


class Table:
    """A battle's world, dice and agenda, and the events so far. Work stops while a choice is pending."""

    def __init__(self, world: World, dice: PlayedDice) -> None:
        self.world = world
        self.dice = dice
        self.agenda: deque[Task] = deque()
        self.events: list[Event] = []
        self.views: list[View] | None = None  # after each event, while somebody watches

    def emit(self, event: Event) -> None:
        apply(event, self.world)
        self.events.append(event)
        if self.views is not None:
            self.views.append(self.world.view)

    def next(self, *tasks: Task) -> None:
        """Have these done, in order, before anything that was already waiting."""
        self.agenda.extendleft(reversed(tasks))


class System(esper.Processor):
    def __init__(self, table: Table) -> None:
        self.table = table
        self.world = table.world
        self.emit = table.emit
        self.next = table.next
        self._handlers = self.handlers()

    def handlers(self) -> Handlers:
        raise NotImplementedError

    def process(self) -> None:
        agenda = self.table.agenda
        while agenda and type(agenda[0]) in self._handlers and not self.world.progress.choice:
            task = agenda.popleft()
            self._handlers[type(task)](task)

    def spend_action(self, fighter: int, blows: int = 0) -> None:
        """A move comes before the action or after it, so one that has begun ends here."""
        effort = self.world.get(fighter, Effort)
        moves = 0 if effort.moved else effort.moves
        self.world.put(fighter, effort._replace(action=False, blows=blows, moves=moves))
