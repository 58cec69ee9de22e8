from gambeson.battle.action import Reaction
from gambeson.battle.aiming import Aim
from gambeson.battle.moving import pinned_by
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Gain
from gambeson.battle.steps.striking import Swing
from gambeson.battle.view import Fighter, View
from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.situation import Situation


class Reacted(Condition):
    id = "reacted"
    name = "Has had its free attack"
    lasts = Lasts.UNTIL_ITS_TURN
    hidden = needs_grid = True


class FreeAttack(Reaction):
    """One plain strike with m = 0, once a round, on an enemy who leaves a pinned cell."""

    id = "free-attack"
    name = "Free attack"
    icon = "strike"

    def on_leaving(self, view: View, mover: Fighter) -> list[Step]:
        if not all(each.provokes for each in mover.all_conditions):
            return []
        aimed = Aim(Situation(prone=mover.prone, free=True))
        return [
            step
            for enemy in view.enemies_beside(mover.cell, mover.side)
            if mover.cell in pinned_by(view, enemy) and not enemy.conditions.get(Reacted)
            for step in (Gain(enemy, Reacted()), Swing(mover, enemy, self, aimed))
        ]
