from gambeson.rules.condition import Condition


class Shifted(Condition):
    """Its count is the dice moved from defense to attack, beyond the even division of a pool."""

    id = "shifted"
    name = "Shifted"
    hidden = True  # the card and the tag show the division as dice
