"""The contests that decide a shove, a trip or a disarm."""

from gambeson.battle import events as ev
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Floor, Lose, Push, Wrestle
from gambeson.field.geometry import towards
from gambeson.rules.contests import contest
from gambeson.rules.situation import Intent


class ContestSystem(System):
    def handlers(self) -> Handlers:
        return {Wrestle: self.wrestle}

    def wrestle(self, task: Wrestle) -> None:
        attacker, target = self.world.fighter(task.attacker), self.world.fighter(task.target)
        if target.gone:
            return
        won = contest(task.intent, attacker.combatant, target.combatant, task.m).roll(self.table.dice)
        self.emit(ev.Contested(attacker.id, target.id, task.intent, won, self.table.dice.gather(), task.m))
        if won and task.intent is Intent.SHOVE:
            self.next(Push(target.id, towards(attacker.cell, target.cell), attacker.id))
        elif won and task.intent is Intent.DISARM:
            self.next(Lose(target.id, ev.Loss.DISARMED))
        elif won:
            self.next(Floor(target.id))
