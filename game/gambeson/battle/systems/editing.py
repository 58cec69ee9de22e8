"""A sandbox's edits."""

from itertools import count

from gambeson.battle import edits
from gambeson.battle import events as ev
from gambeson.battle.components import Effort, Identity, Reflexes, SetAside
from gambeson.battle.scenario import Side
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Settle
from gambeson.battle.view import Fighter
from gambeson.rules.numbers import USUAL_LUCK


class EditingSystem(System):
    def handlers(self) -> Handlers:
        return {
            edits.Place: self.place,
            edits.Relocate: self.relocate,
            edits.Remove: self.remove,
            edits.SetFacing: self.set_facing,
            edits.SetTrack: self.set_track,
            edits.SetProne: self.set_prone,
            edits.Ready: self.ready,
            edits.Restore: self.restore,
            edits.LoadDice: self.load_dice,
        }

    def place(self, place: edits.Place) -> None:
        sheet, side = place.sheet, place.side
        state = self.world.view.rule(side).start(sheet, USUAL_LUCK)
        id_, name = self.world.next_id, self._unused_name(sheet.name, side)
        self.emit(ev.Placed(id_, name, place.source, sheet, side, place.cell, place.facing, state))
        self._join_turn(self.world.fighter(id_))

    def _unused_name(self, name: str, side: Side) -> str:
        fighters = self.world.view.fighters.values()
        used = {each.name for each in fighters if each.side is side and each.on_board}
        if not used & {name, f"{name} 1"}:
            return name
        return next(each for each in (f"{name} {number}" for number in count(2)) if each not in used)

    def relocate(self, edit: edits.Relocate) -> None:
        self.world.put(edit.fighter, self.world.get(edit.fighter, Effort)._replace(began_at=edit.to))
        self.emit(ev.Relocated(edit.fighter, edit.to))

    def remove(self, edit: edits.Remove) -> None:
        self.emit(ev.Removed(edit.fighter))

    def set_facing(self, edit: edits.SetFacing) -> None:
        self.emit(ev.Turned(edit.fighter, edit.facing))

    def set_track(self, edit: edits.SetTrack) -> None:
        sheet, rule, state, _ = self.world.fighter(edit.fighter).combatant
        after = rule.within_limits(sheet, state.having(edit.track, edit.value))
        self.set_tracks(edit.fighter, ev.Cause.EDIT, after)
        self.next(Settle(edit.fighter))

    def set_prone(self, edit: edits.SetProne) -> None:
        if edit.prone != self.world.fighter(edit.fighter).prone:
            self.emit(ev.Floored(edit.fighter) if edit.prone else ev.Stood(edit.fighter))

    def ready(self, edit: edits.Ready) -> None:
        fighter = self.world.fighter(edit.fighter)
        if fighter.side is not self.world.progress.turn:
            self.emit(ev.TurnBegan(fighter.side))
            for each in self.world.view.occupants.values():
                self._join_turn(each)
        self._join_turn(fighter)
        self.emit(ev.Readied(fighter.id))

    def restore(self, edit: edits.Restore) -> None:
        identity = self.world.get(edit.fighter, Identity)
        state = self.world.view.rule(identity.side).start(identity.sheet, identity.luck)
        self.world.remove(edit.fighter, SetAside)
        self.emit(ev.Restored(edit.fighter, state))
        self._join_turn(self.world.fighter(edit.fighter))

    def _join_turn(self, fighter: Fighter) -> None:
        ours = fighter.side is self.world.progress.turn
        self.world.put(fighter.id, Effort(fighter.cell, ours, fighter.sheet.speed * ours, ours))
        self.world.put(fighter.id, Reflexes())

    def load_dice(self, edit: edits.LoadDice) -> None:
        self.table.dice.loaded = edit.faces
        self.emit(ev.DiceLoaded(edit.faces))
