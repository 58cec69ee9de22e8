from gambeson.rules.condition import Condition, Mood


class KungFu(Condition):
    id = "kung-fu"
    name = "Kung fu"
    meaning = "Counts as armed in a duel of minds, even with bare hands."
    mood = Mood.GOOD
    trait = True
