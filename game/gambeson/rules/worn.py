"""A fighter who starts with some of its tracks already worn."""

from gambeson.rules.combatant import Combatant
from gambeson.rules.tracks import Status

TrackValues = tuple[tuple[str, int], ...]


def worn_to(fighter: Combatant, values: TrackValues) -> Combatant:
    """As near to `values` as its rule allows. One that it lacks, or that would put it out, is ignored."""
    wanted = dict(values)
    for scar in fighter.rule.scars:
        fighter = fighter.having(fighter.state.having(scar, max(0, wanted.get(scar, fighter.state[scar]))))
    # Inner tracks first, since wounds can lower the maximum of the track outside them.
    for index in reversed(range(len(fighter.gauges)) if wanted else ()):
        track, value, most = fighter.gauges[index]
        value = max(min(wanted.get(track.name, value), most), 0)
        worn = fighter.having(fighter.state.having(track.name, value))
        if worn.status is not Status.OUT:
            fighter = worn
    return fighter
