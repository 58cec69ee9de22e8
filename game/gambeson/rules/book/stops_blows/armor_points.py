from gambeson.dice.roll import Dice
from gambeson.rules.book.stops_blows.stops_blows import StopsBlows
from gambeson.rules.counts import Counts
from gambeson.rules.options import OneOf
from gambeson.rules.outcome import Outcome
from gambeson.rules.threat import Blow, Hazard
from gambeson.rules.tracks import HP, Layer, Refill, Track


class ArmorPoints(StopsBlows):
    """There is no roll to hit. W* comes off `armor` first, and the rest off hp. So does a blast, but not a
    fall or a trap.
    """

    id = "armor-points"
    name = "Armor Points"
    motto = "Armor is a second bar, and it has to be beaten off first."
    summary = (
        "Armor is a store of points that damage must empty before it reaches hit points. "
        "It comes back after the battle, after a rest, in town, or a little every round."
    )
    tip = "Put every recruit to work: each blow lands, whatever their level."
    notice = "Everyone ends the fight unarmored, unless it refills each round: then only ganging up works."

    refresh = OneOf(
        "When armor points come back. By the round there are fewer.", "battle", "rest", "town", "round"
    )

    def layout(self) -> tuple[Track, ...]:
        refills = Refill(self.refresh)
        return Track("armor", Layer.GEAR, refills, weight=0.3 if refills is Refill.ROUND else 0.9), HP

    def armor_formulas(self) -> dict[str, str]:
        return {"armor": "T + M + S" if self.refresh == "round" else "3*T + M + 2*S"}

    def land(self, blow: Blow, dice: Dice) -> Outcome:
        return blow.deals(self.damage(blow, dice), _armor_first)

    def blast(self, blast: Hazard, dice: Dice) -> Outcome:
        return blast.deals(self.blast_damage(blast, dice), _armor_first)


def _armor_first(state: Counts, damage: int) -> Counts:
    return state.less("hp", max(0, damage - state["armor"])).less("armor", damage)
