from gambeson.dice.roll import Dice
from gambeson.rules.book.stops_blows.stops_blows import LIMIT, StopsBlows
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.threat import Blow


class PointLimit(StopsBlows):
    """There is no roll to hit. W* comes off hp, but never more than the armor's `limit`. With no armor there
    is no limit.
    """

    id = "point-limit"
    name = "Point Limit"
    motto = "Armor puts a ceiling on every blow."
    summary = (
        "Every attack goes straight to its damage roll. Armor caps the result, and does nothing to light "
        "blows."
    )
    tip = "Save big weapons for the unarmored. Against plate a dagger nearly matches them."
    notice = "Armor is insurance against giants, and no help against a swarm."

    def armor_formulas(self) -> dict[str, str]:
        return {"limit": LIMIT}

    def land(self, blow: Blow, dice: Dice) -> Outcome:
        damage, limit = self.damage(blow, dice), blow.target.limit
        if blow.target.armored("limit") and damage > limit:
            return blow.deals(limit, story="{target}'s armor takes the worst of it.", result=Result.GLANCED)
        return blow.deals(damage)
