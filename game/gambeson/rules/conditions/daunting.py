from gambeson.rules.condition import Bearer, Condition, Mood
from gambeson.rules.conditions.shaken import Shaken
from gambeson.rules.weapons import Weapon


class Daunting(Condition):
    id = "daunting"
    name = "Daunting"
    meaning = "Whoever it damages is shaken: a disadvantage on their next attack."
    icon = "down"
    mood = Mood.GOOD
    trait = True

    def after_hitting(self, target: Bearer, weapon: Weapon) -> Bearer:
        return target.gaining(Shaken)
