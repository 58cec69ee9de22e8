from gambeson.rules.condition import Condition, Lasts, Mood
from gambeson.rules.outcome import Effect
from gambeson.rules.situation import Modifier


class Opening(Condition):
    id = "opening"
    name = "Opening"
    meaning = "+2 on its next attack."
    icon = "up"
    mood = Mood.GOOD
    gained = "{target} sees an opening: +2 on the next attack."
    caused_by = Effect.OPENING
    lasts = Lasts.ONE_ATTACK
    modifier = Modifier("Opening", m=2)
