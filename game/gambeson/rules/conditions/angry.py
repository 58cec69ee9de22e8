from gambeson.rules.condition import Condition, Mood


class Angry(Condition):
    id = "angry"
    name = "Angry"
    meaning = "−1 in a duel of minds, and spares nobody."
    mood = Mood.BAD
    trait = True
