"""The Battle, which fronts the world and its systems."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import esper

from gambeson.battle.action import find_action
from gambeson.battle.changing_rules import change_rules
from gambeson.battle.commands import Answer, ChangeRules, Command, Divide, Face, Move, Use
from gambeson.battle.events import Event
from gambeson.battle.legality import check
from gambeson.battle.muster import muster
from gambeson.battle.orders import carry_out
from gambeson.battle.record import Entry, Record, last_order
from gambeson.battle.refusals import Refused
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.systems.marks import MarkSystem
from gambeson.battle.systems.moments import Lull
from gambeson.battle.systems.morale import MoraleSystem
from gambeson.battle.systems.turns import begin_round
from gambeson.battle.systems.upkeep import UpkeepSystem
from gambeson.battle.systems.victory import VictorySystem
from gambeson.battle.table import Table
from gambeson.battle.view import View
from gambeson.battle.world import Entities, World
from gambeson.dice.played import PlayedDice, SeededDice
from gambeson.errors import BadInput
from gambeson.rules.rule import Rule

SYSTEMS = (MarkSystem, UpkeepSystem, VictorySystem, MoraleSystem)  # in the order that their work is done


class Frame(NamedTuple):
    """An event, and the battle as it stood just after."""

    event: Event
    view: View


class Battle:
    """The same scenario, rules, seed and commands always give the same events."""

    def __init__(
        self,
        scenario: Scenario,
        rules: tuple[Rule, Rule],
        seed: int,
        dice: PlayedDice | None = None,
        *,
        computer: Iterable[Side] = (),
    ) -> None:
        """`dice` takes the place of the seed's, to script a battle. `computer` is the sides that it leads."""
        world = muster(scenario, rules, seed)
        mustered = Entry(None, (), world.take_changes(), world.progress)
        self._set_up(world, Record(scenario, world.settings, seed, mustered, ()), dice or SeededDice(seed))
        self.computer = tuple(computer)
        with world.entered():
            self._table.next(begin_round, Lull())
            self._table.work()
            self.view: View = world.view
            self._note(None, 0)

    @classmethod
    def resumed(cls, record: Record) -> Self:
        """The battle as the record leaves it.

        Only for a pending choice are commands carried out again: those since the last settled state.
        """
        settled = next(n for n in reversed(range(len(record.steps))) if not record.steps[n].progress.choice)
        battle, last = cls.__new__(cls), record.steps[settled]
        world = World(record.scenario, record.settings, last.progress)
        battle._set_up(world, record.up_to(settled), SeededDice(record.seed, last.drawn))
        battle.computer = record.steps[-1].computer
        with world.entered():
            battle._return_to(settled)
        for step in record.steps[settled + 1 :]:
            if step.command and not check(battle.view, step.command):  # a corrected rule may ask otherwise
                battle.execute(step.command)
        return battle

    def _set_up(self, world: World, record: Record, dice: PlayedDice) -> None:
        self.scenario, self.seed = record.scenario, record.seed
        self.opening_rules = record.mustered.progress.rules
        self._steps = list(record.steps)
        self._record = record._replace(steps=self._steps)
        self._entities = record.entities()  # as of the last step
        self.commands: list[Command] = [step.command for step in record.steps if step.command]
        self._world = world
        self._table = Table(world, dice)
        self._table.events += (event for step in record.steps for event in step.events)
        with world.entered():
            for system in SYSTEMS:
                esper.add_processor(system())

    @property
    def record(self) -> Record:
        """All of the battle so far. Later commands do not change it."""
        return self._record.up_to(len(self.commands))

    @property
    def last_step(self) -> Entry:
        return self._steps[-1]

    @property
    def events(self) -> list[Event]:
        """Everything that has happened and has not been undone."""
        return self._table.events

    @property
    def loaded(self) -> tuple[int, ...]:
        """What the next dice will show, in a sandbox."""
        return self._table.dice.loaded

    @property
    def computer(self) -> tuple[Side, ...]:
        """The sides that it leads, whose fighters may lose heart."""
        return self._table.computer

    @computer.setter
    def computer(self, sides: tuple[Side, ...]) -> None:
        self._table.computer = tuple(sorted(sides))

    @property
    def can_undo(self) -> bool:
        steps = self._steps
        if self.scenario.sandbox:
            return not isinstance(steps[last_order(steps)].command, ChangeRules | None)
        last = steps[-1]
        command = last.command
        harmless = isinstance(command, Use) and find_action(command.action).undoable
        unrolled = last.drawn == steps[-2].drawn if command else False
        return (
            (harmless or isinstance(command, Move | Face | Divide)) and unrolled and not last.progress.verdict
        )

    def execute(self, command: Command) -> list[Event]:
        """Carry out a command as far as the next choice.

        Raises `Refused` if it is not allowed. If a house rule fails, raises its `BadInput` and leaves the
        battle as it was before the attack.
        """
        refusal = check(self.view, command)
        if refusal:
            raise Refused(refusal)
        steps, told, waiting = self._steps, len(self.events), tuple(self._table.agenda)
        with self._world.entered():
            try:
                carry_out(command, self._table)
                self.view = self._world.view
            except BadInput:
                now = len(self.commands)
                start = max(0, last_order(steps) - 1) if isinstance(command, Answer) else now
                del self.events[told:]
                self._return_to(start if steps[start].drawn == steps[now].drawn else now)
                self._table.agenda.extend(waiting if self.view.progress.choice else ())
                raise
            self._note(command, told)
        self.commands.append(command)
        return self.events[told:]

    def _note(self, command: Command | None, told: int) -> None:
        changes: Entities = {}
        for entity, components in self._world.take_changes().items():
            known = self._entities.setdefault(entity, {})
            if changed := {kind: each for kind, each in components.items() if each != known.get(kind)}:
                changes[entity] = changed
                known.update(changed)
        table, dice = self._table, self._table.dice
        events, progress = tuple(table.events[told:]), self._world.progress
        self._steps.append(Entry(command, events, changes, progress, dice.drawn, dice.loaded, table.computer))

    def watch(self, command: Command) -> list[Frame]:
        """`execute`, with the view after each event, for playing it back."""
        views: list[View] = []
        self._table.views = views
        try:
            return list(map(Frame, self.execute(command), views))
        finally:
            self._table.views = None

    def view_under(self, a: Rule, b: Rule) -> View:
        """The view that changing the rules would give. The battle stays as it is."""
        view, told, waiting = self.view, len(self.events), tuple(self._table.agenda)
        with self._world.entered():
            try:
                change_rules((a, b), self._table)
                return self._world.view
            finally:
                del self.events[told:]
                self._return_to(len(self.commands))
                self._table.agenda.extend(waiting)
                self.view = view  # the very same, since the screen tells by that whether anything happened

    def undo(self) -> None:
        """Take back the last command. Only those that rolled no dice, within one turn, can be.

        A sandbox takes back anything since the rule was last changed, an attack together with its answers.
        """
        if not self.can_undo:
            raise IndexError("there is nothing to take back")
        with self._world.entered():
            self._return_to(last_order(self._steps) - 1)

    def _return_to(self, commands: int) -> None:
        if undone := self._steps[commands + 1 :]:
            del self.events[len(self.events) - sum(len(step.events) for step in undone) :]
            del self.commands[commands:], self._steps[commands + 1 :]
            self._entities = self._record.entities()
        step, table = self._steps[-1], self._table
        self._world.restore(self._entities, step.progress)
        table.dice.gather()
        if table.dice.drawn != step.drawn:
            table.dice = SeededDice(self.seed, step.drawn)
        table.dice.loaded, table.dice.misfits = step.loaded, []
        table.agenda.clear()
        self.view = self._world.view
