"""What every processor shares: the agenda it works from, and the way it makes things happen."""

from collections import deque
from collections.abc import Callable
from typing import Any

import esper

from gambeson.battle.apply import apply
from gambeson.battle.components import Effort, Reflexes
from gambeson.battle.events import Cause, Event, Marked, Saved, Stood, TracksChanged, Trial
from gambeson.battle.scenario import Side
from gambeson.battle.tasks import Task
from gambeson.battle.view import View
from gambeson.battle.world import World
from gambeson.dice.played import PlayedDice, Rolled
from gambeson.rules.contests import Save
from gambeson.rules.counts import Counts
from gambeson.rules.marks import Mark

Handlers = dict[type, Callable[[Any], None]]


class Table:
    """A battle's world, dice and agenda, and the events so far. Work stops while a choice is pending."""

    def __init__(self, world: World, dice: PlayedDice, computer: tuple[Side, ...]) -> None:
        self.world = world
        self.dice = dice
        self.computer = computer  # the sides that it leads, whose fighters may lose heart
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

    def spend_action(self, fighter: int, blows: int = 0, dice: int = 0) -> None:
        """A move comes before the action or after it, so one that has begun ends here."""
        effort = self.world.get(fighter, Effort)
        moves = 0 if effort.moved else effort.moves
        self.world.put(fighter, effort._replace(action=False, blows=blows, dice=dice, moves=moves))

    def spend_moves(self, fighter: int, points: int) -> None:
        """An action that has begun ends here."""
        effort = self.world.get(fighter, Effort)
        self.world.put(
            fighter, effort._replace(moves=max(0, effort.moves - points), moved=True, blows=0, dice=0)
        )

    def rise(self, fighter: int) -> None:
        self.world.put(fighter, self.world.get(fighter, Reflexes)._replace(just_rose=True))
        self.emit(Stood(fighter))

    def mark(self, fighter: int, mark: Mark, count: int = 1) -> None:
        was = self.world.fighter(fighter).marks[mark]
        if count != was:
            self.emit(Marked(fighter, mark, count, was))

    def mark_for_next_turn(self, fighter: int, mark: Mark) -> None:
        """A timed mark that has to outlast the present turn, if that is the fighter's own."""
        marked, view = self.world.fighter(fighter), self.world.view
        if view.alternating:  # where marks count down at the end of the round
            under_way = bool(marked.gone) or marked.reflexes.last_turn == view.progress.round
        else:
            under_way = marked.side is view.progress.turn
        self.mark(fighter, mark, 1 + under_way)

    def set_tracks(self, fighter: int, cause: Cause, after: Counts, rolls: tuple[Rolled, ...] = ()) -> None:
        before = self.world.fighter(fighter).combatant.state
        if after != before:
            self.emit(TracksChanged(fighter, cause, before, after, rolls))

    def passes(self, fighter: int, trial: Trial, save: Save) -> bool:
        passed = save.roll(self.table.dice)
        self.emit(Saved(fighter, trial, passed, self.table.dice.gather()))
        return passed
