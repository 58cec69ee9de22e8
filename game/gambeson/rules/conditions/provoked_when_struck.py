from gambeson.rules.condition import Condition, Mood
from gambeson.rules.outcome import Effect


class ProvokedWhenStruck(Condition):
    id = "provoked-when-struck"
    name = "Provoked when struck"
    meaning = "After a strike that does not wound, it must attack the striker."
    mood = Mood.BAD
    trait = True
    when_struck = Effect.PROVOKE
