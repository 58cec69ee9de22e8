"""Forced movement, which provokes nothing."""

from gambeson.battle import events as ev
from gambeson.battle.aiming import push_landing
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Drop, Hurt, Push, Teeter, Tread
from gambeson.field.knockback import Ending
from gambeson.rules.threat import COLLISION


class KnockbackSystem(System):
    def handlers(self) -> Handlers:
        return {Push: self.push}

    def push(self, push: Push) -> None:
        view = self.world.view
        fighter = view.fighters[push.fighter]
        if fighter.gone:
            return
        ending, cell, levels = push_landing(view, fighter, push.direction)
        match ending:
            case Ending.SLIDE:
                self.emit(ev.Pushed(fighter.id, fighter.cell, cell))
                self.next(Tread(fighter.id, push.by))
            case Ending.COLLISION:
                other = view.occupants.get(cell)
                # Someone on higher ground is out of harm's way: it is the ledge that gets hit.
                struck = (
                    other.id if other and view.board.level(cell) <= view.board.level(fighter.cell) else None
                )
                self.emit(ev.Collided(fighter.id, push.direction, struck))
                self.next(*(Hurt(each, COLLISION, push.by) for each in (fighter.id, struck) if each))
            case Ending.FALL:
                self.next(Drop(fighter.id, cell, levels, push.by))
            case Ending.CHASM:
                self.next(Teeter(fighter.id, cell, push.by))
