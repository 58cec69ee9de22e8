"""Turning on the spot."""

from gambeson.battle import events as ev
from gambeson.battle.commands import Face
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Meet
from gambeson.field.geometry import towards


class FacingSystem(System):
    def handlers(self) -> Handlers:
        return {Face: self.face, Meet: self.meet}

    def face(self, command: Face) -> None:
        if self.world.fighter(command.fighter).facing is not command.facing:
            self.emit(ev.Turned(command.fighter, command.facing))

    def meet(self, meet: Meet) -> None:
        fighter, other = self.world.fighter(meet.fighter), self.world.fighter(meet.other)
        if fighter.upright and not other.gone:
            self.face(Face(fighter.id, towards(fighter.cell, other.cell)))
