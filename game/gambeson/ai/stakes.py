"""How much each fighter matters: one that hits hard is worth more, to either side, than one that does not."""

from statistics import fmean

from gambeson.ai.worth import menace
from gambeson.battle.view import View

GREATEST = 3.0
SAMPLED = 6  # enemies


def harms_of(view: View) -> dict[int, float]:
    """What each fighter's action usually costs an enemy."""
    return {
        fighter.id: fmean(menace(fighter, enemy) for enemy in view.squad(fighter.side.enemy)[:SAMPLED])
        for fighter in view.occupants.values()
    }


def stakes_of(harms: dict[int, float]) -> dict[int, float]:
    """By fighter, about 1 on average."""
    usual = fmean(harms.values()) or 1
    return {id_: min(GREATEST, (1 + harm / usual) / 2) for id_, harm in harms.items()}
