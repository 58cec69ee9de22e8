from gambeson.house import HP, Amount, Layer, Refill, Result, Role, Rule, Track, d

ARMOR = Track("armor", Layer.GEAR, Refill.TOWN, weight=0.5)


class DentedArmor(Rule):
    """Armor stops whole blows until it has been beaten out of shape. An attack roll must meet `defense`.

    The target then throws a die with as many sides as its armor track. If that meets W, the blow is
    stopped and the track drops by `dent`. Otherwise W comes off hp.
    """

    dent = Amount(2, "What a stopped blow takes off the armor.", least=0, most=10)

    def layout(self):
        return ARMOR, HP

    def formulas(self):
        return {"armor": "3*T + M"}

    def strike(self, blow, dice):
        if not blow.attack_roll(dice).meets(blow.target.defense):
            return blow.ends(Result.PARRIED)
        damage = blow.roll_w(dice)
        sides = blow.state["armor"]
        if sides and dice.roll(d(sides), "armor", by=Role.TARGET).meets(damage):
            dented = blow.state.less("armor", self.dent)
            return blow.ends(Result.SPLINTERED, "{target}'s armor holds, and dents.", dented)
        return blow.deals(damage)
