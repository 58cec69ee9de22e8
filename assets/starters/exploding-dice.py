from gambeson.house import Condition, Handful, Layer, Refill, Result, Role, Rule, Track, d


def trait_roll(dice, fighter, sides, label, plus, by):
    """The trait's die, and a wild card's d6 beside it. The better one counts."""
    thrown = {label: sides, "wild die": 6} if fighter.wild_card else {label: sides}
    return [dice.roll(d(die), name, plus=plus, by=by, explodes=True) for name, die in thrown.items()]


class Shaken(Condition):
    """It can move but not act. As its turn starts, a spirit roll of 4 ends this."""

    may_act, icon = False, "down"
    gained, lifted = "{target} is Shaken.", "{target} is no longer Shaken."

    def at_turn_start(self, bearer, dice):
        fighter = bearer.numbers
        rolls = trait_roll(dice, fighter, fighter.spirit, "spirit", -bearer.state["wounds"], Role.TARGET)
        return bearer.without(Shaken) if any(roll.meets(4) for roll in rolls) else bearer


class AcesAndShaken(Rule):
    """Dice explode, and a blow shakes before it wounds. Roll the `fighting` die against `parry`, or the
    `shooting` die against 4, less 1 a wound. A `wild_card` also rolls a d6, and keeps the better.

    Damage is the weapon's dice, the `strength` die in melee, and a d6 if the attack had 4 to spare. Meeting
    `toughness` leaves the target Shaken, and each 4 over is a wound. One already Shaken takes at least one.
    """

    name = "Aces and Shaken"
    credit = "In the manner of Savage Worlds."
    tip = "Gang up on whoever is Shaken: the next blow that meets its toughness is a wound."

    def layout(self):
        return (Track("wounds", Layer.FLESH, Refill.DAILY, counts_up=True),)

    def formulas(self):
        scores = {"fighting": "attack/2 - 1", "strength": "str", "vigor": "con", "spirit": "wis"}
        return {name: f"min(12, max(4, 6 + 2*({score})))" for name, score in scores.items()} | {
            "shooting": "fighting",
            "parry": "2 + fighting/2 + 2*S",
            "toughness": "2 + vigor/2 + T + M + by_size(tiny=-2, small=-1, medium=0, large=2, huge=4)",
            "wild_card": "1 if level >= 3 else 0",
            "wounds": "4 if wild_card else 1",
        }

    def strike(self, blow, dice):
        attacker, weapon = blow.attacker, blow.weapon
        sides, number = (attacker.shooting, 4) if blow.missile else (attacker.fighting, blow.target.parry)
        plus = blow.m + 2 * blow.edge - blow.attacker_state["wounds"]
        rolls = trait_roll(dice, attacker, sides, "attack", plus, Role.ATTACKER)
        if not any(roll.meets(number) for roll in rolls):
            return blow.ends(Result.MISSED if blow.missile else Result.PARRIED)
        more = () if blow.missile or weapon.printed else (attacker.strength,)
        more += (6,) if any(roll.meets(number + 4) for roll in rolls) else ()
        return self.harm(blow, dice, Handful(weapon.damage.sides + more, weapon.damage.bonus))

    def harm(self, threat, dice, handful=None):
        roll = dice.roll(handful or threat.damage, "damage", explodes=True)
        # A resistance moves the mark and not the roll, since `meets` is far quicker to count than `total`.
        halves, mark, wounds = threat.felt(2), threat.target.toughness, 0
        if not (halves and roll.meets((2 * mark - 1) // halves + 1)):
            return threat.deals(0, felt=True)
        while wounds < threat.target.wounds and roll.meets((2 * (mark + 4 * wounds + 4) - 1) // halves + 1):
            wounds += 1
        wounds = max(wounds, threat.target_has(Shaken))
        result, story = (
            (Result.WOUNDED, "") if wounds else (Result.WORN, "{target} reels, but is not wounded.")
        )
        return threat.deals(wounds, story=story, result=result, felt=True).giving(Shaken)

    fall = trap = blast = harm
