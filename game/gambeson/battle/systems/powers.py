"""Healing, blasts and breath."""

from gambeson.battle import events as ev
from gambeson.battle.commands import UsePower
from gambeson.battle.powers import area_of
from gambeson.battle.systems.system import Handlers, System
from gambeson.battle.tasks import Hurt
from gambeson.battle.view import Fighter
from gambeson.field.geometry import towards
from gambeson.rules.marks import Mark
from gambeson.rules.sheet import Power, PowerKind
from gambeson.rules.threat import Harm


class PowerSystem(System):
    def handlers(self) -> Handlers:
        return {UsePower: self.use}

    def use(self, command: UsePower) -> None:
        view = self.world.view
        user = view.fighters[command.fighter]
        power = user.sheet.powers[command.power]
        cells = area_of(view, user, power, command.at)
        self.spend_action(user.id)
        if command.at != user.cell and towards(user.cell, command.at) is not user.facing:
            self.emit(ev.Turned(user.id, towards(user.cell, command.at)))
        self.emit(ev.PowerUsed(user.id, command.power, command.at, cells))
        touched = [view.occupants[cell] for cell in cells if cell in view.occupants]
        if power.kind is PowerKind.HEAL:
            self._heal(touched[0], power)
        else:
            self.next(*(Hurt(each.id, Harm.of_power(power, user.sheet), user.id) for each in touched))

    def _heal(self, patient: Fighter, power: Power) -> None:
        combatant, dice = patient.combatant, self.table.dice
        points = max(0, dice.roll(power.damage, "healing").total)
        healed = combatant.rule.healed(combatant.numbers, combatant.state, points)
        self.set_tracks(patient.id, ev.Cause.HEALING, healed, dice.gather())
        self.mark(patient.id, Mark.BLEEDING, 0)
