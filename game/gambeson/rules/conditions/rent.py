from gambeson.rules.condition import Condition
from gambeson.rules.outcome import Effect


class Rent(Condition):
    id = "rent"
    name = "Rent"
    meaning = "Dice lost from its pool for the battle."
    icon = "die"
    gained = "{target} loses a die from the pool."
    caused_by = Effect.REND
    stacks = True
