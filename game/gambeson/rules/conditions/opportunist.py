from gambeson.rules.condition import Condition, Mood
from gambeson.rules.situation import Modifier, Situation


class Opportunist(Condition):
    id = "opportunist"
    name = "Opportunist"
    meaning = "+2 on an attack that position already favours, as from a flank or a height."
    icon = "backstab"
    mood = Mood.GOOD
    trait = True

    def on_attack(self, situation: Situation) -> Modifier | None:
        return Modifier(self.name, m=2) if situation.m > 0 else None
