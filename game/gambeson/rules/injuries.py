"""What the rules that can count injuries in place of hit points have in common."""

from abc import abstractmethod

from gambeson.dice.roll import Dice
from gambeson.rules.counts import Counts
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import Rule, terms
from gambeson.rules.terms import scaled
from gambeson.rules.threat import Danger, Hazard
from gambeson.rules.tracks import HP, Layer, Refill, Status, Track

INJURIES = Track("injuries", Layer.FLESH, Refill.DAILY, weight=6, counts_up=True)
INJURING_DAMAGE = 6


class MayCountInjuries(Rule):
    """Injured at one injury and out at two. Other harm injures at 6 or more, and a fall only by its save."""

    own_scale = ("injuries",)

    @property
    @abstractmethod
    def counts_injuries(self) -> bool: ...

    def layout(self) -> tuple[Track, ...]:
        return (INJURIES,) if self.counts_injuries else (HP,)

    def health_formulas(self) -> dict[str, str]:
        return {"injuries": "2"} if self.counts_injuries else terms("hp")

    def status(self, fighter: Numbers, state: Counts) -> Status:
        status = super().status(fighter, state)
        injured = state["injuries"] and state["injuries"] >= scaled(1, fighter.sheet)
        return Status.INJURED if status is Status.OK and injured else status

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        if not self.counts_injuries:
            return super().fall(fall, dice)
        return fall.broken_bone() if fall.breaks_a_bone(dice, fall.half_the_feet) else _unhurt(fall)

    def trap(self, trap: Hazard, dice: Dice) -> Outcome:
        return _injuring(trap, trap.roll(dice)) if self.counts_injuries else super().trap(trap, dice)

    def blast(self, blast: Hazard, dice: Dice) -> Outcome:
        if not self.counts_injuries:
            return super().blast(blast, dice)
        return _injuring(blast, self.blast_damage(blast, dice))


def _injuring(threat: Danger, damage: int) -> Outcome:
    if threat.felt(damage) >= INJURING_DAMAGE:
        return threat.deals(1, felt=True)
    return threat.reckoned(_unhurt(threat))


def _unhurt(threat: Danger) -> Outcome:
    return threat.ends(Result.GLANCED, "{target} is shaken, but not injured.")
