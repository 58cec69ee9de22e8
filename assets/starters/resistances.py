from gambeson.house import Condition, Handful, Mood, Result, Rule


class Seared(Condition):
    """Fire or acid has touched it, so it does not regenerate on its next turn."""

    gained = "{target} is seared, and will not regenerate next turn."


class Regeneration(Condition):
    """It regains hit points as its turn starts, unless fire or acid has hurt it since its last."""

    replaces, mood, icon = "regenerates", Mood.GOOD, "heal"
    acts = "{target}'s wounds close."

    def at_turn_start(self, bearer, dice):
        return bearer.without(Seared) if bearer.has(Seared) else bearer.healed(self.count)


class ResistAndRegenerate(Rule):
    """An attack roll must meet `ac`, and the kind of damage matters. A resistance halves it, a vulnerability
    doubles it, and fire or acid stops a turn's regeneration.

    A natural 1 misses. A natural `critical_on` or more hits, and throws the weapon's dice twice over.
    """

    name = "Resist and Regenerate"
    credit = "In the manner of 5e."
    tip = "Match the weapon to the monster, and bring fire or acid to whatever regenerates."

    def formulas(self):
        return {"critical_on": "20"}

    def traits(self, fighter):
        usual = max(1, fighter.hp // 8) if "regenerates" in fighter.sheet.traits else 0
        return [Regeneration(fighter.sheet.stats.get("regeneration", usual))]

    def strike(self, blow, dice):
        roll = blow.attack_roll(dice)
        hit, critical = roll.meets(blow.target.ac), roll.shows(blow.attacker.critical_on)
        if not (hit or critical):
            return blow.ends(Result.MISSED)
        handful = Handful(blow.weapon.damage.sides * (2 if critical else 1), blow.weapon.damage.bonus)
        return self.searing(blow, blow.deals(blow.damage_roll(dice, handful).total, critical=critical))

    def blast(self, hazard, dice):
        return self.searing(hazard, super().blast(hazard, dice))

    def searing(self, threat, outcome):
        stops = outcome.damage and threat.kind in ("fire", "acid") and threat.target_has(Regeneration)
        return outcome.giving(Seared) if stops else outcome
