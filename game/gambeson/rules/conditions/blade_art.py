from gambeson.rules.condition import Condition, Mood


class BladeArt(Condition):
    id = "blade-art"
    name = "Blade art"
    meaning = "+1 in a duel of minds."
    mood = Mood.GOOD
    trait = True
