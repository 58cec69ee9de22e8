from gambeson.rules.condition import Condition, Mood
from gambeson.rules.outcome import Effect


class Prone(Condition):
    id = "prone"
    name = "Prone"
    meaning = "Easier to hit in melee, and must spend its action to stand before it moves."
    icon = "trip"
    mood = Mood.PLAIN
    caused_by = Effect.KNOCKDOWN
