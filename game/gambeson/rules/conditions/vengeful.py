from gambeson.rules.condition import Bearer, Condition, Mood
from gambeson.rules.conditions.opening import Opening
from gambeson.rules.weapons import Weapon


class Vengeful(Condition):
    id = "vengeful"
    name = "Vengeful"
    meaning = "After a blow that damages it, +2 on its next attack."
    icon = "strike"
    mood = Mood.GOOD
    trait = True

    def after_being_hit(self, bearer: Bearer, weapon: Weapon) -> Bearer:
        return bearer.gaining(Opening)
