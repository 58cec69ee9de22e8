from gambeson.dice.notation import MOST_SIDES, Handful
from gambeson.dice.roll import Dice
from gambeson.rules.book.stops_blows.stops_blows import StopsBlows
from gambeson.rules.options import Switch
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import HP, Layer, Refill, Track

BLOCKS = Track("blocks", Layer.READINESS, Refill.ROUND, weight=0.7)


class BlockDie(StopsBlows):
    """There is no roll to hit. Once a round, armor removes the highest damage die that shows no more than its
    `limit`, and plate has no limit. The block is spent only if it removes a die. W* from the dice that are
    left comes off hp, and with none left the blow deals nothing.

    On a field with moves, the target may take a blow whole and keep its block for a later one.
    """

    id = "block-die"
    name = "Block a Die"
    motto = "Once a round, armor plucks one die out of the damage."
    summary = (
        "Weapons roll two small dice in place of one large one. "
        "Once a round armor takes away the best die it can, and better armor can take higher faces."
    )
    tip = "Hit one enemy several times in a round, and from behind if you can."
    notice = "Armor does something you can see on the table, and a heavy blow still gets partly through."
    rulings = ("A weapon of 1d12+1 counts as one die, and splits into 2d6+1.",)

    split_dice = Switch(True, "A weapon with one even-sided die rolls two of half the size.")
    limited = Switch(True, "Armor can remove only faces up to its limit. Otherwise it removes the highest.")

    def layout(self) -> tuple[Track, ...]:
        return BLOCKS, HP

    def armor_formulas(self) -> dict[str, str]:
        limit = {"limit": f"by_armor(none=0, leather=2, scale=3, chain=4, plate={MOST_SIDES})"}
        return {"blocks": "by_armor(none=0, other=1)"} | (limit if self.limited else {})

    def spends(self, blow: Blow) -> Track | None:
        return BLOCKS if blow.state["blocks"] and not blow.situation.held_back else None

    def land(self, blow: Blow, dice: Dice) -> Outcome:
        weapon = blow.weapon.damage
        if self.split_dice and len(weapon.sides) == 1 and weapon.sides[0] % 2 == 0:
            weapon = Handful((weapon.sides[0] // 2,) * 2, weapon.bonus)
        damage = self.throw(blow, dice, weapon)
        limit = blow.target.limit if self.limited else MOST_SIDES
        removed = damage.highest(up_to=limit) if self.spends(blow) else 0
        if not removed:
            return blow.deals(self.read(blow, damage))
        left = self.read(blow, damage, less=removed) if len(weapon.sides) > 1 else 0
        story = f"{{target}}'s armor takes away the {removed}."
        return blow.deals(left, story=story, result=Result.GLANCED, state=blow.state.less("blocks", 1))
