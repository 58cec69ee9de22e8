"""Putting a choice to a player, and carrying on with the answer."""

from gambeson.battle import events as ev
from gambeson.battle.choice import DECLINE, Asking, Choice
from gambeson.battle.commands import Answer
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Ask, Inflict, Push, Swing
from gambeson.field.geometry import Facing
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Intent


class ChoiceSystem(System):
    def handlers(self) -> Handlers:
        return {Ask: self.ask}

    def process(self) -> None:
        # An answer is the one task that is taken while a choice is pending.
        choice, agenda = self.world.progress.choice, self.table.agenda
        if choice and agenda and isinstance(answer := agenda[0], Answer):
            agenda.popleft()
            self.answer(choice, answer.option)
        super().process()

    def ask(self, ask: Ask) -> None:
        if self._still_open(ask.choice):
            self.emit(ev.Asked(ask.choice))

    def answer(self, choice: Choice, option: str) -> None:
        self.emit(ev.Chose(choice, option))
        if choice.asking is Asking.DEFENSE:
            self.next(Swing(choice.other, choice.fighter, choice.situation._replace(defense=option)))
        elif choice.asking is Asking.DIRECTION:
            self.next(Push(choice.other, Facing(option), choice.fighter))
        elif option != DECLINE:
            self.next(Inflict(Effect(option), choice.fighter, choice.other, choice.direction))

    def _still_open(self, choice: Choice) -> bool:
        """What came between may have put one of them out, or over a ledge."""
        chooser, other = self.world.fighter(choice.fighter), self.world.fighter(choice.other)
        if choice.asking is Asking.DEFENSE or Effect.SPARE in choice.options:
            return True
        level = self.world.scenario.board.level
        near = choice.situation.intent is Intent.STRIKE or abs(level(chooser.cell) - level(other.cell)) <= 1
        return chooser.upright and not other.gone and near
