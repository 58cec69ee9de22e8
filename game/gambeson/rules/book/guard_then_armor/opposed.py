from gambeson.dice.roll import Dice, Role
from gambeson.rules.counts import Counts
from gambeson.rules.options import OneOf
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.situation import Intent
from gambeson.rules.threat import D20, Blow
from gambeson.rules.tracks import HP, Layer, Refill, Track

DEFENSES = Track("defenses", Layer.READINESS, Refill.ROUND, weight=0.5)

THROW = "throw shield"  # a block that loses the shield

DODGE = {
    "off": "skill + dex",
    "all": "skill + dex - by_armor(none=0, leather=4, scale=5, chain=6, plate=8)",
    "chain": "skill + dex - by_armor(chain=6, other=0)",
}
DEFENDED = {
    "parry": (Result.PARRIED, "{target} parries {attacker}."),
    "block": (Result.BLOCKED, "{target} takes it on the shield."),
    "dodge": (Result.DODGED, "{target} dodges {attacker}."),
    THROW: (Result.BLOCKED, "{target} hurls the shield in the way."),
}
CONTESTS = {Intent.SHOVE: Effect.SHOVE, Intent.TRIP: Effect.TRIP}


class Opposed(Rule):
    """The attacker declares an intent and the target a defense, and each rolls a d20. The attacker adds
    `attack` + m. The target adds `parry` (with a melee weapon, not against missiles), `block` (with a shield)
    or `dodge` (not while prone). The higher total wins, and naturals mean nothing.

    A winning total below `ac` bounces off. Otherwise a strike takes W off hp, a disarm takes the weapon, and
    a shove or trip takes half W and goes on to the contest of strength. A fighter defends once a round; later
    attacks need only meet `ac`. Whoever wins a melee exchange may drive the other back a cell.

    On a field with moves, the target may hold its defense back for a later attacker, and each defense has its
    own footwork in melee. Only a parry that wins may drive the attacker back. One who blocks cannot be driven
    back. A dodge that wins steps a cell aside, if there is safe ground.
    """

    id = "opposed"
    name = "Opposed Rolls"
    family = Family.GUARD_THEN_ARMOR
    motto = "Both roll, and the winner may drive the loser back. One defense a round."
    summary = (
        "The defender chooses to parry, block or dodge and rolls against the attacker, once a round. "
        "A winning attack must still beat the armor, and whoever wins may drive the other back."
    )
    tip = "Gang up on one enemy: only the first attack of a round meets a defense."
    notice = "The defender is never just standing there, and a second attacker meets no defense at all."
    rulings = (
        "A parry adds skill + str, a block adds skill + 2, and a dodge adds skill + dex.",
        "A tie goes to the defender.",
        "A shove or trip deals half damage.",
        "An unopposed attack wins the exchange only if it meets `ac`; a free attack drives nobody back.",
    )
    intents = (Intent.SHOVE, Intent.TRIP, Intent.DISARM)
    minds_footwork = True

    dodge_penalty = OneOf("Which armor lowers dodge by its bonus.", "off", "all", "chain")
    armor_against = OneOf(
        "What must meet ac: the attack's total, or its d20 alone, so that armor counts for far more.",
        "total",
        "die",
    )

    def layout(self) -> tuple[Track, ...]:
        return DEFENSES, HP

    def formulas(self) -> dict[str, str]:
        return terms("attack", "hp") | {
            "ac": "by_armor(none=5, leather=9, scale=10, chain=11, plate=13) + M",
            "parry": "skill + str",
            "block": "skill + 2",
            "dodge": DODGE[self.dodge_penalty],
            "defenses": "1",
        }

    def defenses(self, blow: Blow) -> dict[str, int]:
        target, bonuses = blow.target, {}
        if target.melee and not blow.missile:
            bonuses["parry"] = target.parry
        if target.S:
            bonuses["block"] = target.block
        if not blow.situation.prone:
            bonuses["dodge"] = target.dodge
        if target.S and not blow.situation.prone:
            bonuses[THROW] = target.block
        return bonuses if blow.state["defenses"] else {}

    def spends(self, blow: Blow) -> Track | None:
        return DEFENSES if self.defenses(blow) else None

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        defenses = self.defenses(blow)
        defense = blow.situation.defense or max(defenses, key=lambda name: defenses[name], default="")
        state = blow.state.less("defenses", 1)
        if blow.situation.held_back:
            defense, state = "", blow.state
        attack = dice.roll(D20, "attack", plus=blow.attacker.attack + blow.m, edge=blow.edge)
        winner: Role | None = Role.ATTACKER
        guard = dice.roll(D20, defense, plus=defenses[defense], by=Role.TARGET) if defense else None
        ac = blow.target.ac + (attack.plus if self.armor_against == "die" else 0)
        if guard and guard.holds_off(attack, mark=ac):
            outcome, winner = blow.ends(*DEFENDED[defense], state), Role.TARGET
        elif attack.meets(ac):
            outcome = self.get_through(blow, dice, state, opposed=bool(defense))
        elif defense:
            outcome = blow.ends(
                Result.GLANCED, "{attacker} wins the exchange, but the blow bounces off.", state
            )
        else:
            idle = "does not" if blow.situation.held_back else "cannot"
            story = f"{{target}} {idle} defend, but is unhurt."
            outcome, winner = blow.ends(Result.GLANCED, story, state), None
        if winner and not (blow.missile or blow.situation.free):
            outcome = self.give_ground(blow, outcome, defense, winner)
        return outcome.causing(Effect.LOSE_SHIELD) if defense == THROW else outcome

    def give_ground(self, blow: Blow, outcome: Outcome, defense: str, winner: Role) -> Outcome:
        if blow.situation.footwork:
            if defense == "block" or (defense == THROW and winner is Role.TARGET):
                return outcome
            if defense == "dodge" and winner is Role.TARGET:
                return outcome.causing(Effect.SIDESTEP)
        return outcome.offering(Effect.DRIVE_BACK, to=winner)

    def get_through(self, blow: Blow, dice: Dice, state: Counts, opposed: bool) -> Outcome:
        intent = blow.situation.intent
        if intent is Intent.DISARM:
            return blow.ends(Result.DISARMED, state=state).causing(Effect.DISARM)
        damage = blow.roll_w(dice)
        if intent in CONTESTS:
            barge = blow.deals(damage // 2, story="{attacker} barges into {target}.", state=state)
            return barge.causing(CONTESTS[intent])
        story = (
            "{attacker} beats {target}'s defense." if opposed else "{attacker} strikes {target} unopposed."
        )
        return blow.deals(damage, story=story, state=state)
