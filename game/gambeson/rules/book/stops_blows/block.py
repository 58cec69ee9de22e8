from gambeson.dice.roll import Dice, Role
from gambeson.rules.book.stops_blows.stops_blows import StopsBlows
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.sheet import Armor
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import HP, Layer, Refill, Track

BLOCKS = Track("blocks", Layer.READINESS, Refill.ROUND, weight=2)


class Block(StopsBlows):
    """There is no roll to hit. Armor has `blocks` each round, and each cancels one attack. Leather's is spent
    either way, but works only on a 4 or more on a d6. Any other attack takes W* off hp.

    On a field with moves, the target may take a blow and keep its block for a later one.
    """

    id = "block"
    name = "Block"
    motto = "Armor cancels the first blows of every round."
    summary = (
        "Armor stops one attack a round outright, and plate stops two. "
        "Whatever comes after that deals its full damage."
    )
    tip = "Pile every attack onto one enemy in the same round."
    notice = "Only ganging up works, and one against one it may be that nobody can win."

    def layout(self) -> tuple[Track, ...]:
        return BLOCKS, HP

    def armor_formulas(self) -> dict[str, str]:
        return {"blocks": "by_armor(none=0, plate=2, other=1)"}

    def spends(self, blow: Blow) -> Track | None:
        return BLOCKS if blow.state["blocks"] and not blow.situation.held_back else None

    def land(self, blow: Blow, dice: Dice) -> Outcome:
        if not self.spends(blow):
            return blow.deals(self.damage(blow, dice))
        state = blow.state.less("blocks", 1)
        leather = blow.target.sheet.armor is Armor.LEATHER
        if not leather or dice.check(6, at_least=4, label="block", by=Role.TARGET):
            return blow.ends(Result.GLANCED, "{target}'s armor blocks the blow.", state)
        return blow.deals(self.damage(blow, dice), state=state)
