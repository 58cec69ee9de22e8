"""Harm that is not an attack, and who is put out by harm of any kind."""

from gambeson.battle import events as ev
from gambeson.battle.components import Fate
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Hurt, Settle, Tread
from gambeson.rules.exchange import suffer
from gambeson.rules.marks import Mark
from gambeson.rules.threat import TRAP
from gambeson.rules.tracks import Status


class HarmSystem(System):
    def handlers(self) -> Handlers:
        return {Hurt: self.hurt, Tread: self.tread, Settle: self.settle}

    def tread(self, tread: Tread) -> None:
        fighter = self.world.fighter(tread.fighter)
        if fighter.cell in self.world.view.traps and not fighter.flying:
            self.next(Hurt(fighter.id, TRAP, tread.by))

    def hurt(self, hurt: Hurt) -> None:
        fighter, dice = self.world.fighter(hurt.fighter), self.table.dice
        if not fighter.gone:
            outcome = suffer(hurt.harm, fighter.combatant, dice)
            self.emit(
                ev.Harmed(fighter.id, hurt.harm, hurt.by, fighter.combatant.state, outcome, dice.gather())
            )
            self.next(Settle(fighter.id, hurt.by))

    def settle(self, settle: Settle) -> None:
        fighter = self.world.fighter(settle.fighter)
        if not fighter.gone and (settle.plunged or fighter.combatant.status is Status.OUT):
            self.emit(ev.Left(fighter.id, Fate.OUT, settle.by, settle.plunged))
            if settle.fatal or (fighter.combatant.rule.kills and not settle.plunged):
                self.emit(ev.Died(fighter.id))
            else:
                self.mark_for_next_turn(fighter.id, Mark.DYING)
