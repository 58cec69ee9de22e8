"""Whether a side has done what its scenario asks."""

from gambeson.battle.scenario import Goal, Side, Zone
from gambeson.battle.verdict import ROUNDS_TO_HOLD, Reason
from gambeson.battle.view import View
from gambeson.field.geometry import Cell


def zone_of(view: View, side: Side) -> set[Cell]:
    """The cells that a side has to hold or reach."""
    zones = (each.what for each in view.ground.all(Zone))
    return {cell for zone in zones if zone.side in (side, None) for cell in zone.cells}


def holds_alone(view: View, side: Side) -> bool:
    zone = zone_of(view, side)
    return {fighter.side for cell, fighter in view.occupants.items() if cell in zone} == {side}


def achieved(view: View, side: Side) -> Reason | None:
    if not view.squad(side.enemy):
        return Reason.DEFEAT
    match view.scenario.goal:
        case Goal.HOLD if view.progress.held[side is Side.B] >= ROUNDS_TO_HOLD:
            return Reason.HELD
        case Goal.REACH if zone_of(view, side) & {fighter.cell for fighter in view.squad(side)}:
            return Reason.REACHED
        case Goal.SLAY:
            leaders = [each for each in view.fighters.values() if each.leader and each.side is side.enemy]
            return Reason.SLEW if leaders and all(each.gone for each in leaders) else None
    return None
