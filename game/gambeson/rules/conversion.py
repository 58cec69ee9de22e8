"""Carrying a fighter from one rule to another in mid-battle."""

from fractions import Fraction
from typing import NamedTuple

from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import Counts
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Sheet
from gambeson.rules.tracks import Status


class Memory(NamedTuple):
    """A fighter's state when it last left a rule, and the exact share of health that stood for."""

    rule: Rule
    state: Counts
    share: Fraction


Memories = tuple[Memory, ...]


def convert(fighter: Combatant, rule: Rule, memories: Memories, luck: int) -> tuple[Counts, Memories]:
    """A fighter's state under another rule, and what to remember so that changing back drifts nothing."""
    share = _share(fighter, memories)
    others = tuple(memory for memory in memories if not _same(memory.rule, fighter.rule))
    memories = (*others, Memory(fighter.rule, fighter.state, share))
    earlier = next((memory for memory in memories if _same(memory.rule, rule)), None)
    if earlier and earlier.share == share:
        state = earlier.state
    else:
        state = _emptied_to(share, fighter, rule, rule.start(fighter.sheet, luck))
    state = rule.within_limits(fighter.sheet, _with_wear(fighter.sheet, rule, state, memories))
    others = tuple(memory for memory in memories if memory is not earlier)
    return state, (*others, Memory(rule, state, share))


def _same(one: Rule, other: Rule) -> bool:
    return type(one) is type(other) and one.settings == other.settings


def _share(fighter: Combatant, memories: Memories) -> Fraction:
    """The exact share it came to this rule with, unless its health has changed since."""
    if fighter.status is Status.OUT:
        return Fraction(0)
    for memory in memories:
        if _same(memory.rule, fighter.rule) and all(
            memory.state[track.name] == fighter.state[track.name] for track in fighter.rule.health_tracks
        ):
            return memory.share
    return fighter.standing.health


def _emptied_to(share: Fraction, fighter: Combatant, rule: Rule, whole: Counts) -> Counts:
    total = sum(gauge.left for gauge in rule.standing(fighter.sheet, whole).gauges if gauge.track.health)
    kept = max(1, int(share * total + Fraction(1, 2))) if share else 0  # nobody falls from the change
    return rule.drain(rule.numbers(fighter.sheet, state=whole), whole, max(0, total - kept))


def _with_wear(sheet: Sheet, rule: Rule, state: Counts, memories: Memories) -> Counts:
    """Spent armor, pieces and blocks stay spent, as do dents, whatever the options have become."""
    latest = next((memory for memory in reversed(memories) if type(memory.rule) is type(rule)), None)
    if latest is None:
        return state
    before = {gauge.track.name: gauge for gauge in latest.rule.standing(sheet, latest.state).gauges}
    for gauge in rule.standing(sheet, state).gauges:
        was = before.get(gauge.track.name)
        if was and not gauge.track.health:
            state = state.having(gauge.track.name, max(0, gauge.most - (was.most - was.value)))
    for scar in rule.scars:
        state = state.having(scar, latest.state[scar])
    return state
