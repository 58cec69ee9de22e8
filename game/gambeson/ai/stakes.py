"""How much each fighter matters: one that hits hard is worth more, to either side, than one that does not."""

from statistics import fmean

from gambeson.ai.worth import menace
from gambeson.battle.view import View

FOR_BEING_THERE = 0.3  # of an average fighter's stake; the rest goes by the harm it does
GREATEST = 3.0


def stakes_of(view: View) -> dict[int, float]:
    """By fighter, about 1 on average."""
    harms = {
        fighter.id: fmean(menace(fighter, enemy) for enemy in view.squad(fighter.side.enemy)[:6])
        for fighter in view.occupants.values()
    }
    usual = fmean(harms.values()) or 1
    return {
        id_: min(GREATEST, FOR_BEING_THERE + (1 - FOR_BEING_THERE) * harm / usual)
        for id_, harm in harms.items()
    }
