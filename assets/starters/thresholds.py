from gambeson.house import Handful, Layer, Refill, Result, Role, Rule, Track, d

SLOTS = Track("slots", Layer.GEAR, Refill.REST, weight=0.7)
HEALTH = Track("health", Layer.FLESH, Refill.DAILY)


class Thresholds(Rule):
    """Damage is held against two thresholds, and costs 1, 2 or 3 `health`. Below `major` it costs 1, and from
    `severe` it costs 3. The target may then mark one of its armor `slots` to lose 1 less.

    A `hero` attacks with 2d12, plus or minus a d6 for advantage, and anyone else with a d20, to meet
    `evasion`. Doubles or a 20 always hit, and add the most that the damage dice can show. Damage is the
    weapon's dice, thrown `proficiency` times.
    """

    credit = "In the manner of Daggerheart."
    tip = "Every hit costs at least 1, so many small blows use up armor faster than one great one."

    def layout(self):
        return SLOTS, HEALTH

    def formulas(self):
        return {
            "hero": "by_class(monster=0, other=1)",
            "health": "min(12, 2 + hp/6)",
            "slots": "by_armor(none=0, leather=3, scale=3, other=4) + S + M",
            "evasion": "10 + dex - by_armor(chain=1, plate=2, other=0)",
            "major": "level + by_armor(none=0, leather=6, scale=6, chain=7, plate=8)",
            "severe": "level + by_armor(none=level, leather=13, scale=13, chain=15, plate=17)",
            "proficiency": "min(4, (level + 4)/3)",
        }

    def strike(self, blow, dice):
        plus = blow.attacker.attack + blow.m
        if blow.attacker.hero:
            plus += blow.edge * dice.roll(d(6), "advantage").total if blow.edge else 0
            roll = dice.roll(d(12, 2), "duality", plus=plus)
            critical = roll.shows(2 * roll.highest(12))  # doubles
        else:
            roll = dice.roll(d(20), "attack", plus=plus, edge=blow.edge)
            critical = roll.shows(20)
        if not (critical or roll.meets(blow.target.evasion)):
            return blow.ends(Result.DODGED)
        sides = blow.weapon.damage.sides * (1 if blow.weapon.printed else blow.attacker.proficiency)
        handful = Handful(sides, blow.weapon.damage.bonus + (sum(sides) if critical else 0))
        return self.harm(blow, blow.damage_roll(dice, handful)).but(critical=critical)

    def harm(self, threat, roll):
        # A resistance moves the thresholds, since `meets` is far quicker to count than `total`.
        halves, target = threat.felt(2), threat.target
        if not halves:
            return threat.deals(0, felt=True)
        cost = 1 + sum(roll.meets(2 * (mark - 1) // halves + 1) for mark in (target.major, target.severe))
        story = "{target} takes " + ("minor", "major", "severe")[cost - 1] + " damage"
        hit = threat.deals(cost, story=story + ".", felt=True)
        if not threat.state["slots"]:
            return hit
        result, marked = Result.WOUNDED if cost > 1 else Result.SPLINTERED, threat.state.less("slots", 1)
        story += ", and marks an armor slot."
        saved = threat.deals(cost - 1, story=story, result=result, state=marked, felt=True)
        return threat.choice(Role.TARGET, {"Mark an armor slot": saved, "Keep the slot": hit})

    def fall(self, hazard, dice):
        return self.harm(hazard, dice.roll(hazard.damage, "damage"))

    trap = blast = fall
