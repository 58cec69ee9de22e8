"""Rounds and turns."""

from gambeson.battle import events as ev
from gambeson.battle.commands import EndTurn
from gambeson.battle.components import Effort, Reflexes, Tracks
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import BeginRound, BeginTurn, Judge
from gambeson.battle.view import Fighter
from gambeson.rules.tracks import Refill


class TurnSystem(System):
    def handlers(self) -> Handlers:
        return {BeginRound: self.begin_round, BeginTurn: self.begin_turn, EndTurn: self.end_turn}

    def begin_round(self, _: BeginRound) -> None:
        self.emit(ev.RoundBegan(self.world.progress.round + 1))
        for fighter in self.world.view.occupants.values():
            self._refill(fighter)
        self.next(BeginTurn(self.world.scenario.first))

    def begin_turn(self, turn: BeginTurn) -> None:
        for fighter in self.world.view.squad(turn.side):
            self.world.put(fighter.id, Effort(fighter.cell, fighter.sheet.speed, action=True))
            if fighter.reflexes != Reflexes():
                self.world.put(fighter.id, Reflexes())
        self.emit(ev.TurnBegan(turn.side))

    def end_turn(self, end: EndTurn) -> None:
        for fighter in self.world.view.squad(end.side):
            self.world.put(fighter.id, Effort(fighter.cell))
        if end.side is self.world.scenario.first:
            self.next(BeginTurn(end.side.enemy))
        else:
            self.next(Judge(round_over=True), BeginRound())

    def _refill(self, fighter: Fighter) -> None:
        sheet, rule, before, _ = fighter.combatant
        memories = self.world.get(fighter.id, Tracks).memories
        if memories:
            # A round passes under the rules it is not fighting by, too.
            memories = tuple(
                memory._replace(state=memory.rule.refilled(sheet, memory.state, Refill.ROUND))
                for memory in memories
            )
            self.world.put(fighter.id, Tracks(before, memories))
        after = rule.refilled(sheet, before, Refill.ROUND)
        if after != before:
            self.emit(ev.TracksChanged(fighter.id, ev.Cause.NEW_ROUND, before, after))
