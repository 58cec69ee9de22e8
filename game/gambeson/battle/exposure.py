"""What some steps would cost one fighter, exactly."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from gambeson.battle.step import Fates, Step, fates_of
from gambeson.battle.view import Fighter, View
from gambeson.rules.combatant import Combatant
from gambeson.rules.tracks import Layer


class Exposure(NamedTuple):
    """What some steps would do to one fighter's tracks."""

    fighter: Fighter
    loss: Fraction  # the points that it can expect to lose, of all its tracks; negative for healing
    share: Fraction  # the share of its whole health that it can expect to lose
    hurt: Fraction  # the chance of losing any point
    out: Fraction


def exposure(view: View, steps: Sequence[Step], fighter: Fighter) -> Exposure:
    return exposure_to(fates_of(view, steps, fighter), fighter)


def exposure_to(fates: Fates, fighter: Fighter) -> Exposure:
    before = fighter.combatant
    loss = share = hurt = Fraction(0)
    for after, chance in fates.items():
        lost = _points(before) - (_points(after) if after else _gear(before))
        loss += chance * lost
        share += chance * (before.standing.health - (after.standing.health if after else 0))
        hurt += chance * (lost > 0)
    return Exposure(fighter, loss, share, hurt, fates.get(None, Fraction(0)))


def _points(fighter: Combatant) -> int:
    return sum(gauge.left for gauge in fighter.gauges if gauge.track.layer is not Layer.READINESS)


def _gear(fighter: Combatant) -> int:
    return sum(gauge.left for gauge in fighter.gauges if gauge.track.layer is Layer.GEAR)
