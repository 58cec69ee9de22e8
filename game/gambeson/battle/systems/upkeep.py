"""What time does: bleeding, marks that run out, and whether those who are out live or die."""

from gambeson.battle import events as ev
from gambeson.battle.components import Reflexes
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Expire, Finish, Flee, Settle, Upkeep
from gambeson.battle.view import Fighter
from gambeson.rules.contests import save
from gambeson.rules.marks import TIMED, Mark

DEATH_SAVE = 10


class UpkeepSystem(System):
    def handlers(self) -> Handlers:
        return {Upkeep: self.upkeep, Expire: self.expire, Finish: self.finish}

    def upkeep(self, upkeep: Upkeep) -> None:
        fighter = self.world.fighter(upkeep.fighter)
        combatant, marks = fighter.combatant, fighter.marks
        if fighter.reflexes != Reflexes() and (marks[Mark.FLEEING] or not self.world.view.alternating):
            self.world.put(fighter.id, Reflexes())  # the others' come back when they are activated
        if fighter.prone and marks[Mark.PRESSING]:
            self.rise(fighter.id)
        if marks[Mark.FLEEING]:
            self.next(Flee(fighter.id))
        if marks[Mark.BLEEDING]:
            self.set_tracks(
                fighter.id, ev.Cause.BLEEDING, combatant.rule.drain(combatant.numbers, combatant.state, 1)
            )
            self.next(Settle(fighter.id))

    def expire(self, expire: Expire) -> None:
        for fighter in self.world.view.fighters.values():
            if fighter.side is expire.side and fighter.marks:
                if fighter.marks[Mark.DYING] == 1:
                    self._live_or_die(fighter)
                for mark in TIMED:
                    self.mark(fighter.id, mark, max(0, fighter.marks[mark] - 1))

    def finish(self, finish: Finish) -> None:
        """The victors tend their own. Everyone else who is dying makes the save now."""
        for fighter in self.world.view.fighters.values():
            if fighter.gone and fighter.marks[Mark.DYING]:
                if fighter.side is not finish.verdict.winner or fighter.gone.vanished:
                    self._live_or_die(fighter)
                self.mark(fighter.id, Mark.DYING, 0)
        self.emit(ev.Ended(finish.verdict))

    def _live_or_die(self, fighter: Fighter) -> None:
        if not self.passes(fighter.id, ev.Trial.DEATH, save(fighter.combatant, "con", DEATH_SAVE)):
            self.emit(ev.Died(fighter.id))
