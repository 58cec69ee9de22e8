from gambeson.dice.notation import d
from gambeson.dice.roll import Dice
from gambeson.rules.book.stops_blows.stops_blows import LIMIT, StopsBlows
from gambeson.rules.options import OneOf, Switch
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.sheet import Calling
from gambeson.rules.threat import Blow
from gambeson.rules.weapons import Kind

HALF_SWORD = d(4)


class DieLimit(StopsBlows):
    """There is no roll to hit. Armor's `limit` is the largest die that can find a gap in it: a weapon with a
    larger die does nothing, and any other takes W* off hp. With no armor there is no limit.
    """

    id = "die-limit"
    name = "Die Limit"
    motto = "Big weapons bounce. Only small dice find the gaps in armor."
    summary = (
        "Armor stops outright any weapon whose die is too large to slip through its gaps. "
        "A greataxe is then useless against plate, and a dagger is deadly."
    )
    tip = "Send daggers at the knights, and axes at the unarmored."
    notice = "Knights fear daggers."
    rulings = ("A die of just the limit's size gets through.",)

    over = OneOf("A weapon over the limit is blocked, or its dice shrink to the limit.", "blocked", "shrinks")
    half_sword = Switch(False, "A fighter whose melee weapon would be blocked strikes with 1d4 instead.")
    blunt_ignores = Switch(False, "Blunt weapons ignore the limit.")

    def armor_formulas(self) -> dict[str, str]:
        return {"limit": LIMIT}

    def land(self, blow: Blow, dice: Dice) -> Outcome:
        weapon, limit = blow.weapon, blow.target.limit
        unlimited = not blow.target.armored("limit") or (self.blunt_ignores and weapon.kind is Kind.BLUNT)
        if unlimited or max(weapon.damage.sides, default=0) <= limit:
            return blow.deals(self.damage(blow, dice))
        if self.over == "shrinks" and limit > 0:
            shrunk = weapon.damage._replace(sides=tuple(min(sides, limit) for sides in weapon.damage.sides))
            return blow.deals(self.damage(blow, dice, shrunk), story="{target}'s armor blunts the blow.")
        trained = self.half_sword and weapon.melee and blow.attacker.sheet.calling is Calling.FIGHTER
        if trained and HALF_SWORD.highest <= limit:
            story = "{attacker} shortens the grip and finds a gap in {target}'s armor."
            return blow.deals(self.damage(blow, dice, HALF_SWORD), story=story)
        return blow.ends(Result.GLANCED, "The weapon is too broad for the gaps in {target}'s armor.")
