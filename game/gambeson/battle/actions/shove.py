from gambeson.battle.attack import Grapple, too_large
from gambeson.battle.step import Step
from gambeson.battle.steps.pushing import Push
from gambeson.battle.view import Fighter, View
from gambeson.field.geometry import towards
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Intent


class Shove(Grapple):
    id = "shove"
    name = "Shove"
    meaning = "Push an enemy one cell back: into a wall, or over a ledge."
    story = "{attacker} tries to shove."
    won, lost = "{attacker} shoves {target}.", "{target} stands firm against {attacker}'s shove."
    outcome = "Shoved"
    icon = "shove"
    place = 20
    intent = Intent.SHOVE
    follows = Effect.SHOVE

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        return super().refusal(view, fighter, target) or too_large(fighter, target)

    def prize(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        return [Push(target, fighter, towards(fighter.cell, target.cell))]
