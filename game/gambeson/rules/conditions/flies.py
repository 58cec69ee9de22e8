from gambeson.rules.condition import Condition, Mood


class Flies(Condition):
    id = "flies"
    name = "Flies"
    meaning = "Passes over height, chasms and traps, unless it is prone or grounded."
    icon = "up"
    mood = Mood.GOOD
    trait = True
    needs_grid = flies = True
