from gambeson.rules.condition import Condition, Mood
from gambeson.rules.situation import Modifier, Situation


class Wary(Condition):
    id = "wary"
    name = "Wary"
    meaning = "Attacks on its flank or its back are at a disadvantage."
    icon = "eye"
    mood = Mood.GOOD
    trait = True

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        return None if situation.front else Modifier(self.name, edge=-1)
