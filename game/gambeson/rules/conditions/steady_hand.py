from gambeson.rules.condition import Condition, Mood
from gambeson.rules.situation import Modifier, Situation
from gambeson.rules.weapons import Band


class SteadyHand(Condition):
    id = "steady-hand"
    name = "Steady hand"
    meaning = "+2 on a shot at long range, or with an enemy beside it."
    icon = "shoot"
    mood = Mood.GOOD
    trait = True

    def on_attack(self, situation: Situation) -> Modifier | None:
        return Modifier(self.name, m=2) if situation.crowded or situation.band is Band.LONG else None
