"""What the rules with a fight track over a body track have in common."""

from gambeson.dice.roll import Dice
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome
from gambeson.rules.rule import Rule
from gambeson.rules.threat import Hazard
from gambeson.rules.tracks import BODY, FIGHT, Status, Track, off_body, split


class FightAndBody(Rule):
    """Out at 0 body. Unless a rule says otherwise, injured at half body, and a fall is split and can maim."""

    def layout(self) -> tuple[Track, ...]:
        return FIGHT, BODY

    def injured(self, fighter: Numbers, state: Counts) -> bool:
        return 2 * state["body"] <= fighter.body

    def status(self, fighter: Numbers, state: Counts) -> Status:
        if not state["body"]:
            return Status.OUT
        return Status.INJURED if self.injured(fighter, state) else Status.OK

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        damage = fall.roll(dice)
        return (
            fall.broken_bone() if fall.breaks_a_bone(dice, fall.half_the_feet) else fall.deals(damage, split)
        )

    def trap(self, trap: Hazard, dice: Dice) -> Outcome:
        return trap.deals(trap.roll(dice), off_body)
