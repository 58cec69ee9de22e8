from gambeson.dice.played import PlayedDice
from gambeson.rules.book.guard_then_armor.dice_pool import DicePool
from gambeson.rules.outcome import Effect, Outcome
from gambeson.rules.threat import Blow

EFFECTS = {
    1: Effect.BEAR_DOWN,
    2: Effect.BEAR_DOWN,
    3: Effect.REND,
    4: Effect.KNOCKBACK,
    5: Effect.PUSH_ASIDE,
    6: Effect.KNOCKDOWN,
}


class DicePoolEffects(DicePool):
    """Play as Dice Pool, but a 5 or a 6 is one success.

    After a melee hit, set aside the successes it needed, and pick an effect from a face that is left. A 1 or
    2 bears the target down: both are prone, but the attacker rises for free and has advantage next turn. A 3
    rends a die from the target's pool for the battle. A 4 pushes it back a cell, a 5 pushes it any way, and a
    6 floors it.
    """

    id = "dice-pool-effects"
    name = "Dice Pool with Effects"
    motto = "Win with dice to spare, and their faces are your choice of effect."
    summary = (
        "Fighters split a pool of d6s between attack and defense, and each five or six is one success. "
        "After a hit, the dice that were not needed offer a push, a trip, a rend or a tackle."
    )
    tip = "Bring bows, which meet no defense dice, and get behind before you strike."
    notice = "Nobody declares a maneuver: you see what the dice offer, and ledges become very dangerous."
    after_melee = "After a hit, leftover dice may offer a push, a trip, a rend or a tackle."

    def successes(self, face: int) -> int:
        return int(face >= 5)

    def embellish(self, blow: Blow, outcome: Outcome, dice: PlayedDice) -> Outcome:
        # Counting the offers would take every set of faces of up to twelve dice.
        faces = {roll.label: roll.faces for roll in dice.on_table}
        attack, hit = faces.get("attack", ()), super().embellish(blow, outcome, dice)
        margin = sum(map(self.successes, attack)) - sum(map(self.successes, faces.get("defense", ())))
        if blow.missile or margin < 1:
            return hit
        left = [face for face in sorted(attack) if margin > 1 or not self.successes(face)]
        return hit.offering(*dict.fromkeys(EFFECTS[face] for face in left))
