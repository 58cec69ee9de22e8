"""One rule's duels, measured."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, zip_longest
from math import hypot
from statistics import fmean

from gambeson.lab import intervals
from gambeson.lab.compare.course import Course, expected_course
from gambeson.lab.compare.measures import UNDERDOG_GAP, Figure
from gambeson.lab.compare.played_course import played_courses
from gambeson.lab.duels import Bout, DuelOdds, solve
from gambeson.rules.combatant import Combatant
from gambeson.rules.exchange import exchange_odds
from gambeson.rules.rule import Rule
from gambeson.rules.sheet import LEVEL_LIMITS, Armor, Sheet
from gambeson.rules.situation import Situation
from gambeson.rules.tracks import Status
from gambeson.rules.weapons import WEAPONS

PERCENTILES = {"rounds_p10": 0.1, "rounds_median": 0.5, "rounds_p90": 0.9}
# Each is one count of a course over another.
RATIOS = {
    "empty_swings": ("empty", "swings"),
    "death_spiral": ("comebacks", "injuries"),
    "dice": ("dice", "swings"),
    "rolls": ("rolls", "swings"),
    "defender_acts": ("defender_acts", "swings"),
}

Figures = dict[str, Figure]


def study(rule: Rule, sheets: Sequence[Sheet]) -> Figures:
    """The first fighter meets each of the others, or else its twin, and each strikes first in turn."""
    first, *others = sheets
    ring = _Ring(rule)
    pairs = [(first, other) for other in others or [first]]
    bouts = [ring.bout(*order) for pair in pairs for order in (pair, pair[::-1])]
    duels = [ring.both_ways(*pair) for pair in pairs]
    odds = [each for both in duels for each in both]
    figures = {
        "win_a": _mean(odds, lambda each: each.win_a),
        "win_b": _mean(odds, lambda each: each.win_b),
        "draw": _mean(odds, lambda each: each.draw),
        "first_strike": _figure(
            fmean(leading.win_a - following.win_a for leading, following in duels), 2 * _margin(odds), -1
        ),
        "one_blow": Figure(fmean(map(_one_blow, bouts))),
        **_lengths(odds),
        **_courses(bouts, ends=not any(each.endless for each in odds)),
        **_edges(ring, first),
    }
    if len(sheets) > 2:
        figures |= _league(ring, sheets)
    return figures


class _Ring:
    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        self._solve = cache(solve)

    def bout(self, a: Sheet, b: Sheet, m_a: int = 0, m_b: int = 0) -> Bout:
        fighters = Combatant.fresh(a, self._rule), Combatant.fresh(b, self._rule)
        return Bout(*fighters, (Situation(m_a), Situation(m_b)))

    def both_ways(self, a: Sheet, b: Sheet, m: int = 0) -> list[DuelOdds]:
        """As `a` sees them: striking first, then second."""
        following = self._solve(self.bout(b, a, m_b=m))
        turned = following._replace(win_a=following.win_b, win_b=following.win_a)
        return [self._solve(self.bout(a, b, m_a=m)), turned]


def _score(odds: DuelOdds) -> float:
    return odds.win_a + odds.draw / 2


def _margin(odds: Sequence[DuelOdds]) -> float:
    """Of a mean over these duels. They may share their dice, so their errors are not taken to cancel."""
    return fmean(each.margin for each in odds)


def _figure(value: float, margin: float, least: float = 0, most: float = 1) -> Figure:
    return (
        Figure(value, True, (max(least, value - margin), min(most, value + margin)))
        if margin
        else Figure(value)
    )


def _mean(odds: Sequence[DuelOdds], chance: Callable[[DuelOdds], float], above: float = 0) -> Figure:
    return _figure(fmean(map(chance, odds)) - above, _margin(odds), -above, 1 - above)


def _one_blow(bout: Bout) -> float:
    endings = exchange_odds(bout.a, bout.b, bout.situations[0])
    return float(sum(chance for each, chance in endings if each.target.status is Status.OUT))


def _lengths(odds: Sequence[DuelOdds]) -> Figures:
    ending = [(each.mean_rounds, 1 - each.endless) for each in odds if each.mean_rounds is not None]
    if not ending:
        return dict.fromkeys([*PERCENTILES, "rounds_mean"], Figure(None))
    mean = fmean(*zip(*ending, strict=True))
    rounds = tuple(map(fmean, zip_longest(*(each.rounds for each in odds), fillvalue=0.0)))
    pooled = odds[0]._replace(endless=fmean(each.endless for each in odds), mean_rounds=mean, rounds=rounds)
    margin = _margin(odds)
    if not margin:
        exact = {key: Figure(pooled.percentile(share)) for key, share in PERCENTILES.items()}
        return exact | {"rounds_mean": Figure(mean)}
    figures = {}
    for key, share in PERCENTILES.items():
        low, high = (pooled.percentile(share + off) or len(rounds) for off in (-margin, margin))
        figures[key] = Figure(pooled.percentile(share), True, (low, high))
    spread = hypot(*((number - mean) * chance**0.5 for number, chance in enumerate(rounds, 1)))
    # A margin is that of an even chance, whose standard deviation is a half.
    return figures | {"rounds_mean": _figure(mean, 2 * spread * margin / sum(rounds), 1, float("inf"))}


def _courses(bouts: list[Bout], ends: bool) -> Figures:
    exact: dict[Bout, Course] = {}
    for bout in dict.fromkeys(bouts) if ends else ():
        if not (course := expected_course(bout)):
            break
        exact[bout] = course
    sampled = len(exact) < len(set(bouts))
    trials = played_courses(bouts) if sampled else [exact[bout] for bout in bouts]

    figures = {}
    for key, names in RATIOS.items():
        parts, wholes = ([getattr(trial, name) for trial in trials] for name in names)
        span = intervals.of_ratio(parts, wholes) if sampled else None
        if span and key not in ("dice", "rolls"):
            span = span[0], min(1.0, span[1])
        figures[key] = Figure(sum(parts) / sum(wholes), sampled, span) if any(wholes) else Figure(None)
    spells = [trial.dry_spell for trial in trials]
    # In a duel that can go on for ever, so can the spell.
    spell = Figure(fmean(spells), sampled, intervals.of_mean(spells) if sampled else None)
    return figures | {"dry_spell": spell if ends else Figure(None)}


def _edges(ring: _Ring, sheet: Sheet) -> Figures:
    """Twins who differ in one thing."""

    def worth(better: Sheet, worse: Sheet, m: int = 0) -> Figure:
        return _mean(ring.both_ways(better, worse, m), _score, above=0.5)

    def levels_apart(gap: int) -> tuple[Sheet, Sheet]:
        lower = min(sheet.level, max(LEVEL_LIMITS) - gap)
        return replace(sheet, level=lower), replace(sheet, level=lower + gap)

    wearing = {tier: replace(sheet, armor=tier, armor_magic=0) for tier in Armor}
    figures = {f"worth_{tier}": worth(wearing[tier], wearing[Armor.NONE]) for tier in list(Armor)[1:]}
    figures["worth_shield"] = worth(replace(sheet, shield=True), replace(sheet, shield=False))
    figures["worth_level"] = worth(*levels_apart(1)[::-1])
    figures["worth_position"] = worth(sheet, sheet, m=1)
    figures["underdog"] = _mean(ring.both_ways(*levels_apart(UNDERDOG_GAP)), lambda each: each.win_a)
    for tier, armored in wearing.items():
        dagger, greataxe = (replace(armored, weapon=WEAPONS[name]) for name in ("dagger", "greataxe"))
        figures[f"dagger_{tier}"] = _mean(ring.both_ways(dagger, greataxe), _score)
    return figures


def _league(ring: _Ring, sheets: Sequence[Sheet]) -> Figures:
    duels: list[list[DuelOdds]] = [[] for _ in sheets]
    for one, other in combinations(range(len(sheets)), 2):
        duels[one] += ring.both_ways(sheets[one], sheets[other])
        duels[other] += ring.both_ways(sheets[other], sheets[one])
    return {f"league_{number}": _mean(odds, _score) for number, odds in enumerate(duels, 1)}
