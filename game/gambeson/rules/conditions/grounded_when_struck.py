from gambeson.rules.condition import Condition, Mood
from gambeson.rules.outcome import Effect


class GroundedWhenStruck(Condition):
    id = "grounded-when-struck"
    name = "Grounded when struck"
    meaning = "A strike that does not wound stops it flying on its next turn."
    mood = Mood.BAD
    trait = True
    when_struck = Effect.GROUND
