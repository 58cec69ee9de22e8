from gambeson.rules.condition import Condition, Lasts


class JustRose(Condition):
    id = "just-rose"
    name = "Just risen"
    meaning = "Cannot be tripped until its next turn."
    lasts = Lasts.UNTIL_ITS_TURN
    hidden = needs_grid = True
