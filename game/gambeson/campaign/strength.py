"""How much a fighter counts for under a rule, so that foes can be matched to any law.

It comes from the exact odds of blows given to and taken from a plain band. The weights for what those odds
miss were fitted to fought battles by tools/strength_fit.py.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain
from math import exp, log
from typing import NamedTuple

from gambeson.battle.actions.heal import Heal
from gambeson.files.sheets import load_fighter
from gambeson.rules.combatant import Combatant
from gambeson.rules.condition import traits_of
from gambeson.rules.counts import Counts
from gambeson.rules.exchange import harm_odds
from gambeson.rules.outcome import Outcome
from gambeson.rules.printed import altered
from gambeson.rules.reuse import Change, blows_between, changed
from gambeson.rules.routine import blow_names
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import Armor, Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.threat import Attacker, Harm, Peril
from gambeson.rules.tracks import Status

MOST_BLOWS = 60  # that anyone is reckoned to last, so that one who cannot be hurt has a finite strength
NEGLIGIBLE = 0.0002  # a state that is less likely than this is followed no further
BLOWS_A_ROUND = 3  # on one target, after which whatever refills each round does so
ACTIONS_A_BATTLE = 4  # over which a power's few uses are spread
CAUGHT_IN_A_BLAST = 1.5
HEALING = 0.5  # of what the same dice would do as harm, since a healer gives up its blow
LEVELS_GAINED = 3  # by the reference band, from the first battle to the last

_IN_A_CROWD = Situation(alone=False)


class Measures(NamedTuple):
    """Of a fighter. The logarithm of its strength is a weighted sum of these."""

    harm: float  # the log of how many of the plain band one action fells
    lasting: float  # the log of how many of their blows it takes to fell it
    missile: float
    flies: float


WEIGHTS = Measures(harm=0.5, lasting=0.5, missile=0.35, flies=0.15)


@lru_cache(maxsize=4096)
def strength(sheet: Sheet, rule: Rule) -> float:
    """The plain band's fighters average 1 under every rule, and a band's strength is its fighters' sum."""
    plain = plain_band()
    return _unscaled(sheet, rule) * len(plain) / sum(_unscaled(each, rule) for each in plain)


def band_strength(sheets: Iterable[Sheet], rule: Rule) -> float:
    return sum(strength(each, rule) for each in sheets)


def reference_strength(rule: Rule, progress: float) -> float:
    """Of the plain band as it grows, from 0 at the first battle to 1 at the last. Its gear never changes."""
    grown = (altered(each, level=each.level + LEVELS_GAINED) for each in plain_band())
    return len(plain_band()) * (1 - progress) + band_strength(grown, rule) * progress


@cache
def plain_band() -> tuple[Sheet, ...]:
    """Between them they have four kinds of armor, and weapons large and small."""
    knight = replace(load_fighter("knight"), armor=Armor.CHAIN)
    return knight, *map(load_fighter, ("barbarian", "archer", "healer"))


def _unscaled(sheet: Sheet, rule: Rule) -> float:
    return exp(sum(weight * each for weight, each in zip(WEIGHTS, measures(sheet, rule), strict=True)))


@lru_cache(maxsize=4096)
def measures(sheet: Sheet, rule: Rule) -> Measures:
    fighter = Combatant.fresh(sheet, rule)
    band = [Combatant.fresh(each, rule) for each in plain_band()]
    blows = [fighter.wielding(name).as_attacker for name in blow_names(sheet)]
    harm = sum(len(blows) / _blows_to_fell(blows, each) + _from_powers(sheet, each) for each in band)
    return Measures(
        log(harm / len(band)),
        log(_blows_to_fell([each.as_attacker for each in band], fighter)),
        sheet.weapon.missile,
        traits_of(sheet).flying,
    )


class _States:
    """Those that blows leave a target in, numbered as they are met, since a number is quicker to look up."""

    def __init__(self, fresh: Combatant) -> None:
        self.fighters = [fresh]
        self._numbers: dict[Counts, int | None] = {}
        self._steps: dict[int, dict[Change, int | None]] = defaultdict(dict)
        self.refreshed = cache(lambda before: self._number(self.fighters[before].refreshed().state) or 0)

    def _number(self, state: Counts) -> int | None:
        """None for one that is out of the fight."""
        if state not in self._numbers:
            fighter = self.fighters[0].having(state)
            self._numbers[state] = None if fighter.status is Status.OUT else len(self.fighters)
            self.fighters.append(fighter)
        return self._numbers[state]

    def after(self, before: int, changes: dict[Change, float], share: int) -> list[tuple[int, float]]:
        """The odds of each state in which it still stands, from the sum of `share` blows' odds."""
        steps, odds = self._steps[before], defaultdict[int, float](float)
        for change, chance in changes.items():
            if (after := steps.get(change, -1)) == -1:
                after = steps[change] = self._number(changed(self.fighters[before], change))
            if after is not None:
                odds[after] += chance / share
        return list(odds.items())


# Every fighter is measured against the same few, and what damage does to them is the same whoever deals it.
_states_of = lru_cache(maxsize=64)(_States)


def _blows_to_fell(attackers: list[Attacker], target: Combatant) -> float:
    """The mean number, each from any of the attackers. It follows every state, so armor can wear out."""
    states = _states_of(target)
    strikes = [blows_between(e.sheet, target.sheet, target.rule, _IN_A_CROWD, _untagged) for e in attackers]
    sums: dict[tuple[int, ...], tuple[object, dict[Change, float]]] = {}

    @cache
    def survivals(before: int) -> list[tuple[int, float]]:
        fighter = states.fighters[before]
        odds = [each.odds(attacker, fighter) for each, attacker in zip(strikes, attackers, strict=True)]
        # Most states share the very same odds. They are kept with their sum, so that no id is used again.
        if (key := tuple(map(id, odds))) not in sums:
            changes: dict[Change, float] = defaultdict(float)
            for change, _, chance in chain(*odds):
                changes[change] += chance
            sums[key] = odds, changes
        return states.after(before, sums[key][1], len(attackers))

    spread, blows = {0: 1.0}, 0.0
    for struck in range(MOST_BLOWS):
        if not spread:
            break
        blows += sum(spread.values())
        following: dict[int, float] = defaultdict(float)
        for before, chance in spread.items():
            for after, further in survivals(before if struck % BLOWS_A_ROUND else states.refreshed(before)):
                following[after] += chance * further
        spread = {state: chance for state, chance in following.items() if chance > NEGLIGIBLE}
    return blows


def _from_powers(sheet: Sheet, target: Combatant) -> float:
    """The share of such a fighter that its powers take or give back, for each action of a battle."""
    whole, points = _points(target), 0.0
    for power in sheet.powers:
        odds = harm_odds(Harm(Peril.BLAST, power.damage), target).items()
        mean = sum(float(chance) * (whole - _points(target.having(each.state))) for each, chance in odds)
        share = HEALING if power.kind == Heal.id else CAUGHT_IN_A_BLAST
        points += mean * share * min(power.uses, ACTIONS_A_BATTLE)
    return max(0, points) / whole / ACTIONS_A_BATTLE


def _points(fighter: Combatant) -> float:
    return sum(gauge.left for gauge in fighter.gauges)


def _untagged(_: Outcome) -> None:
    return None
