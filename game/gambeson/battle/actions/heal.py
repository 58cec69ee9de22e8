from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from gambeson.battle import events as ev
from gambeson.battle.action import AimedAt
from gambeson.battle.power import PowerAction
from gambeson.battle.refusals import Refusal
from gambeson.battle.step import Step
from gambeson.battle.steps.harm import Recover
from gambeson.battle.steps.simple import tending
from gambeson.battle.view import Fighter, View
from gambeson.dice.notation import Handful
from gambeson.dice.roll import Dice
from gambeson.field.geometry import Cell
from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import Counts


class Heal(PowerAction[Fighter]):
    id = "heal"
    name = "Heal"
    meaning = "Restore {dice} to a hurt ally, and stop its bleeding."
    story = "{user} works a healing of {dice}."
    icon = "heal"
    motion = "glow"
    aimed_at = AimedAt.ALLY
    thrift = 0.15

    def targets(self, view: View, fighter: Fighter, among: Collection[Fighter] | None) -> Iterable[Fighter]:
        return [
            each for each in (view.squad(fighter.side) if among is None else among) if _needs(each, fighter)
        ]

    def origins(
        self, view: View, fighter: Fighter, target: Fighter, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[cell for cell in cells if self._reaches(view, fighter.at(cell), target)]]

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        if not self._reaches(view, fighter, target):
            return Refusal.NO_TARGET
        return None if _needs(target, fighter) else Refusal.NO_PATIENT

    def steps(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        patient = fighter if target.id == fighter.id else target
        healing = Recover(patient, ev.Cause.HEALING, _healing(self.power(fighter).damage))
        return [*self.casting(fighter, patient.cell, (patient.cell,), patient.id), healing, *tending(patient)]

    def _reaches(self, view: View, fighter: Fighter, target: Fighter) -> bool:
        if target.id == fighter.id:
            return True
        near = self.power(fighter).range > 1 or view.adjacent(fighter.cell, target.cell)
        return near and self.in_range(view.board, fighter, fighter.cell, target.cell)


def _needs(patient: Fighter, healer: Fighter) -> bool:
    hurt = patient.combatant.standing.health < 1 or bool(tending(patient))
    return patient.side is healer.side and not patient.gone and hurt


@lru_cache(maxsize=64)
def _healing(handful: Handful) -> Callable[[Combatant, Dice], Counts]:
    """One function for equal dice, so that its odds can be cached."""
    return lambda patient, dice: patient.healed(max(0, dice.roll(handful, "healing").total)).state
