"""Losing heart, and running for the edge of the map."""

from gambeson.battle import events as ev
from gambeson.battle.commands import Move
from gambeson.battle.components import Effort, Fate
from gambeson.battle.moving import reach
from gambeson.battle.scenario import Side
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Escape, Flee, Waver
from gambeson.field.distances import distances, edge_of
from gambeson.rules.contests import save
from gambeson.rules.marks import Mark

MORALE_SAVE = 10


class MoraleSystem(System):
    def handlers(self) -> Handlers:
        return {Waver: self.waver, Flee: self.flee, Escape: self.escape}

    def waver(self, _: Waver) -> None:
        if self.world.view.morale:
            for side in self.table.computer:
                if side not in self.world.progress.wavered and self._battered(side):
                    self._test(side)

    def _battered(self, side: Side) -> bool:
        view = self.world.view
        left = view.squad(side)
        mustered = sum(fighter.side is side for fighter in view.fighters.values())
        return 2 * len(left) <= mustered or all(fighter.combatant.dismayed for fighter in left)

    def _test(self, side: Side) -> None:
        progress = self.world.progress
        self.world.progress = progress._replace(wavered=(*progress.wavered, side))
        for fighter in self.world.view.squad(side):
            if not self.passes(fighter.id, ev.Trial.MORALE, save(fighter.combatant, "wis", MORALE_SAVE)):
                self.mark(fighter.id, Mark.FLEEING)
                self.world.put(fighter.id, Effort(fighter.cell))

    def flee(self, flee: Flee) -> None:
        if self.world.fighter(flee.fighter).gone:
            return
        if self.world.fighter(flee.fighter).prone:
            self.rise(flee.fighter)
        fighter = self.world.fighter(flee.fighter)
        self.world.put(fighter.id, Effort(fighter.cell, moves=fighter.sheet.speed))
        view = self.world.view
        to_the_edge = distances(view.board, edge_of(view.board), view.traps, fighter.flying)
        if fighter.cell not in to_the_edge:
            self.emit(ev.Left(fighter.id, Fate.YIELDED))  # cornered
            return
        ways = {
            cell: route
            for cell, route in reach(view, view.fighters[fighter.id]).items()
            if cell in to_the_edge
        }
        best = min(
            ways, key=lambda cell: (to_the_edge[cell], ways[cell].fall, ways[cell].traps, ways[cell].cost)
        )
        if best != fighter.cell:
            self.next(Move(fighter.id, best, leap=True), Escape(fighter.id))
        elif to_the_edge[best] and view.enemies_beside(best, fighter.side):
            self.emit(ev.Left(fighter.id, Fate.YIELDED))  # the enemy bars the way
        else:
            self.next(Escape(fighter.id))

    def escape(self, escape: Escape) -> None:
        fighter = self.world.fighter(escape.fighter)
        self.world.put(fighter.id, Effort(fighter.cell))
        if fighter.upright and fighter.cell in edge_of(self.world.scenario.board):
            self.emit(ev.Left(fighter.id, Fate.FLED, vanished=True))
