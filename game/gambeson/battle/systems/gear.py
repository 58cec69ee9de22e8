"""Weapons and shields that are lost, picked up and swapped, and armor that rusts."""

from gambeson.battle import events as ev
from gambeson.battle.commands import PickUp, SwapWeapon
from gambeson.battle.components import Tracks
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Lose, Recover, Rust
from gambeson.battle.view import Fighter
from gambeson.dice.notation import d
from gambeson.field.geometry import Cell, neighbours
from gambeson.rules.contests import save
from gambeson.rules.counts import NOTHING, Counts
from gambeson.rules.marks import Mark
from gambeson.rules.refitting import refitted, spent_of_gear
from gambeson.rules.sheet import Armor

KEEP_ACTION = 10


class GearSystem(System):
    def handlers(self) -> Handlers:
        return {
            Lose: self.lose,
            PickUp: self.pick_up,
            SwapWeapon: self.swap,
            Rust: self.rust,
            Recover: self.recover,
        }

    def lose(self, lose: Lose) -> None:
        fighter = self.world.fighter(lose.fighter)
        if not (fighter.sheet.shield if lose.shield else fighter.sheet.weapon.droppable):
            return
        cell = (
            None
            if lose.loss is ev.Loss.BROKEN
            else self._scatter(self.world.fighter(lose.beside or fighter.id).cell)
        )
        self.emit(ev.GearLost(fighter.id, lose.loss, None if lose.shield else fighter.sheet.weapon, cell))
        if cell:
            lying = self.world.view.lying[-1]
            self.world.put(lying.id, lying.gear._replace(spent=self._spent(fighter)))
        self._refit(fighter)

    def pick_up(self, command: PickUp) -> None:
        view = self.world.view
        fighter = view.fighters[command.fighter]
        gear = next(
            each.gear for each in view.lying if (each.cell, each.gear.owner) == (fighter.cell, fighter.id)
        )
        self.spend_moves(fighter.id, 1)
        self.emit(ev.PickedUp(fighter.id, gear.weapon))
        self._refit(fighter, gear.spent)

    def swap(self, command: SwapWeapon) -> None:
        before = self.world.fighter(command.fighter)
        self.spend_moves(before.id, 0)
        self.world.put(before.id, self.world.fighter(before.id).effort._replace(swapped=True))
        self.emit(ev.Swapped(before.id, before.gear.spare or before.sheet.weapon))
        self._refit(before)
        pool = self.world.view.pool_to_divide(before)
        if pool and before.sheet.weapon.missile:
            # A pool that went into a shot cannot defend as well.
            self.mark(before.id, Mark.SHIFT, 0 if before.effort.action else pool.size - pool.even_attack)

    def rust(self, rust: Rust) -> None:
        fighter = self.world.fighter(rust.fighter)
        tier = fighter.gear.sheet.armor.rank
        if tier and not fighter.gone:
            self.emit(ev.Rusted(fighter.id, list(Armor)[tier - 1]))
            self._refit(fighter)

    def recover(self, recover: Recover) -> None:
        fighter = self.world.fighter(recover.fighter)
        if not self.passes(fighter.id, ev.Trial.KEEP_ACTION, save(fighter.combatant, "wis", KEEP_ACTION)):
            self.spend_action(fighter.id)

    def _scatter(self, beside: Cell) -> Cell:
        view, dice = self.world.view, self.table.dice
        free = [
            cell
            for cell in neighbours(beside)
            if view.board.joined(beside, cell) and cell not in view.occupants
        ]
        face = dice.roll(d(len(free)), "scatter").total if len(free) > 1 else 1
        dice.gather()
        return free[face - 1] if free else beside

    def _spent(self, before: Fighter) -> Counts:
        """What was already gone of the points that some lost gear gave, under any rule fought by so far."""
        sheet, rule, state, _ = before.combatant
        now = self.world.fighter(before.id).gear.sheet
        states = [(each.rule, each.state) for each in self.world.get(before.id, Tracks).memories]
        spent: dict[str, int] = {}
        for each in (*states, (rule, state)):
            spent |= spent_of_gear(*each, sheet, now)
        return Counts.of(spent)

    def _refit(self, before: Fighter, spent: Counts = NOTHING) -> None:
        """Bring a fighter's tracks into line with its gear, under the rules it has left as well."""
        was, rule, state, _ = before.combatant
        now = self.world.fighter(before.id).gear.sheet
        memories = tuple(
            memory._replace(state=refitted(memory.rule, memory.state, was, now, spent))
            for memory in self.world.get(before.id, Tracks).memories
        )
        self.world.put(before.id, Tracks(state, memories))
        after = rule.within_limits(now, refitted(rule, state, was, now, spent))
        self.set_tracks(before.id, ev.Cause.GEAR, after)
