"""Walking, provoking free attacks, and withdrawing."""

from dataclasses import replace

from gambeson.battle import events as ev
from gambeson.battle.aiming import free_attack
from gambeson.battle.commands import Move, Withdraw
from gambeson.battle.moving import pinned_cells, provoked_by_leaving, reach
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Drop, Swing, Tread, Walk
from gambeson.battle.view import Fighter


class MovementSystem(System):
    def handlers(self) -> Handlers:
        return {Move: self.move, Walk: self.walk, Withdraw: self.withdraw}

    def withdraw(self, command: Withdraw) -> None:
        effort = self.world.fighter(command.fighter).effort
        self.world.put(command.fighter, effort._replace(action=False, withdrawing=True))
        self.emit(ev.Withdrew(command.fighter))

    def move(self, move: Move) -> None:
        view = self.world.view
        fighter = view.fighters[move.fighter]
        route = reach(view, fighter)[move.to]
        stopped = route.fall or move.to in pinned_cells(view, fighter.side.enemy)
        self.spend_moves(fighter.id, fighter.effort.moves if stopped else route.cost)
        swings = []
        for enemy in provoked_by_leaving(view, fighter):
            self.world.put(enemy.id, enemy.reflexes._replace(free_attack=False))
            swings.append(Swing(enemy.id, fighter.id, free_attack(fighter)))
        self.next(*swings, Walk(fighter.id, route.path, route.fall, fighter.flying))

    def walk(self, walk: Walk) -> None:
        """As far as the next trap or ledge, since what happens there may end the move."""
        view = self.world.view
        fighter = view.fighters[walk.fighter]
        if not fighter.upright or fighter.cell != walk.path[0]:
            return
        on_foot = walk.path[:-1] if walk.fall else walk.path
        traps = () if walk.flying else view.traps
        trap = next((index for index, cell in enumerate(on_foot) if index and cell in traps), None)
        if trap:
            self.emit(ev.Moved(fighter.id, on_foot[: trap + 1]))
            self.next(Tread(fighter.id), replace(walk, path=walk.path[trap:]))
            return
        if len(on_foot) > 1:
            self.emit(ev.Moved(fighter.id, on_foot))
        if walk.fall:
            self.next(Drop(fighter.id, walk.path[-1], walk.fall))
        elif fighter.effort.withdrawing and not view.enemies_beside(walk.path[-1], fighter.side):
            self._catch_breath(fighter)

    def _catch_breath(self, fighter: Fighter) -> None:
        combatant, dice = fighter.combatant, self.table.dice
        after = combatant.rule.catch_breath(combatant.numbers, combatant.state, dice)
        rolls = dice.gather()
        if after != combatant.state:
            self.spend_moves(fighter.id, fighter.effort.moves)
            self.set_tracks(fighter.id, ev.Cause.BREATH, after, rolls)
