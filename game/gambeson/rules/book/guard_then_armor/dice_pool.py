from gambeson.dice.notation import d
from gambeson.dice.played import PlayedDice
from gambeson.dice.roll import Dice, Role, Roll
from gambeson.rules.condition import Conditions
from gambeson.rules.conditions.rent import Rent
from gambeson.rules.conditions.shifted import Shifted
from gambeson.rules.counts import Counts
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Family, Pool, terms
from gambeson.rules.sheet import Size
from gambeson.rules.situation import Modifier
from gambeson.rules.threat import Blow
from gambeson.rules.tracks import off_body, off_fight, split
from gambeson.rules.weapons import Band

MOST_ATTACK_DICE = 12
SUCCESSES_AT = {Band.CLOSE: 1, Band.MEDIUM: 2, Band.LONG: 3}
SUCCESSES_FOR = {Size.TINY: 1, Size.SMALL: 1, Size.MEDIUM: 0, Size.LARGE: -1, Size.HUGE: -1}
LOCATIONS = ("leg", "leg", "arm", "body", "body", "head")


class DicePool(FightAndBody):
    """A fighter divides `pool` d6s between attack and defense, and may spread the attack dice over several
    attacks. m adds or removes attack dice, and so does advantage or disadvantage. The defense dice, and one
    for a shield, are rolled against every melee attack. A 5 is one success and a 6 is two, and the attacker
    needs more than the defender.

    On a hit, add up the attack dice. Below `ac`, W comes off fight; otherwise it is split. A target with no
    fight loses W from body if `ac` is met, and nothing if it is not.

    A missile takes the whole pool, as one arrow or two, and is not opposed. It needs 1, 2 or 3 successes at
    close, medium or long range: one more against a small target, and one fewer against a large one.
    """

    id = "dice-pool"
    name = "Dice Pool"
    family = Family.GUARD_THEN_ARMOR
    motto = "Divide your dice between attack and defense. A five counts once, a six twice."
    summary = (
        "Each fighter splits a handful of d6s between attacking and defending, and successes decide who "
        "wins. "
        "The faces of the same dice, added up, must then beat the armor."
    )
    tip = "Get round them for extra dice, or push them into walls and off ledges."
    notice = "Getting through plate takes many dice, and every one of them is a die you cannot defend with."
    rulings = (
        "A shield adds a defense die, and an attack has 1 to 12 dice.",
        "A hit on a target with no fight takes W off body if the dice meet `ac`, and otherwise nothing.",
        "A missile takes the whole pool.",
        "A fighter's division of its pool stands until it is changed.",
    )

    def formulas(self) -> dict[str, str]:
        return terms("fight", "body") | {"pool": "min(10, 3 + skill)", "ac": "8 + 2*T + M"}

    def injured(self, fighter: Numbers, state: Counts) -> bool:
        return False

    def range_modifiers(self, blow: Blow) -> list[Modifier]:
        return []

    def pool(self, fighter: Numbers, conditions: Conditions) -> Pool:
        size = max(1, fighter.pool - conditions.count_of(Rent))
        shift = conditions.count_of(Shifted)
        attack = size if fighter.missile else max(0, min(size, (size + 1) // 2 + shift))
        return Pool(attack, size - attack)

    def successes(self, face: int) -> int:
        return max(0, face - 4)

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        stake = blow.situation.stake or self.pool(blow.attacker, blow.attacker_conditions).attack
        attack = dice.roll(d(6, max(1, min(MOST_ATTACK_DICE, stake + blow.m + blow.edge))), "attack")
        scored = attack.scored(self.successes)
        if blow.missile:
            needed = SUCCESSES_AT[blow.situation.band] + SUCCESSES_FOR[blow.target.sheet.size]
            return self.hit(blow, dice, attack) if scored.meets(max(1, needed)) else blow.ends(Result.MISSED)
        if not scored.meets(1):
            return blow.ends(Result.MISSED)
        guarding = self.pool(blow.target, blow.target_conditions).defense + blow.target.S
        defense = dice.roll(d(6, guarding), "defense", by=Role.TARGET) if guarding else None
        if defense and defense.scored(self.successes).meets(scored.total):
            return blow.ends(blow.fended_off)
        return self.hit(blow, dice, attack)

    def hit(self, blow: Blow, dice: Dice, attack: Roll) -> Outcome:
        pierces, spent = attack.meets(blow.target.ac), not blow.state.has("fight")
        if pierces:
            return blow.deals(blow.roll_w(dice), off_body if spent else split)
        story = "{attacker} hits, but not through {target}'s armor."
        return blow.ends(Result.GLANCED, story) if spent else blow.deals(blow.roll_w(dice), off_fight, story)

    def embellish(self, blow: Blow, outcome: Outcome, dice: PlayedDice) -> Outcome:
        if outcome.state["body"] or not blow.state["body"]:
            return outcome
        location = LOCATIONS[dice.roll(d(6), "location").total - 1]
        return outcome._replace(story=f"{{attacker}} fells {{target}} with a blow to the {location}.")
