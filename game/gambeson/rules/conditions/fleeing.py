from gambeson.rules.condition import Condition


class Fleeing(Condition):
    id = "fleeing"
    name = "Fleeing"
    meaning = "Runs for the edge of the field, and takes no orders."
    icon = "withdraw"
    gained = "{target} turns to flee."
    needs_grid = True
    takes_orders = False
