from collections.abc import Collection, Iterable

from gambeson.battle import events as ev
from gambeson.battle.action import Action, Reaction
from gambeson.battle.refusals import Refusal
from gambeson.battle.step import Step
from gambeson.battle.steps.harm import Recover
from gambeson.battle.steps.simple import Gain, Spend, Tell
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import Cell
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import Condition, Lasts

NOTHING_TO_LEAVE = "There is no enemy to withdraw from."


class Withdrawing(Condition):
    id = "withdrawing"
    name = "Withdrawing"
    lasts = Lasts.THIS_TURN
    hidden = needs_grid = True
    provokes = False


class Withdraw(Action[None]):
    id = "withdraw"
    name = "Withdraw"
    meaning = "Spend the action, and move off with no free attack."
    story, caption = "{user} withdraws.", "Withdraws"
    icon = "withdraw"
    place = 31

    def relevant(self, view: View, fighter: Fighter) -> bool:
        return not fighter.prone

    def origins(
        self, view: View, fighter: Fighter, target: None, cells: Collection[Cell]
    ) -> Iterable[list[Cell]]:
        return [[fighter.cell]]

    def refusal(self, view: View, fighter: Fighter, target: None) -> str | None:
        if fighter.effort.moved or not fighter.can_move:
            return Refusal.MOVED
        return None if view.enemies_beside(fighter.cell, fighter.side) else NOTHING_TO_LEAVE

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        return [Gain(fighter, Withdrawing()), Tell(fighter, ev.Acted(fighter.id, self.id, self.story))]


class CatchBreath(Reaction):
    """On withdrawing to beside no enemy, under a rule that has that. Breath caught ends the move."""

    id = "catch-breath"
    name = "Catch breath"

    def on_arriving(self, view: View, mover: Fighter) -> list[Step]:
        if not mover.conditions.get(Withdrawing) or view.enemies_beside(mover.cell, mover.side):
            return []
        if not mover.combatant.can_catch_breath:
            return []
        return [
            Spend(mover, mover.effort.walked(mover.effort.moves)),
            Recover(mover, ev.Cause.BREATH, Combatant.breath),
        ]
