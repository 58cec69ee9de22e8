"""Going prone, and getting up."""

from gambeson.battle import events as ev
from gambeson.battle.commands import Stand
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Floor


class KnockdownSystem(System):
    def handlers(self) -> Handlers:
        return {Floor: self.floor, Stand: self.stand}

    def floor(self, task: Floor) -> None:
        if self.world.fighter(task.fighter).upright:
            self.emit(ev.Floored(task.fighter))

    def stand(self, command: Stand) -> None:
        self.spend_action(command.fighter)
        self.rise(command.fighter)
