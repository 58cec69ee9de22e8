"""What things are worth to a computer player, in whole fighters. It all follows from a rule's exact odds."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from gambeson.battle.scenario import Goal
from gambeson.battle.view import Fighter, View
from gambeson.dice.exhaustive import chances
from gambeson.dice.roll import Dice, Role
from gambeson.rules.combatant import Combatant
from gambeson.rules.counts import Counts
from gambeson.rules.exchange import harm_odds, strike_odds
from gambeson.rules.outcome import Effect, Offer, Outcome
from gambeson.rules.reuse import Change, Odds, blows_between, changed
from gambeson.rules.riders import Rider
from gambeson.rules.routine import IN_HAND, blow_names
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Attacker, Harm
from gambeson.rules.tracks import Status

STANDING = 0.4  # of a fighter's worth: merely being in the fight, which is why blows are concentrated
INJURY = 0.12
LEADER = 2.5  # times another fighter, where losing it loses the battle

_PLAIN = Situation()
_FELT_EITHER_WAY = (Effect.ATTACKER_FALLS, Effect.DROP_WEAPON, Effect.BREAK_WEAPON, Effect.STUMBLE)
_ROUNDING = 1e-12

_Following = tuple[tuple[Effect | Rider, ...], Offer | None, bool, bool]  # and whether it lands, and fails
Spread = tuple[tuple[Combatant, float], ...]  # states, each with its chance


class Appraisal(NamedTuple):
    """A blow's odds, boiled down."""

    harm: float  # the worth that the target can expect to lose
    effects: tuple[tuple[Effect | Rider, float], ...]  # each with its chance, where it still matters
    offers: tuple[tuple[Offer, float], ...]
    lands: float  # the chance that it does, and leaves the target in the fight
    fails: float  # that it does no damage


@lru_cache(maxsize=16384)
def worth(fighter: Combatant) -> float:
    condition = fighter.standing
    if condition.status is Status.OUT:
        return 0.0
    whole = sum(gauge.most * gauge.track.weight for gauge in condition.gauges)
    return STANDING + (1 - STANDING) * condition.worth / whole - INJURY * (condition.status is Status.INJURED)


@lru_cache(maxsize=32768)
def appraise(attacker: Attacker, target: Combatant, situation: Situation) -> Appraisal:
    left = lands = fails = 0.0
    effects: dict[Effect | Rider, float] = defaultdict(float)
    offers: dict[Offer, float] = defaultdict(float)
    for change, (following, offer, landed, failed), chance in _odds(attacker, target, situation):
        after = _worth_after(target, change)
        left += chance * after
        lands += chance * bool(after and landed)
        fails += chance * failed
        for effect in following:
            if after or felt_either_way(effect):
                effects[effect] += chance
        if after and offer:
            offers[offer] += chance
    harm = worth(target) - left
    return Appraisal(
        harm if abs(harm) > _ROUNDING else 0.0, tuple(effects.items()), tuple(offers.items()), lands, fails
    )


def felt_either_way(effect: Effect | Rider) -> bool:
    """Whether it matters even when the target is put out."""
    return effect.on is Role.ATTACKER if isinstance(effect, Rider) else effect in _FELT_EITHER_WAY


@lru_cache(maxsize=8192)
def survivals(attacker: Attacker, target: Combatant, situation: Situation) -> Spread:
    """How a blow can leave a target that stays up."""
    odds = _odds(attacker, target, situation)
    return thinned((target.having(changed(target, change)), chance) for change, _, chance in odds)


def worths_after(attacker: Attacker, target: Combatant, situation: Situation) -> list[tuple[float, float]]:
    """Each worth that a blow can leave, with its chance."""
    return [
        (_worth_after(target, change), chance) for change, _, chance in _odds(attacker, target, situation)
    ]


def thinned(spread: Iterable[tuple[Combatant, float]]) -> Spread:
    """Those that are not out, with the best kept and the rest stood for by a lighter and a heavier hurt."""
    merged: dict[Combatant, float] = defaultdict(float)
    for fighter, chance in spread:
        if worth(fighter):
            merged[fighter] += chance
    ranked = sorted(merged.items(), key=lambda each: -worth(each[0]))
    half = (len(ranked) + 1) // 2
    parts = filter(None, (ranked[:1], ranked[1:half], ranked[max(1, half) :]))
    return tuple((part[len(part) // 2][0], sum(chance for _, chance in part)) for part in parts)


def _following(outcome: Outcome) -> _Following:
    return outcome.following, outcome.offer, outcome.lands, not outcome.damage


def _odds(attacker: Attacker, target: Combatant, situation: Situation) -> Odds[_Following]:
    blows = blows_between(attacker.sheet, target.sheet, target.rule, situation, _following)
    return blows.odds(attacker, target)


@lru_cache(maxsize=32768)
def _worth_after(target: Combatant, change: Change) -> float:
    return worth(target.having(changed(target, change)))


def forget_odds() -> None:
    for cache in (appraise, _menace, survivals, _worth_after, blows_between, strike_odds):
        cache.cache_clear()


def menace(attacker: Fighter, target: Fighter, situation: Situation = _PLAIN) -> float:
    """What a whole action's blows, or one free attack, would cost the target, in the thick of a battle."""
    if target.combatant.rule.minds_company:
        situation = situation._replace(alone=False)
    return _menace(attacker.combatant, target.combatant, situation)


@lru_cache(maxsize=16384)
def _menace(attacker: Combatant, target: Combatant, situation: Situation) -> float:
    names = (IN_HAND,) if situation.free else blow_names(attacker.sheet)
    return sum(appraise(attacker.wielding(name).as_attacker, target, situation).harm for name in names)


def importance(view: View, fighter: Fighter) -> float:
    return LEADER if fighter.leader and view.scenario.goal is Goal.SLAY else 1.0


@lru_cache(maxsize=4096)
def recovery(state_after: Callable[[Combatant, Dice], Counts], patient: Combatant) -> float:
    odds = chances(partial(state_after, patient)).items()
    return sum(float(chance) * worth(patient.having(state)) for state, chance in odds) - worth(patient)


@lru_cache(maxsize=8192)
def harm_from(harm: Harm, target: Combatant) -> float:
    return worth(target) - sum(chance * left for left, chance in worths_after_harm(harm, target))


def worths_after_harm(harm: Harm, target: Combatant) -> list[tuple[float, float]]:
    odds = harm_odds(harm, target).items()
    return [(worth(target.having(each.state)), float(chance)) for each, chance in odds]
