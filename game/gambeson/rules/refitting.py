"""What losing or regaining gear does to the tracks that are not health."""

from collections.abc import Iterator

from gambeson.rules.counts import Counts
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet


def refitted(rule: Rule, state: Counts, was: Sheet, now: Sheet, spent: Counts) -> Counts:
    """Gear that is regained brings its points with it, less those that were `spent`."""
    for name, old, new in _maxima(rule, state, was, now):
        state = state.having(name, min(new, state[name] + max(0, new - old - spent[name])))
    return state


def spent_of_gear(rule: Rule, state: Counts, was: Sheet, now: Sheet) -> dict[str, int]:
    """How many of the points that some lost gear gave were already gone. Its points are the first to go."""
    return {
        name: min(old - new, old - state[name])
        for name, old, new in _maxima(rule, state, was, now)
        if old > new
    }


def _maxima(rule: Rule, state: Counts, was: Sheet, now: Sheet) -> Iterator[tuple[str, int, int]]:
    for old, new in zip(rule.standing(was, state).gauges, rule.standing(now, state).gauges, strict=True):
        if not old.track.health:
            yield old.track.name, old.most, new.most
