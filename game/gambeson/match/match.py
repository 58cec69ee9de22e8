"""Runs a battle: takes commands from whoever must decide. The one place where a plan is carried out."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from gambeson.ai import Player
from gambeson.battle.battle import Battle, Frame
from gambeson.battle.commands import Answer, ChangeRules, Command
from gambeson.battle.events import Event
from gambeson.battle.legality import check
from gambeson.battle.scenario import Side
from gambeson.battle.verdict import Verdict
from gambeson.battle.view import View
from gambeson.errors import BadInput
from gambeson.match.autosave import Autosave
from gambeson.match.computer import Computer
from gambeson.match.standing_orders import ASK, StandingOrders
from gambeson.rules.rule import Rule

Listener = Callable[[View, Command, list[Event]], object]  # with the view before the command


class Match:
    def __init__(self, battle: Battle, players: Mapping[Side, Player]) -> None:
        """A side with no player is a person's, whose commands come through `order`."""
        self.battle = battle
        self.computers = {side: Computer(player) for side, player in players.items()}
        self.standing = StandingOrders()
        self.autosave: Autosave | None = None
        self._orders: deque[Command] = deque()  # the rest of what a person asked for
        self._swap: ChangeRules | None = None

    @property
    def rules(self) -> tuple[Rule, Rule]:
        """Those in force, or about to be."""
        return (self._swap.a, self._swap.b) if self._swap else self.battle.view.progress.rules

    @property
    def computer(self) -> Computer | None:
        """The one that the battle is waiting for."""
        view = self.battle.view
        return None if view.progress.verdict else self.computers.get(view.decider)

    def save_to(self, autosave: Autosave) -> None:
        """After every command and undo from now on. Standing orders are kept with the battle."""
        self.autosave = autosave
        self.standing.restore(autosave.context)
        autosave.more_context = self.standing.as_context

    def order(self, commands: Iterable[Command]) -> None:
        """Each is due in turn, for as long as they are legal."""
        self._orders.extend(commands)

    def answer(self, option: str) -> None:
        if choice := self.battle.view.progress.choice:
            self.standing.note(choice, option)
            self._orders.appendleft(Answer(option))

    def change_rules(self, a: Rule, b: Rule) -> None:
        """As soon as the exchange under way is over."""
        self._swap = ChangeRules(a, b)

    def due(self) -> Command | None:
        """The next legal command that needs no thought: an order, a standing answer or a change of rule."""
        view = self.battle.view
        while command := self._next_waiting(view):
            if not check(view, command):
                return command
            self._orders.clear()
        return None

    def _next_waiting(self, view: View) -> Command | None:
        choice = view.progress.choice
        if self._orders and (not choice or isinstance(self._orders[0], Answer)):
            return self._orders.popleft()
        if choice:
            option = self.standing.answer(choice)
            return Answer(option) if option else None
        swap, self._swap = self._swap, None
        return swap

    def send(self, command: Command) -> list[Event]:
        before = self.battle.view
        events = self.battle.execute(command)
        self._changed(before)
        return events

    def show(self, command: Command) -> list[Frame]:
        """`send`, with the view after each event."""
        before = self.battle.view
        frames = self.battle.watch(command)
        self._changed(before)
        return frames

    def play_out(self, listener: Listener | None = None) -> Verdict:
        """Has the computers fight the battle to its end."""
        while computer := self.computer:
            before = self.battle.view
            computer.think(before)
            command = computer.next_command()
            assert command
            events = self.send(command)
            if listener:
                listener(before, command, events)
        verdict = self.battle.view.progress.verdict
        assert verdict, "a side has no computer"
        return verdict

    def undo(self) -> Command:
        """Returns the command that was taken back."""
        command = self.battle.commands[-1]
        self.battle.undo()
        self._save()
        return command

    def recover(self) -> list[Frame]:
        """After a house rule has failed: drops all that was meant, and goes on to where rules can change."""
        self._orders.clear()
        self._swap = None
        self._forget_plans()
        if choice := self.battle.view.progress.choice:
            self.standing.of[choice.side] = ASK  # or the same answer would fail again, unasked
        frames = []
        with suppress(BadInput):
            while (choice := self.battle.view.progress.choice) and choice.side in self.computers:
                frames += self.show(Answer(choice.options[0]))
        self._save()  # the failed attack may have been taken back
        return frames

    def _changed(self, before: View) -> None:
        self._save()
        was, now = before.progress, self.battle.view.progress
        if now.choice or now.turn is not was.turn or now.rules != was.rules:
            self._forget_plans()

    def _save(self) -> None:
        if self.autosave:
            self.autosave.note()

    def _forget_plans(self) -> None:
        for computer in self.computers.values():
            computer.forget()
