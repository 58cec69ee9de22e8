from gambeson.house import HP, Effect, Layer, Refill, Result, Role, Rule, Track, d

TIER = Track("tier", Layer.GEAR, Refill.TOWN, weight=2)


class ArmorDie(Rule):
    """Armor is a die that comes off the damage. Only a `player` rolls: d20 + str (`presence` for a shot) to
    attack, or d20 + dex to defend against one who is not a player. It needs 12, or 14 to defend from tier 2.

    Each `tier` adds two sides to the armor's die, and a shield stops 1 more. An attack of 20 or a defense of
    1 doubles the damage and costs a tier. An attack of 1 drops the weapon; a defense of 20 strikes back.
    """

    credit = "In the manner of Mörk Borg."
    tip = "Anyone is easy to hit, so send your heaviest weapon against the heaviest armor."

    def layout(self):
        return TIER, HP

    def formulas(self):
        tier = "by_armor(none=0, leather=1, plate=3, other=2)"
        return {"tier": tier, "presence": "dex", "player": "by_class(monster=0, other=1)"}

    def strike(self, blow, dice):
        attacker, target, tier = blow.attacker, blow.target, blow.state["tier"]
        if target.player and not attacker.player:
            roll = dice.roll(d(20), "defense", plus=target.dex - blow.m, edge=-blow.edge, by=Role.TARGET)
            defended, critical = roll.meets(14 if target.tier >= 2 else 12), not roll.shows(2)
            if roll.shows(20) and blow.can_be_answered:
                return blow.ends(Result.DODGED).causing(Effect.FREE_ATTACK)
            if roll.shows(20) or (defended and not critical):
                return blow.ends(Result.DODGED)
        else:
            ability = attacker.presence if blow.missile else attacker.str
            roll = dice.roll(d(20), "attack", plus=ability + blow.m, edge=blow.edge)
            hit, critical = roll.meets(12), roll.shows(20)
            if not roll.shows(2):
                return blow.ends(Result.FUMBLED).causing(Effect.DROP_WEAPON)
            if not (hit or critical):
                return blow.ends(Result.MISSED)
        damage = dice.roll(blow.weapon.damage, "damage").total * (2 if critical else 1) - target.S
        damage -= dice.roll(d(2 * tier), "armor", by=Role.TARGET).total if tier else 0
        return blow.deals(damage, critical=critical, state=blow.state.less("tier", 1 if critical else 0))
