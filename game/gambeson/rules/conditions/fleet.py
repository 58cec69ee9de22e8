from gambeson.rules.condition import Condition, Mood


class Fleet(Condition):
    id = "fleet"
    name = "Fleet"
    meaning = "Moves one further, and draws no free attack by moving."
    icon = "withdraw"
    mood = Mood.GOOD
    trait = True
    needs_grid = True
    provokes = False

    def speed(self, points: int) -> int:
        return points + 1
