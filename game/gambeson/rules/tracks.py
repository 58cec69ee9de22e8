"""Tracks, which are what a fighter loses, and the shared ways that damage comes off them."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from gambeson.rules.counts import Counts


class Status(StrEnum):
    OK = "ok"
    BLOODIED = "bloodied"  # a label only
    INJURED = "injured"  # disadvantage on attacks and physical checks
    OUT = "out"


class Layer(StrEnum):
    """What a track stands for. Guard and flesh together are a fighter's health."""

    GEAR = "gear"
    GUARD = "guard"
    FLESH = "flesh"
    LIMB = "limb"  # a hit location, which is wounded along with the whole
    READINESS = "readiness"  # defenses and blocks, which are used rather than lost


_HEALTH = (Layer.GUARD, Layer.FLESH)


class Refill(StrEnum):
    ROUND = "round"
    BATTLE = "battle"
    REST = "rest"
    TOWN = "town"
    DAILY = "daily"  # one point a day


class Track(NamedTuple):
    name: str
    layer: Layer
    refills: Refill
    weight: float = 1  # what a point is worth to the AI, beside a hit point
    counts_up: bool = False
    limit: str = ""  # the named number that is its maximum, where that is not its own name

    @property
    def health(self) -> bool:
        return self.layer in _HEALTH


HP = Track("hp", Layer.FLESH, Refill.DAILY)
FIGHT = Track("fight", Layer.GUARD, Refill.REST, weight=0.6)
BODY = Track("body", Layer.FLESH, Refill.DAILY, weight=1.4)


class Gauge(NamedTuple):
    """A track as it stands for one fighter."""

    track: Track
    value: int
    most: int

    @property
    def left(self) -> int:
        """What can still be lost."""
        return self.most - self.value if self.track.counts_up else self.value


Loss = Callable[[Counts, int], Counts]


@cache
def off_each(*names: str) -> Loss:
    """What one track cannot absorb comes off the next."""

    def loss(state: Counts, damage: int) -> Counts:
        for name in names:
            if (had := state[name]) >= damage:
                return state.having(name, had - damage)
            state, damage = state.having(name, 0), damage - had
        return state

    return loss


def off_fight(state: Counts, damage: int) -> Counts:
    """What fight cannot absorb is lost."""
    return state.less("fight", damage)


def off_body(state: Counts, damage: int) -> Counts:
    return state.less("body", damage)


def spill(state: Counts, damage: int) -> Counts:
    """What fight cannot absorb comes off body."""
    over = damage - state["fight"]
    return (state.less("body", over) if over > 0 else state).less("fight", damage)


def split(state: Counts, damage: int) -> Counts:
    """Half to body, rounded up, and the rest to fight, which spills."""
    return spill(state.less("body", damage - damage // 2), damage // 2)
