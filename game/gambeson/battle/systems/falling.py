"""Ledges and chasms."""

from gambeson.battle import events as ev
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Drop, Floor, Hurt, Settle, Teeter, Tread
from gambeson.field.knockback import nearest_free
from gambeson.rules.contests import chasm_save
from gambeson.rules.threat import Harm


class FallingSystem(System):
    def handlers(self) -> Handlers:
        return {Drop: self.drop, Teeter: self.teeter}

    def drop(self, drop: Drop) -> None:
        view = self.world.view
        fighter, below = view.fighters[drop.fighter], view.occupants.get(drop.to)
        end = nearest_free(view.board, drop.to, view.occupants.keys() - {fighter.cell}) if below else drop.to
        self.emit(ev.Fell(fighter.id, fighter.cell, end, drop.levels))
        fall = Harm.fall(drop.levels)
        if below:
            self.next(Floor(below.id), Hurt(below.id, fall, drop.by))
        self.next(Floor(fighter.id), Hurt(fighter.id, fall, drop.by), Tread(fighter.id, drop.by))

    def teeter(self, teeter: Teeter) -> None:
        fighter = self.world.fighter(teeter.fighter)
        if self.passes(fighter.id, ev.Trial.CHASM, chasm_save(fighter.combatant)):
            self.next(Floor(fighter.id))
        else:
            self.emit(ev.Plunged(fighter.id, fighter.cell, teeter.chasm))
            self.next(Settle(fighter.id, teeter.by, plunged=True))
