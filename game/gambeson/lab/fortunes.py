"""What became of each fighter, in one battle and over many."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from gambeson.battle import events as ev
from gambeson.battle.components import Fate
from gambeson.battle.scenario import Side
from gambeson.battle.view import View
from gambeson.lab import intervals
from gambeson.lab.harm_sources import Healths

FALLEN = Fate.OUT, Fate.DEAD


class Fortune(NamedTuple):
    """Health and harm are in whole fighters' health."""

    name: str
    side: Side
    fell: bool
    gave_up: bool  # yielded or fled
    health_left: float
    harm_dealt: float  # to enemies
    harm_taken: float


Fortunes = tuple[Fortune, ...]  # side a's and then side b's


def fortunes(opening: View, events: Sequence[ev.Event], ending: View) -> Fortunes:
    """`events` are those between the two views."""
    healths, fighters = Healths(opening), ending.fighters
    dealt: defaultdict[int, float] = defaultdict(float)
    taken: defaultdict[int, float] = defaultdict(float)
    for index, event in enumerate(events):
        if loss := healths.loss_in(event):
            victim, harm = loss
            taken[victim] += harm
            doer = _doer(events, index)
            if doer is not None and fighters[doer].side is not fighters[victim].side:
                dealt[doer] += harm
    told = []
    for each in sorted(fighters.values(), key=lambda each: (each.side, each.id)):
        fell = bool(each.gone and each.gone.fate in FALLEN)
        health = 0.0 if fell else min(float(each.combatant.standing.health), 1.0)
        gave_up = bool(each.gone) and not fell
        told.append(Fortune(each.name, each.side, fell, gave_up, health, dealt[each.id], taken[each.id]))
    return tuple(told)


def _doer(events: Sequence[ev.Event], index: int) -> int | None:
    match events[index]:
        case ev.Struck(attacker=doer) | ev.Harmed(by=doer):
            return doer
        case ev.Plunged(fighter):
            left = (each for each in events[index:] if isinstance(each, ev.Left))
            return next((each.by for each in left if each.fighter == fighter), None)
        case ev.TracksChanged(fighter, ev.Cause.DUEL):
            blows = (each for each in reversed(events[:index]) if isinstance(each, ev.Struck))
            return next((each.target for each in blows if each.attacker == fighter), None)
    return None


def with_losses(battles: Sequence[Fortunes], side: Side) -> int:
    """In how many of these battles anyone of this side fell."""
    return sum(any(each.fell and each.side is side for each in battle) for battle in battles)


def fighter_summaries(battles: Sequence[Fortunes]) -> list[dict[str, Any]]:
    """Each fighter's chances and means, with a 95% interval for each in its `intervals`."""
    return [_summary(lives) for lives in zip(*battles, strict=True)]


def _summary(lives: Sequence[Fortune]) -> dict[str, Any]:
    counts = {"p_out": sum(each.fell for each in lives), "p_gave_up": sum(each.gave_up for each in lives)}
    amounts = {
        "health_left": [each.health_left for each in lives],
        "harm_dealt": [each.harm_dealt for each in lives],
        "harm_taken": [each.harm_taken for each in lives],
    }
    spans = {
        **{key: intervals.of_share(count, len(lives)) for key, count in counts.items()},
        "health_left": intervals.of_mean(amounts["health_left"], most=1.0),
        "harm_dealt": intervals.of_mean(amounts["harm_dealt"]),
        "harm_taken": intervals.of_mean(amounts["harm_taken"]),
    }
    return {
        "name": lives[0].name,
        "side": str(lives[0].side),
        **{key: count / len(lives) for key, count in counts.items()},
        **{key: fmean(values) for key, values in amounts.items()},
        "intervals": {key: list(span) if span else None for key, span in spans.items()},
    }
