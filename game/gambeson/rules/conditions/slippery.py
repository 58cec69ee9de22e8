from gambeson.rules.condition import Condition, Mood


class Slippery(Condition):
    id = "slippery"
    name = "Slippery"
    meaning = "Draws no free attack by moving."
    icon = "withdraw"
    mood = Mood.GOOD
    trait = True
    needs_grid = True
    provokes = False
