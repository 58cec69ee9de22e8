from gambeson.rules.condition import Bearer, Condition, Mood
from gambeson.rules.sheet import Armor
from gambeson.rules.weapons import Weapon


class Rusts(Condition):
    id = "rusts"
    name = "Rusts"
    meaning = "Each blow that deals damage lowers the target's armor by a tier."
    icon = "shield"
    mood = Mood.GOOD
    trait = True
    acts, caption = "{target}'s armor rusts.", "Armor rusts"

    def after_hitting(self, target: Bearer, weapon: Weapon) -> Bearer:
        return target.in_armor(list(Armor)[max(0, target.sheet.armor.rank - 1)])
