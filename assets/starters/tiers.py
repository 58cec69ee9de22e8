from gambeson.house import Layer, Refill, Rule, Track, d

STAMINA = Track("stamina", Layer.FLESH, Refill.REST)


class PowerTiers(Rule):
    """No blow misses: 2d10 + `power` picks one of three tiers of damage and push. Tier 2 starts at 12, and
    tier 3 at 17 or a natural 19. Armor only adds to `stamina`.

    A better position is an edge and so is advantage; their opposites are banes. One is worth 2 on the roll,
    and two are worth a whole tier. The target's `stability` comes off a push, and a bigger attacker adds 1.
    """

    credit = "In the manner of Draw Steel."
    tip = "Nothing misses, so fight for the ground: push them off ledges and into one another."

    def layout(self):
        return (STAMINA,)

    def formulas(self):
        return {
            "stamina": "hp + hp*max(0, T + M + S)/3",
            "power": "min(5, max(str, dex))",
            "stability": "by_size(large=1, huge=3, other=0) + by_armor(plate=1, other=0)",
            "bulk": "by_size(tiny=0, small=1, medium=2, large=3, huge=4)",
            "damage1": "max(1, heft/2 + power)",
            "damage2": "max(1, heft + power)",
            "damage3": "max(1, heft + ceil(heft/2) + power)",
            "push1": "0",
            "push2": "melee",
            "push3": "2*melee",
        }

    def strike(self, blow, dice):
        attacker, target = blow.attacker, blow.target
        edges = (blow.m > 0) - (blow.m < 0) + blow.edge
        roll = dice.roll(d(10, 2), "power roll", plus=attacker.power + (2 * edges if abs(edges) == 1 else 0))
        tier = 2 + roll.meets(17) if roll.meets(12) else 1
        tier = 3 if roll.shows(19) else min(3, max(1, tier + int(edges / 2)))
        damage = (attacker.damage1, attacker.damage2, attacker.damage3)[tier - 1]
        push = (attacker.push1, attacker.push2, attacker.push3)[tier - 1]
        if push and not blow.missile and attacker.bulk > target.bulk:
            push += 1
        hit = blow.deals(damage, story=f"{{attacker}} hits {{target}} at tier {tier}.")
        return hit.pushing(push - target.stability) if push > target.stability else hit
