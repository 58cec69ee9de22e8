"""What the rules that roll against an armor class have in common."""

from gambeson.dice.roll import Roll
from gambeson.rules.outcome import Outcome, Result
from gambeson.rules.threat import Blow

CLASS_CAP = "by_class(fighter=20, rogue=17, sage=15, monster=999)"
FENCING_AC = (
    "dex + (by_class(fighter=12 + min(level, 10)/2, rogue=11 + min(level, 10)/3, sage=10 + min(level, 10)/4,"
    " monster=10) if melee else 10)"
)


def miss(blow: Blow, attack: Roll) -> Outcome:
    """Tells a clean miss from a blow that would have landed but for the armor."""
    unarmored = blow.target.ac - 2 * blow.target.T - blow.target.M
    if attack.shows(max(2, unarmored - attack.plus)):
        return blow.ends(Result.GLANCED, "{target}'s armor stops the blow.")
    return blow.ends(Result.MISSED, "{attacker} misses {target} cleanly.")
