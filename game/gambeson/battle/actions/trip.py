from gambeson.battle.attack import Grapple, too_large
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Gain
from gambeson.battle.view import Fighter, View
from gambeson.rules.conditions.just_rose import JustRose
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Intent

ALREADY_PRONE = "The target is already prone."
JUST_ROSE = "The target has just risen, and cannot be tripped yet."


class Trip(Grapple):
    id = "trip"
    name = "Trip"
    meaning = "Knock an enemy prone. It must spend its action to rise."
    story = "{attacker} tries to trip."
    won, lost = "{attacker} trips {target}.", "{attacker} fails to trip {target}."
    outcome = "Tripped"
    icon = "trip"
    place = 21
    intent = Intent.TRIP
    follows = Effect.TRIP

    def refusal(self, view: View, fighter: Fighter, target: Fighter) -> str | None:
        down = ALREADY_PRONE if target.prone else JUST_ROSE if target.conditions.get(JustRose) else None
        return super().refusal(view, fighter, target) or too_large(fighter, target) or down

    def prize(self, view: View, fighter: Fighter, target: Fighter) -> list[Step]:
        return [Gain(target, Prone())]
