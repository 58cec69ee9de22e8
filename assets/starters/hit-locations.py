from gambeson.house import HP, Effect, Handful, Location, Locations, Result, Role, Rule, Status, d

PART, ARMOR = "max(2, ceil(hp/3))", "T + M"
PLACES = Locations(
    Location("right leg", 4, PART, ARMOR),
    Location("left leg", 4, PART, ARMOR),
    Location("abdomen", 3, PART, ARMOR),
    Location("chest", 1, f"{PART} + 1", ARMOR),
    Location("right arm", 3, f"{PART} - 1", ARMOR),
    Location("left arm", 3, f"{PART} - 1", ARMOR),
    Location("head", 2, PART, ARMOR),
)
LIMBS = {"right leg": Effect.KNOCKDOWN, "left leg": Effect.KNOCKDOWN}
LIMBS |= {"right arm": Effect.DISARM, "left arm": Effect.LOSE_SHIELD}


class HitLocations(Rule):
    """A blow lands on one of seven places, each with its own armor and hit points. Roll d100 under
    `attack_skill`. A fifth of that doubles the weapon's dice, and a twentieth gives their most and ignores
    armor. A d100 under the target's `parry_skill` stops `parry_points`, except of a shot or from the rear.

    A d20 picks the place. Damage past its armor comes off both the place and hp, though a limb passes on at
    most twice its size. A ruined leg fells, a ruined arm lets go, and any other ruined place ends the fight.
    """

    credit = "In the manner of RuneQuest."
    tip = "One heavy blow to the head or trunk ends it, so strike from the rear, where nobody parries."

    def layout(self):
        return *PLACES.tracks, HP

    def formulas(self):
        parry = {"parry_skill": "25 + 5*skill + 10*S", "parry_points": "12 if S else 8"}
        return PLACES.formulas | parry | {"attack_skill": "50 + 5*attack"}

    def status(self, fighter, state):
        return Status.OK if all(state[name] for name in ("hp", "head", "chest", "abdomen")) else Status.OUT

    def strike(self, blow, dice):
        target, weapon, skill = blow.target, blow.weapon.damage, blow.attacker.attack_skill + 5 * blow.m
        attack = dice.roll(d(100), "attack", edge=-blow.edge)  # an advantage keeps the lower roll
        if not attack.at_most(max(5, min(95, skill))):
            return blow.ends(Result.MISSED)
        special = attack.at_most(max(1, (skill + 2) // 5))
        critical = special and attack.at_most(max(1, (skill + 10) // 20))
        weapon = Handful(weapon.sides * 2, weapon.bonus) if special else weapon
        damage = weapon.highest + blow.strength if critical else blow.roll_w(dice, weapon)
        if target.melee and not (blow.missile or blow.situation.rear):
            parry = dice.roll(d(100), "parry", by=Role.TARGET)
            damage -= target.parry_points if parry.at_most(max(5, min(95, target.parry_skill))) else 0
        if damage <= 0:
            return blow.ends(Result.PARRIED)
        place = PLACES.roll(dice)
        damage = blow.felt(max(0, damage - (0 if critical else place.armor_of(target))))
        damage = min(damage, 2 * target[place.track]) if place.name in LIMBS else damage
        story = "{attacker} wounds {target} in the " + place.name + "."
        state = blow.state.less(place.track, damage)
        hit = blow.deals(damage, story=story, critical=critical, state=state, felt=True)
        ruined = damage and not state[place.track]
        return hit.causing(LIMBS[place.name]) if ruined and place.name in LIMBS else hit
