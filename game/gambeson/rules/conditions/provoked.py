from gambeson.rules.condition import Condition, Lasts
from gambeson.rules.outcome import Effect


class Provoked(Condition):
    id = "provoked"
    name = "Provoked"
    meaning = "Must aim its next attack at {other}."
    icon = "strike"
    gained = "{target} is provoked, and must attack {other} next."
    caused_by = Effect.PROVOKE
    lasts = Lasts.ONE_ATTACK
    needs_grid = binds = True
