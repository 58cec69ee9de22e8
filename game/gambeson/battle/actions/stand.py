from gambeson.battle.action import Action
from gambeson.battle.step import Step
from gambeson.battle.steps.simple import Lift
from gambeson.battle.view import Fighter, View
from gambeson.rules.conditions.prone import Prone

NOT_PRONE = "Already standing."


class Stand(Action[None]):
    id = "stand"
    name = "Stand"
    meaning = "Spend the action to rise."
    icon = "stand"
    place = 30
    while_prone = True

    def relevant(self, view: View, fighter: Fighter) -> bool:
        return fighter.prone

    def refusal(self, view: View, fighter: Fighter, target: None) -> str | None:
        return None if fighter.prone else NOT_PRONE

    def steps(self, view: View, fighter: Fighter, target: None) -> list[Step]:
        return [Lift(fighter, Prone)]
