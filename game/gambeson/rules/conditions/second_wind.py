from gambeson.dice.roll import Dice
from gambeson.rules.condition import Bearer, Condition, Mood
from gambeson.rules.conditions.regenerates import Regenerates


class SecondWind(Condition):
    id = "second-wind"
    name = "Second wind"
    meaning = "At half health or less, it regains a tenth of the whole as each of its turns begins."
    icon = "heal"
    mood = Mood.GOOD
    trait = True
    acts, caption = "{target} finds a second wind.", "Second wind"

    def at_turn_start(self, bearer: Bearer, dice: Dice) -> Bearer:
        health = [gauge for gauge in bearer.gauges if gauge.track.health]
        low = 2 * sum(gauge.left for gauge in health) <= sum(gauge.most for gauge in health)
        return Regenerates().at_turn_start(bearer, dice) if low else bearer
