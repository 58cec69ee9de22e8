from gambeson.rules.condition import Condition, Mood


class Unerring(Condition):
    id = "unerring"
    name = "Unerring"
    meaning = "Its attack rolls meet every target."
    icon = "shoot"
    mood = Mood.GOOD
    trait = True
    never_misses = True
