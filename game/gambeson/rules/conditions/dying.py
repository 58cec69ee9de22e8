from gambeson.rules.condition import Condition, Lasts, Mood


class Dying(Condition):
    id = "dying"
    name = "Dying"
    meaning = "Must save or die after its side's next turn, unless tended."
    icon = "skull"
    mood = Mood.GRAVE
    gained = "{target} may die unless tended."
    lasts = Lasts.THROUGH_ITS_TURN
    tended = needs_grid = shown_when_out = True
    worth = -0.05  # a life wins no battle, so the dying are tended only by those with nobody to fight
