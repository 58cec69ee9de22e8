from gambeson.rules.condition import Condition, Mood
from gambeson.rules.situation import Modifier, Situation


class ArrowWise(Condition):
    id = "arrow-wise"
    name = "Arrow-wise"
    meaning = "Shots at it are at a disadvantage."
    icon = "cover"
    mood = Mood.GOOD
    trait = True

    def on_defense(self, situation: Situation, missile: bool) -> Modifier | None:
        return Modifier(self.name, edge=-1) if missile else None
