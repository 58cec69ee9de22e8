from gambeson.dice.roll import Dice, Role
from gambeson.rules.options import OneOf
from gambeson.rules.outcome import Effect, Outcome, Result
from gambeson.rules.rule import Family, Rule, terms
from gambeson.rules.threat import Blow


class AttemptRecover(Rule):
    """Roll d20 + m against `difficulty`. Success takes W off hp. On a failure roll again to recover, for half
    W. If both fail the blow deals 1 + str, and in melee the target gets a free attack, which has no recovery.

    Whatever was dealt, the target rolls a plain d20 against `defend` to halve it. A blow always deals at
    least 1.
    """

    id = "attempt-recover"
    name = "Attempt and Recover"
    family = Family.EVERY_SWING_TELLS
    motto = "Fail, and you get a second try. Fail twice, and they strike back."
    summary = (
        "A failed attack rolls again for half damage, and even two failures scratch. "
        "They also give the target a free attack, and armor is a roll to halve whatever lands."
    )
    tip = "Let recruits swing and archers shoot from afar: level and range hardly count."
    notice = "No turn is empty, and the worst roll is a moment of danger rather than a shrug."
    credit = "After an early idea from MCDM."
    rulings = ("The `defend` roll halves the damage.",)

    against = OneOf(
        "Roll against the target's size, or make attack rolls against its defense. Against defense there is "
        "no roll to halve the damage, so armor counts for nothing.",
        "size",
        "defense",
    )

    def formulas(self) -> dict[str, str]:
        if self.against == "defense":
            return terms("attack", "defense", "hp")
        return terms("hp") | {
            "difficulty": "by_size(tiny=12, small=10, medium=8, large=6, huge=4)",
            "defend": "21 - 3*T - 2*S - dex - M",
        }

    def succeeds(self, blow: Blow, dice: Dice, label: str) -> bool:
        if self.against == "defense":
            return blow.attack_roll(dice, label).meets(blow.target.defense)
        return dice.check(20, at_least=blow.target.difficulty, label=label, plus=blow.m, edge=blow.edge)

    def strike(self, blow: Blow, dice: Dice) -> Outcome:
        if self.succeeds(blow, dice, "attempt"):
            return self.land(blow, dice, blow.roll_w(dice), "{attacker} strikes true", Result.WOUNDED)
        if not blow.situation.free and self.succeeds(blow, dice, "recover"):
            return self.land(
                blow, dice, blow.roll_w(dice) // 2, "{attacker} falters and recovers", Result.GLANCED
            )
        strength = 0 if blow.missile else blow.attacker.sheet.strength
        scratch = self.land(blow, dice, 1 + strength, "{attacker} only scratches", Result.FUMBLED)
        return scratch.causing(Effect.FREE_ATTACK) if blow.can_be_answered else scratch

    def land(self, blow: Blow, dice: Dice, damage: int, story: str, result: Result) -> Outcome:
        if self.against == "size" and dice.check(
            20, at_least=blow.target.defend, label="defend", by=Role.TARGET
        ):
            damage, story = damage // 2, story + ", and {target} halves it"
        return blow.deals(max(1, damage), story=story + ".", result=result)
