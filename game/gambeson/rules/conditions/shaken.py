from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Modifier


class Shaken(Condition):
    id = "shaken"
    name = "Shaken"
    meaning = "Disadvantage on its next attack."
    icon = "down"
    gained = "{target} is shaken: disadvantage on the next attack."
    caused_by = Effect.SHAKE
    lasts = Lasts.ONE_ATTACK
    modifier = Modifier("Shaken", edge=-1)
