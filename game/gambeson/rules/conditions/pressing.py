from gambeson.dice.roll import Dice
from gambeson.rules.condition import Bearer, Condition, Lasts, Mood
from gambeson.rules.conditions.prone import Prone
from gambeson.rules.situation import Modifier


class Pressing(Condition):
    id = "pressing"
    name = "Pressing"
    meaning = "Rises for free, and has advantage, on its next turn."
    icon = "up"
    mood = Mood.GOOD
    gained = "{target} bears down, and will rise with the advantage."
    lasts = Lasts.THROUGH_ITS_TURN
    modifier = Modifier("Pressing", edge=1)

    def at_turn_start(self, bearer: Bearer, dice: Dice) -> Bearer:
        return bearer.without(Prone)
