from gambeson.rules.condition import Condition, Mood


class Fleet(Condition):
    id = "fleet"
    name = "Fleet"
    meaning = "Moves two further."
    icon = "move"
    mood = Mood.GOOD
    trait = True
    needs_grid = True

    def speed(self, points: int) -> int:
        return points + 2
