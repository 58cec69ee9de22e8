"""Paces a match for a window: each command is sent when the last has been shown."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain

from gambeson.ai import make_player
from gambeson.battle.battle import Battle, Frame
from gambeson.battle.commands import Answer, ChangeRules, Command, EndTurn, FighterCommand
from gambeson.battle.events import Ended, Struck
from gambeson.battle.replay import Replay
from gambeson.battle.scenario import Side
from gambeson.errors import BadInput
from gambeson.match.match import Match
from gambeson.match.setup import Setup
from gambeson.rules.rule import Rule
from gambeson.ui.board.playback.playback import Playback, Speaker, silence
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.hud.log import BattleLog
from gambeson.ui.kit.sound import Sound
from gambeson.ui.words.event_text import rolls_of

# A new decision cannot be made for this long, or input that was meant for the last one would make it.
GRACE_SECONDS = 0.45
THINKING_SECONDS = 0.002  # in one frame


class Director:
    def __init__(
        self, match: Setup, stage: Stage, speaker: Speaker = silence, battle: Battle | None = None
    ) -> None:
        """Given a `battle`, it carries on from where that stands."""
        self.battle = battle or match.battle()
        self.log = BattleLog()
        self._speaker = speaker
        self.playback = Playback(stage, self.battle.view, self._note, speaker)
        self.paused = False
        self.halted = False  # a rule failed the computer, which would only fail again
        self.actor: int | None = None  # the fighter that the last command was for
        players = {side: make_player(level, match.seed) for side in Side if (level := match.player(side))}
        self.match = Match(self.battle, players)
        self.computers, self.standing = self.match.computers, self.match.standing
        self.permits: Callable[[Sequence[Command]], bool] = lambda commands: True  # a person's order
        self._grace = 0.0
        if self.battle.commands:
            self._recollect()
        else:
            self.playback.play(Frame(event, self.battle.view) for event in self.battle.events)

    def _recollect(self) -> None:
        replay = Replay(self.battle.record)
        for frame in chain.from_iterable(map(replay.frames, range(replay.last + 1))):
            self.log.add(frame)
            if rolls_of(frame) or isinstance(frame.event, Struck):
                self.playback.roll = frame
        actors = (each.fighter for each in reversed(self.battle.commands) if isinstance(each, FighterCommand))
        self.actor = next(actors, None)
        self.hesitate()

    @property
    def last_roll(self) -> Frame | None:
        return self.playback.roll

    @property
    def watching(self) -> bool:
        return len(self.computers) == len(Side)

    @property
    def persons_move(self) -> bool:
        """Whether the moment on show is a person's to decide."""
        view = self.playback.view
        return not view.progress.verdict and view.decider not in self.computers

    @property
    def listening(self) -> bool:
        """Whether the battle is waiting for a person, who has seen all that has happened."""
        return self.persons_move and not self.playback.busy

    @property
    def taking_orders(self) -> bool:
        return self.listening and not self.battle.view.progress.choice

    @property
    def over(self) -> bool:
        return bool(self.battle.view.progress.verdict) and not self.playback.busy

    @property
    def computing(self) -> bool:
        """A pause waits for the end of an exchange, so that the rule can be changed during it."""
        held = self.halted or (self.paused and not self.battle.view.progress.choice)
        return bool(self.match.computer) and not held

    @property
    def rules(self) -> tuple[Rule, Rule]:
        """Those in force, or about to be."""
        return self.match.rules

    def order(self, *commands: Command) -> None:
        """Each is sent when the last has been shown, for as long as they are legal."""
        if self.taking_orders and self.permits(commands):
            self.match.order(commands)
            self._carry_on()

    def end_turn(self, *first: Command) -> None:
        if not self._grace:
            self.order(*first, EndTurn(self.battle.view.progress.turn))

    def answer(self, option: str) -> None:
        choice = self.battle.view.progress.choice
        if choice and option in choice.options and self.listening and not self._grace:
            self.match.answer(option)
            self._carry_on()

    def step_standing_order(self, side: Side) -> None:
        self.standing.step(self.battle.view, side)
        self._carry_on()

    def hesitate(self) -> None:
        """Lets no turn be ended and no choice be made just now."""
        self._grace = GRACE_SECONDS

    def change_rules(self, a: Rule, b: Rule) -> None:
        """As soon as the exchange under way is over."""
        if not self.battle.view.progress.verdict and self.permits([ChangeRules(a, b)]):
            self.match.change_rules(a, b)
            self.halted = False
            self.skip()

    def recover(self) -> None:
        """After a house rule has failed: drops all that was meant, and shows the battle as it stands."""
        self.playback.play(self.match.recover())
        with suppress(BadInput):
            self.skip()
        self.log.truncate(len(self.battle.events))
        self.playback.view = self.battle.view
        self.halted = self.battle.view.decider in self.computers

    def resume(self) -> None:
        self.halted = self.paused = False

    def undo(self) -> Command | None:
        """Returns the command that was taken back."""
        if not (self.taking_orders and self.battle.can_undo):
            return None
        command = self.match.undo()
        self.log.truncate(len(self.battle.events))
        self.playback.clear_words()
        self._carry_on()
        return command

    def skip(self) -> None:
        self._carry_on()
        while self.playback.busy:
            self.playback.skip()
            self._carry_on()

    def update(self, dt: float) -> None:
        if self.listening:
            self._grace = max(self._grace - dt, 0)
        self.playback.update(dt)
        self._carry_on()
        if self.computing and (computer := self.match.computer):
            # It thinks ahead while its last command is still being shown.
            computer.think(self.battle.view, THINKING_SECONDS)
            if not self.playback.busy and (command := computer.next_command()):
                self._send(command)
                self._carry_on()

    def _carry_on(self) -> None:
        while not self.playback.busy:
            self.playback.view = self.battle.view
            if not (command := self.match.due()):
                return
            self._send(command)

    def _send(self, command: Command) -> None:
        before = self.battle.view
        if isinstance(command, FighterCommand):
            self.actor = command.fighter
        self.playback.play(self.match.show(command))
        after = self.battle.view
        if (
            after.progress.choice
            or after.decider is not before.decider
            or isinstance(command, Answer | EndTurn)
        ):
            self.hesitate()

    def _note(self, frame: Frame) -> None:
        self.log.add(frame)
        if isinstance(frame.event, Ended):
            winner = frame.event.verdict.winner
            lost = winner is None or (winner in self.computers and not self.watching)
            self._speaker(Sound.DEFEAT if lost else Sound.VICTORY)
