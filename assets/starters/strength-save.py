from gambeson.house import Layer, Refill, Role, Rule, Track, d

HIT_PROTECTION = Track("hp", Layer.GUARD, Refill.REST)
STRENGTH = Track("strength", Layer.FLESH, Refill.DAILY, weight=0.5)


class StrengthSave(Rule):
    """Every blow lands, and harm to strength calls for a save. Roll the weapon's dice, or a d12 from a better
    position and a d4 from a worse one, and take off `armor`, which counts for 3 at most.

    Damage comes off hp and then off `strength`. Whoever loses strength must roll what is left of it or less
    on a d20, or is out. A 20 always fails.
    """

    credit = "In the manner of Cairn."
    tip = "Flank the armored: a better position turns any weapon into a d12."

    def layout(self):
        return HIT_PROTECTION, STRENGTH

    def formulas(self):
        return {"strength": "10 + 2*str", "armor": "by_armor(none=0, chain=2, plate=3, other=1) + S + M"}

    def strike(self, blow, dice):
        position = blow.m + 2 * blow.edge
        die = d(12) if position > 0 else d(4) if position < 0 else blow.weapon.damage
        hit = blow.deals(dice.roll(die, "damage").total - min(3, blow.target.armor))
        left = hit.state["strength"]
        if left in (0, blow.state["strength"]):
            return hit
        if dice.roll(d(20), "strength save", by=Role.TARGET).at_most(min(19, left)):
            return hit
        return blow.puts_out("{target} fails the save, and can only crawl.")
