from gambeson.house import Layer, Refill, Result, Role, Rule, Track, d

ARMOR = Track("armor", Layer.GEAR, Refill.TOWN, weight=0.2)
STRENGTH = Track("strength", Layer.FLESH, Refill.DAILY)
MOST_DICE = 20


class ArmorPool(Rule):
    """Attacks and armor are both pools of d6, in which each 6 counts. Roll what is left of your `strength`
    (or `agility`, for a shot) + `training` + `gear` + m. One 6 deals `weapon_damage`, and each other adds 1.

    The target rolls a die for each point of `armor`, and each 6 stops a point. If any damage gets through,
    it comes off strength, and each 1 among those dice costs a point of armor. No pool passes 20 dice.
    """

    credit = "In the manner of Year Zero, as Forbidden Lands has it."
    tip = "Wound first: every point of strength that an enemy loses is a die that it no longer rolls."

    def layout(self):
        return ARMOR, STRENGTH

    def formulas(self):
        body = {"strength": "max(2, ceil(hp/4))", "agility": "max(1, 3 + dex)", "armor": "2*T + M + S"}
        return body | {"training": "min(5, skill)", "gear": "2*armed", "weapon_damage": "max(1, heft/2)"}

    def strike(self, blow, dice):
        attacker, armor = blow.attacker, blow.state["armor"]
        own = attacker.agility if blow.missile else blow.attacker_state["strength"]
        pool = own + attacker.training + attacker.gear + blow.m + 2 * blow.edge
        sixes = dice.roll(d(6, max(1, min(MOST_DICE, pool))), "attack").successes(at_least=6)
        if not sixes:
            return blow.ends(Result.MISSED)
        damage = attacker.weapon_damage + sixes - 1
        if not armor:
            return blow.deals(damage)
        roll = dice.roll(d(6, min(MOST_DICE, armor)), "armor", by=Role.TARGET)
        damage -= roll.successes(at_least=6)
        if damage <= 0:
            return blow.ends(Result.GLANCED)
        return blow.deals(damage, state=blow.state.less("armor", roll.successes(at_most=1)))
