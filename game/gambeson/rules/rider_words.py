"""A rider in a few words, for a forecast, a prompt or a table of odds."""

from gambeson.rules.riders import Does, Rider
from gambeson.rules.track_rule import TrackRule


def rider_text(rider: Rider, rule: TrackRule) -> str:
    """Empty for a hidden condition."""
    who, amount = rider.on.capitalize(), rider.amount
    match rider.does:
        case Does.PUSH:
            return f"Pushes {amount} cell{'s' * (amount > 1)}"
        case Does.HURT:
            return f"{who} loses {amount} more"
        case Does.HEAL:
            return f"{who} heals {amount}"
        case Does.CHANGE:
            return f"{who}'s {rider.name.replace('_', ' ')} {amount:+}"
    kind = rule.own_parts.condition(rider.name)
    if kind is None or kind.hidden:
        return ""
    if rider.does is Does.LIFT:
        return f"{who} loses {kind.name}"
    return f"{who} gains {kind.name}{f' {amount}' * (amount > 1)}"
