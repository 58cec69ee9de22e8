"""The Battle, which fronts the world and its systems."""

from collections.abc import Iterable
from typing import NamedTuple

import esper

from gambeson.battle.commands import (
    Answer,
    ChangeRules,
    Command,
    Divide,
    Face,
    FighterCommand,
    Move,
    PickUp,
    Stand,
    SwapWeapon,
    Tend,
    Withdraw,
)
from gambeson.battle.events import Event, Misfit
from gambeson.battle.legality import Refused, check
from gambeson.battle.muster import muster
from gambeson.battle.scenario import Scenario, Side
from gambeson.battle.systems.aid import AidSystem
from gambeson.battle.systems.choices import ChoiceSystem
from gambeson.battle.systems.combat import CombatSystem
from gambeson.battle.systems.contests import ContestSystem
from gambeson.battle.systems.editing import EditingSystem
from gambeson.battle.systems.effects import EffectSystem
from gambeson.battle.systems.facing import FacingSystem
from gambeson.battle.systems.falling import FallingSystem
from gambeson.battle.systems.gear import GearSystem
from gambeson.battle.systems.harm import HarmSystem
from gambeson.battle.systems.knockback import KnockbackSystem
from gambeson.battle.systems.knockdown import KnockdownSystem
from gambeson.battle.systems.morale import MoraleSystem
from gambeson.battle.systems.movement import MovementSystem
from gambeson.battle.systems.powers import PowerSystem
from gambeson.battle.systems.system import Table
from gambeson.battle.systems.turns import TurnSystem
from gambeson.battle.systems.upkeep import UpkeepSystem
from gambeson.battle.systems.victory import VictorySystem
from gambeson.battle.tasks import Activate, BeginRound, Judge, Task, Waver
from gambeson.battle.view import View
from gambeson.battle.world import Snapshot
from gambeson.dice.played import PlayedDice, SeededDice
from gambeson.errors import BadInput
from gambeson.rules.rule import Rule

SYSTEMS = (
    TurnSystem,
    MovementSystem,
    FacingSystem,
    ChoiceSystem,
    EffectSystem,
    ContestSystem,
    KnockbackSystem,
    FallingSystem,
    KnockdownSystem,
    HarmSystem,
    GearSystem,
    AidSystem,
    PowerSystem,
    UpkeepSystem,
    MoraleSystem,
    VictorySystem,
)
UNDOABLE = (Move, Face, Stand, Withdraw, Divide, SwapWeapon, PickUp, Tend)


class Frame(NamedTuple):
    """An event, and the battle as it stood just after."""

    event: Event
    view: View


class Moment(NamedTuple):
    """All that it takes to go back to just before a command."""

    world: Snapshot
    agenda: tuple[Task, ...]
    commands: int
    events: int
    drawn: int
    loaded: tuple[int, ...]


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
        self.scenario = scenario
        self.opening_rules = rules
        self.seed = seed
        self.computer = tuple(sorted(computer))
        self.commands: list[Command] = []
        self._world = muster(scenario, rules, seed)
        self._table = Table(self._world, dice or SeededDice(seed), self.computer)
        self._undo: list[Moment] = []
        self._before_exchange: Moment | None = None
        with self._world.entered():
            for system in (*SYSTEMS, EditingSystem) if scenario.sandbox else SYSTEMS:
                esper.add_processor(system(self._table))
            esper.add_processor(CombatSystem(self._table, rules))
            self._table.next(BeginRound(), Judge())
            self._work()
            self.view = self._world.view

    @property
    def events(self) -> list[Event]:
        """Everything that has happened and has not been undone."""
        return self._table.events

    @property
    def loaded(self) -> tuple[int, ...]:
        """What the next dice will show, in a sandbox."""
        return self._table.dice.loaded

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def execute(self, command: Command) -> list[Event]:
        """Carry out a command as far as the next choice.

        Raises `Refused` if it is not allowed. If a house rule fails, raises its `BadInput` and leaves the
        battle as it was before the attack.
        """
        refusal = check(self.view, command)
        if refusal:
            raise Refused(refusal)
        table = self._table
        with self._world.entered():
            before = self._moment()
            if not isinstance(command, Answer):
                self._before_exchange = before
            try:
                self._carry_out(command)
                self.view = self._world.view
            except BadInput:
                start = self._before_exchange
                self._return_to(start if start and start.drawn == before.drawn else before)
                raise
        self.commands.append(command)
        if self.scenario.sandbox and not isinstance(command, ChangeRules):
            self._undo += [] if isinstance(command, Answer) else [before]
        elif (
            isinstance(command, UNDOABLE)
            and table.dice.drawn == before.drawn
            and not self.view.progress.verdict
        ):
            self._undo.append(before)
        else:
            self._undo.clear()
        return table.events[before.events :]

    def _carry_out(self, command: Command) -> None:
        if isinstance(command, ChangeRules):
            self._swap_combat((command.a, command.b)).take_over()
        elif isinstance(command, Answer):
            self._table.next(command)
        elif isinstance(command, FighterCommand) and self.view.alternating:
            self._table.next(Activate(command.fighter), command, Judge(), Waver())
        else:
            self._table.next(command, Judge(), Waver())
        self._work()
        misfits = self._table.dice.misfits
        while misfits:
            self._table.emit(Misfit(*misfits.pop(0)))

    def _moment(self) -> Moment:
        table = self._table
        return Moment(
            self._world.snapshot(),
            tuple(table.agenda),
            len(self.commands),
            len(table.events),
            table.dice.drawn,
            table.dice.loaded,
        )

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
        view = self.view
        with self._world.entered():
            before = self._moment()
            try:
                self._swap_combat((a, b)).take_over()
                return self._world.view
            finally:
                self._return_to(before)
                self.view = view  # the very same, since the screen tells by that whether anything happened

    def undo(self) -> None:
        """Take back the last command. Only those that rolled no dice, within one turn, can be.

        A sandbox takes back anything since the rule was last changed, an attack together with its answers.
        """
        with self._world.entered():
            self._return_to(self._undo.pop())

    def _return_to(self, moment: Moment) -> None:
        self._world.restore(moment.world)
        self._swap_combat(moment.world.progress.rules)
        self._table.dice.gather()
        if self._table.dice.drawn != moment.drawn:
            self._table.dice = SeededDice(self.seed, moment.drawn)
        self._table.dice.loaded, self._table.dice.misfits = moment.loaded, []
        self._table.agenda.clear()
        self._table.agenda.extend(moment.agenda)
        del self.commands[moment.commands :], self._table.events[moment.events :]
        self.view = self._world.view

    def _swap_combat(self, rules: tuple[Rule, Rule]) -> CombatSystem:
        combat = CombatSystem(self._table, rules)
        esper.remove_processor(CombatSystem)
        esper.add_processor(combat)
        return combat

    def _work(self) -> None:
        agenda = self._table.agenda
        while agenda and (not self._world.progress.choice or isinstance(agenda[0], Answer)):
            esper.process()
