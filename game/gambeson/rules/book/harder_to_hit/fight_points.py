from functools import cache

from gambeson.dice.roll import Dice
from gambeson.rules.book.harder_to_hit.classic import Classic
from gambeson.rules.counts import Counts
from gambeson.rules.fight_and_body import FightAndBody
from gambeson.rules.numbers import Numbers
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.rule import terms
from gambeson.rules.threat import Blow, Hazard
from gambeson.rules.tracks import Loss, off_body, spill, split


@cache
def _through(extra: int) -> Loss:
    """So much of the damage comes straight off body, and the rest spills."""
    return lambda state, damage: off_body(spill(state, damage - extra), extra)


class FightPoints(FightAndBody, Classic):
    """Make an attack roll against `ac`. A hit takes W off fight, and spills into body. A natural 20 also
    takes a second roll of the weapon's dice straight off body. A fighter is injured at 0 fight and out at 0
    body. A fall is split.
    """

    id = "fight-points"
    name = "Fight Points"
    motto = "Hits tire you first. Only a critical cuts straight to the flesh."
    summary = (
        "Attacks work as in the classic rule, but hit points are split into fight, which is stamina, and "
        "body. "
        "Ordinary hits must wear through fight, while a critical goes round it."
    )
    tip = "Close in before you shoot, and go for the unarmored."
    notice = (
        "You know when you were tired and when you were cut, and heroes fear criticals more than monsters do."
    )
    credit = ""

    def formulas(self) -> dict[str, str]:
        return terms("attack", "fight", "body") | {"ac": self.ac_formula()}

    def injured(self, fighter: Numbers, state: Counts) -> bool:
        return not state["fight"]

    def critical(self, blow: Blow, dice: Dice) -> Outcome:
        damage, extra = blow.critical_rolls(dice, outer=blow.state["fight"])
        story = "A natural 20! {attacker} cuts straight through to {target}'s body."
        loss = _through(blow.felt(damage + extra) - blow.felt(damage))
        return blow.deals(damage + extra, loss, story, result=Result.WOUNDED, critical=True)

    def fall(self, fall: Hazard, dice: Dice) -> Outcome:
        return fall.deals(fall.roll(dice), split)
