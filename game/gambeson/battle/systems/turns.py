"""Rounds and turns, whether whole sides take them or single fighters alternate."""

from gambeson.battle import events as ev
from gambeson.battle.commands import EndTurn
from gambeson.battle.components import Effort, Reflexes, Tracks
from gambeson.battle.scenario import Side
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Activate, BeginRound, BeginTurn, Expire, Judge, Rouse, Task, Upkeep
from gambeson.battle.view import Fighter
from gambeson.rules.contests import save
from gambeson.rules.marks import Mark
from gambeson.rules.tracks import Refill

INITIATIVE = 10


class TurnSystem(System):
    def handlers(self) -> Handlers:
        return {
            BeginRound: self.begin_round,
            BeginTurn: self.begin_turn,
            Rouse: self.rouse,
            Activate: self.activate,
            EndTurn: self.end_turn,
        }

    def begin_round(self, _: BeginRound) -> None:
        self.emit(ev.RoundBegan(self.world.progress.round + 1))
        for fighter in self.world.view.occupants.values():
            self._refill(fighter)
        self.next(BeginTurn(self.world.scenario.first))

    def begin_turn(self, turn: BeginTurn) -> None:
        first_this_round = turn.side not in self.world.progress.begun
        self.emit(ev.TurnBegan(turn.side))
        squad = self.world.view.squad(turn.side) if first_this_round else []
        self.next(*(Upkeep(fighter.id) for fighter in squad), Judge(), Rouse(turn.side))

    def rouse(self, rouse: Rouse) -> None:
        view = self.world.view
        opening = view.settings.initiative and view.progress.round == 1 and len(view.progress.begun) == 1
        ready = [
            fighter
            for fighter in self._waiting(rouse.side)
            if not opening
            or self.passes(fighter.id, ev.Trial.INITIATIVE, save(fighter.combatant, "dex", INITIATIVE))
        ]
        for fighter in ready:
            self.world.put(
                fighter.id, Effort(fighter.cell, ready=True, moves=fighter.sheet.speed, action=True)
            )
        if not ready and view.occupants:  # an empty sandbox would pass the turn for ever
            self.next(EndTurn(rouse.side))

    def activate(self, activate: Activate) -> None:
        fighter, now = self.world.fighter(activate.fighter), self.world.progress.round
        if fighter.reflexes.last_turn != now:
            rose_for_free = fighter.reflexes.just_rose and bool(fighter.marks[Mark.PRESSING])
            self.world.put(fighter.id, Reflexes(just_rose=rose_for_free, last_turn=now))
            for other in self.world.view.squad(fighter.side):
                if other.id != fighter.id:
                    self.world.put(other.id, Effort(other.cell))

    def end_turn(self, end: EndTurn) -> None:
        view = self.world.view
        ready = [fighter for fighter in view.fighters.values() if fighter.effort.ready]
        if view.alternating and ready:
            self.activate(Activate(ready[0].id))  # a side that passes spends a fighter's turn all the same
        for fighter in ready:
            self.world.put(fighter.id, Effort(fighter.cell))
        self.next(*(self._after_fighter(end.side) if view.alternating else self._after_side(end.side)))

    def _after_side(self, side: Side) -> list[Task]:
        if side is self.world.scenario.first:
            return [Expire(side), BeginTurn(side.enemy)]
        return [Expire(side), Judge(round_over=True), BeginRound()]

    def _after_fighter(self, side: Side) -> list[Task]:
        for each in (side.enemy, side):
            if self._waiting(each) or each not in self.world.progress.begun:
                return [BeginTurn(each)]
        return [*map(Expire, Side), Judge(round_over=True), BeginRound()]

    def _waiting(self, side: Side) -> list[Fighter]:
        """Those who have a turn to come this round."""
        now = self.world.progress.round
        squad = self.world.view.squad(side)
        return [each for each in squad if each.reflexes.last_turn != now and not each.marks[Mark.FLEEING]]

    def _refill(self, fighter: Fighter) -> None:
        sheet, rule, state, _ = fighter.combatant
        memories = self.world.get(fighter.id, Tracks).memories
        if memories:
            # A round passes under the rules it is not fighting by, too.
            memories = tuple(
                memory._replace(state=memory.rule.refilled(sheet, memory.state, Refill.ROUND))
                for memory in memories
            )
            self.world.put(fighter.id, Tracks(state, memories))
        self.set_tracks(fighter.id, ev.Cause.NEW_ROUND, rule.refilled(sheet, state, Refill.ROUND))
