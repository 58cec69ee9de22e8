from gambeson.dice.roll import Dice
from gambeson.rules.condition import Bearer, Condition, Mood
from gambeson.rules.outcome import Effect


class Bleeding(Condition):
    id = "bleeding"
    name = "Bleeding"
    meaning = "Loses 1 at the start of each turn, until tended or healed."
    icon = "drop"
    mood = Mood.GRAVE
    gained = "{target} is bleeding: 1 a turn until tended."
    lifted = "{target} stops bleeding."
    acts, caption = "{target} bleeds.", "Bleeds"
    caused_by = Effect.BLEED
    tended = True

    def at_turn_start(self, bearer: Bearer, dice: Dice) -> Bearer:
        return bearer.drained(1)
