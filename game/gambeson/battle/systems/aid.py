"""Tending an ally."""

from gambeson.battle import events as ev
from gambeson.battle.commands import Tend
from gambeson.battle.systems.system import Handlers, System
from gambeson.rules.marks import Mark


class AidSystem(System):
    def handlers(self) -> Handlers:
        return {Tend: self.tend}

    def tend(self, command: Tend) -> None:
        self.spend_action(command.fighter)
        self.emit(ev.Tended(command.fighter, command.patient))
        self.mark(command.patient, Mark.BLEEDING, 0)
        self.mark(command.patient, Mark.DYING, 0)
