"""How hurt a fighter may be some blows from now, on one coarse scale that serves for every rule.

What it has left now is cut into equal parts, and every later blow takes parts with the odds that it would
have now. So a rehearsal needs no exact odds for states that the battle has not reached.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from gambeson.ai.worth import STANDING, worth, worths_after, worths_after_harm
from gambeson.rules.combatant import Combatant
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Attacker, Harm

PARTS = 6
LEAST_LEFT = 0.1  # to be cut up, for one so injured that it is worth no more than standing

Health = Sequence[float]  # the chance of having lost no part, one, and so on; what is missing is of being out
AS_NOW: Health = (1.0,) + (0.0,) * (PARTS - 1)


class Wear(NamedTuple):
    """What an action does to one target."""

    losses: tuple[float, ...]  # the worth that it can expect to take, by the parts already lost
    leading_to: tuple[tuple[float, ...], ...]  # for each count of parts lost, its chance from each lesser one

    def loss(self, health: Health) -> float:
        lost: float = sum(map(mul, health, self.losses))
        return lost

    def on(self, health: Health, chance: float = 1) -> Health:
        """The health that is left, if the action has this chance of being taken at all."""
        return [
            before + chance * (sum(map(mul, health, ways)) - before)
            for before, ways in zip(health, self.leading_to, strict=True)
        ]


def health_of(fighter: Combatant, worths: Iterable[tuple[float, float]]) -> Health:
    """From each worth that it may be left with, and its chance."""
    now, health = worth(fighter), [0.0] * (PARTS + 1)
    for left, chance in worths:
        if left:
            lost, beyond = divmod(min(PARTS - 1, max(0, now - left) / _a_part(now)), 1)
            health[int(lost)] += chance * (1 - beyond)
            health[int(lost) + 1] += chance * beyond
    return health[:PARTS]


def _a_part(now: float) -> float:
    return max(LEAST_LEFT, now - STANDING) / PARTS


def wear_leaving(target: Combatant, health: Health) -> Wear:
    """Of an action that would leave the target, as it is now, in this health."""
    now = worth(target)
    worths = [now - lost * _a_part(now) for lost in range(PARTS)]
    losses = tuple(worths[lost] - sum(map(mul, worths[lost:], health)) for lost in range(PARTS))
    return Wear(losses, tuple(tuple(health[lost::-1]) for lost in range(PARTS)))


@lru_cache(maxsize=4096)
def wear_from(blows: tuple[Attacker, ...], target: Combatant, situation: Situation, times: float = 1) -> Wear:
    """Each blow is taken to be some `times` as likely to do harm as it is, short of certain."""
    health = _after_blow(blows[0], target, situation, times)
    for blow in blows[1:]:
        health = wear_from((blow,), target, situation, times).on(health)
    return wear_leaving(target, health)


def _after_blow(attacker: Attacker, target: Combatant, situation: Situation, times: float) -> Health:
    health = health_of(target, worths_after(attacker, target, situation))
    if health[0] < 1:
        times = min(times, 1 / (1 - health[0]))
        health = [before + times * (after - before) for before, after in zip(AS_NOW, health, strict=True)]
    return health


@lru_cache(maxsize=256)
def wear_from_harm(harm: Harm, target: Combatant) -> Wear:
    return wear_leaving(target, health_of(target, worths_after_harm(harm, target)))
