from gambeson.dice.roll import Dice, Role
from gambeson.rules.condition import Bearer, Condition, Mood

SHARE = 10


class Regenerates(Condition):
    id = "regenerates"
    name = "Regenerates"
    meaning = "Regains a tenth of its whole health at the start of each of its turns."
    icon = "heal"
    mood = Mood.GOOD
    trait = True
    acts, caption = "{target}'s wounds close.", "Regenerates"

    def at_turn_start(self, bearer: Bearer, dice: Dice) -> Bearer:
        health = [gauge for gauge in bearer.gauges if gauge.track.health]
        whole = sum(gauge.most for gauge in health)
        if whole >= SHARE or sum(gauge.left for gauge in health) == whole:
            return bearer.healed(whole // SHARE)
        # Where a tenth is less than a point, as with injuries, it is the chance of regaining one.
        lucky = dice.check(SHARE, at_least=SHARE + 1 - whole, label="regeneration", by=Role.TARGET)
        return bearer.healed(lucky)
