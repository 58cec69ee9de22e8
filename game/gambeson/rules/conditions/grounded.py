from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.outcome import Effect


class Grounded(Condition):
    id = "grounded"
    name = "Grounded"
    meaning = "Cannot fly until its next turn is over."
    icon = "down"
    gained = "{target} is knocked out of the air."
    lifted = "{target} can fly again."
    caused_by = Effect.GROUND
    lasts = Lasts.THROUGH_ITS_TURN
    needs_grid = grounds = True
